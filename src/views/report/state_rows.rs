//! An audit's table of every state, for programs to read.

use std::io::Write;

use crate::base::error::Result;
use crate::search::Cost;
use crate::study::ranges::StateRow;
use crate::typeset::export::csv_cell;
use crate::typeset::records::write_csv;

pub(crate) fn write_state_rows(rows: impl Iterator<Item = StateRow>, out: &mut dyn Write) -> Result<()> {
    let number = |cost: Cost| if cost == Cost::INFINITE { "inf".into() } else { cost.to_string() };
    let cells = |row: StateRow| {
        let [from, to] = row.consistent.map(|range| range.map(number)).unwrap_or_default();
        vec![csv_cell(&row.spelling), number(row.h), number(row.distance.unwrap_or(Cost::INFINITE)), from, to]
    };
    let titles = ["state", "h", "distance", "consistent_from", "consistent_to"].map(String::from).to_vec();
    write_csv(std::iter::once(titles).chain(rows.map(cells)), out)
}
