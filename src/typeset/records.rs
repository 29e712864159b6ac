//! Rows of data, for programs: the same fields as CSV and as JSON.

use std::fmt::Display;
use std::io::Write;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::error::Result;

use crate::typeset::export::csv_cell;

/// Fields in the order that they are written.
#[derive(Default)]
pub(crate) struct Record(Vec<(&'static str, Field)>);

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Field {
    Value(Value),
    Exact(Box<RawValue>),
    Nested(Record),
}

impl Record {
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.push((name, Field::Value(value.into())));
        self
    }

    /// A number with exactly the digits that it displays, which a float might not keep.
    pub fn with_exact(mut self, name: &'static str, number: Option<impl Display>) -> Self {
        let digits = |number: String| RawValue::from_string(number).expect("a number displays as JSON");
        self.0
            .push((name, number.map_or(Field::Value(Value::Null), |number| Field::Exact(digits(number.to_string())))));
        self
    }

    /// To `places` decimal places.
    pub fn with_rounded(self, name: &'static str, value: Option<f64>, places: i32) -> Self {
        self.with(name, value.map(|value| (value * 10_f64.powi(places)).round() / 10_f64.powi(places)))
    }

    pub fn with_record(mut self, name: &'static str, record: Option<Self>) -> Self {
        self.0.push((name, record.map_or(Field::Value(Value::Null), Field::Nested)));
        self
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        self.0.iter().try_for_each(|(name, field)| map.serialize_entry(name, field))?;
        map.end()
    }
}

pub(crate) fn write_json(data: &impl Serialize, out: &mut dyn Write) -> Result<()> {
    serde_json::to_writer_pretty(&mut *out, data).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}

pub(crate) fn write_records(records: &[Record], out: &mut dyn Write) -> Result<()> {
    let cell = |field: &Field| match field {
        Field::Value(Value::Null) | Field::Nested(_) => String::new(),
        Field::Value(Value::String(text)) => csv_cell(text),
        Field::Value(Value::Array(items)) => {
            csv_cell(&items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" | "))
        }
        Field::Value(other) => other.to_string(),
        Field::Exact(digits) => digits.to_string(),
    };
    let titles = records.iter().take(1).map(|record| record.0.iter().map(|(name, _)| (*name).to_owned()).collect());
    write_csv(titles.chain(records.iter().map(|record| record.0.iter().map(|(_, field)| cell(field)).collect())), out)
}

pub(crate) fn write_csv(rows: impl Iterator<Item = Vec<String>>, out: &mut dyn Write) -> Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows {
        csv.write_record(row).map_err(std::io::Error::from)?;
    }
    Ok(out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)?)
}
