//! An answer as CSV, under a heading.

use crate::base::error::{Error, Result};
use crate::base::words::shortened;
use crate::problems::answers::GivenValues;
use crate::search::Score;
use crate::study::marking::VALUE_NAMES;

const STATE_COLUMNS: [&str; 7] = ["state", "board", "name", "expanded", "taken", "city", "node"];

pub(super) struct Columns {
    delimiter: u8,
    state: usize,
    values: [Option<usize>; 3],
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .take(1)
        .flat_map(|record| record.iter().map(|field| field.trim().to_owned()).collect::<Vec<_>>())
        .collect()
}

impl Columns {
    /// `None` unless the line is a heading with a column of states.
    pub fn headed_by(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
            let titles: Vec<String> =
                fields(line, delimiter).iter().map(|title| title.to_lowercase().replace("(n)", "")).collect();
            let column = |name: &str| titles.iter().position(|title| title == name);
            let state = STATE_COLUMNS.iter().find_map(|name| column(name)).filter(|_| titles.len() > 1)?;
            Some(Self { delimiter, state, values: VALUE_NAMES.map(column) })
        })
    }

    pub fn read(&self, line: &str) -> Result<(String, GivenValues)> {
        let fields = fields(line, self.delimiter);
        let mut given = GivenValues::default();
        for (which, field) in
            self.values.iter().enumerate().filter_map(|(which, column)| Some((which, fields.get((*column)?)?)))
        {
            if !field.is_empty() {
                let number =
                    Score::parse(&if self.delimiter == b',' { field.clone() } else { field.replace(',', ".") });
                given[which] = Some(number.ok_or_else(|| {
                    Error::Input(format!("{} is '{}', which is not a number", VALUE_NAMES[which], shortened(field, 30)))
                })?);
            }
        }
        Ok((fields.get(self.state).cloned().unwrap_or_default(), given))
    }
}
