//! Each thing that can be made of one replay, in each of its formats.

use std::io::Write;

use super::excerpt::Excerpt;
use super::explain::explanation;
use super::narration::Wording;
use super::page::write_page;
use super::table::{TableOptions, step_table, table_document};
use super::tree::{TreeOptions, TreeView, tree_figure, write_dot};
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::note::{Note, remark};
use crate::problems::{MoveNames, Notation};
use crate::setup::Setup;
use crate::study::contrast::one_way_counts;
use crate::trace::Replay;
use crate::typeset::document::{Column, Table};
use crate::typeset::export::{Exporter, Format, csv_cell};
use crate::typeset::prose::{Prose, code, plain, prose};
use crate::typeset::records::write_csv;

/// The choices that change how output looks, and no number in it.
/// Each method returns what the user should be told.
#[derive(Default)]
pub(crate) struct Look {
    pub exporter: Exporter,
    pub move_names: Option<MoveNames>,
}

impl Look {
    pub fn wording<'a>(&self, setup: &'a Setup, format: Format) -> Wording<'a> {
        Wording::new(setup, self.notation(format))
    }

    pub fn notation(&self, format: Format) -> Notation {
        Notation {
            move_names: self.move_names.unwrap_or(MoveNames::Blank),
            boards_as_spelled: matches!(format, Format::Text | Format::Markdown | Format::Csv),
            is_for_programs: matches!(format, Format::Csv | Format::Json),
        }
    }

    pub fn explain(
        &self,
        replay: &Replay,
        steps: &Excerpt,
        format: Format,
        host: &dyn Host,
        out: &mut dyn Write,
    ) -> Result<Vec<Note>> {
        format.check_length(steps.asked_count(replay.last_step()))?;
        let wording = Wording { one_way: one_way_counts(replay.setup(), host), ..self.wording(replay.setup(), format) };
        match format {
            Format::Html => write_page(&wording, replay, steps, &self.exporter, host, out).map(|()| Vec::new()),
            _ => {
                let remedy = prose!("To see them, give {} or {}.", code("--steps A..B"), code("--steps all"));
                self.exporter.document(explanation(&wording, replay, steps, remedy)?, format, out)
            }
        }
    }

    pub fn posthoc(&self, replay: &Replay, out: &mut dyn Write) -> Result<Vec<Note>> {
        super::posthoc::write_posthoc(&self.wording(replay.setup(), Format::Posthoc), replay, out).map(|()| Vec::new())
    }

    pub fn table(
        &self,
        replay: &Replay,
        options: &TableOptions,
        format: Format,
        out: &mut dyn Write,
    ) -> Result<Vec<Note>> {
        let wording = self.wording(replay.setup(), format);
        if format != Format::Csv {
            format.check_length(options.typeset_length(replay))?;
            return self.exporter.document(table_document(&wording, replay, options)?, format, out);
        }
        let table = step_table(&wording, replay, options)?;
        write_table_as_csv(&table, out)?;
        Ok(table
            .rows
            .iter()
            .filter(|row| table.spans(row))
            .map(|row| remark!("{} --steps all gives every row", plain(&row[0])))
            .collect())
    }

    pub fn tree(
        &self,
        replay: &Replay,
        options: &TreeOptions,
        format: Format,
        out: &mut dyn Write,
    ) -> Result<Vec<Note>> {
        let view = TreeView::new(&self.wording(replay.setup(), format), replay, options)?;
        format.check_width(view.least_width())?;
        match format {
            Format::Dot => write_dot(&view, &self.exporter, out).map(|()| Vec::new()),
            _ => self.exporter.figure(&tree_figure(&view), format, out),
        }
    }
}

/// Numbers lose their separators. A row that spans the table is left out.
fn write_table_as_csv(table: &Table, out: &mut dyn Write) -> Result<()> {
    let titles = table.columns.iter().map(|column| plain(&column.title).to_lowercase()).collect();
    let cell = |(cell, column): (&Prose, &Column)| {
        if column.is_numeric { plain(cell).replace(',', "") } else { csv_cell(&plain(cell)) }
    };
    let rows =
        table.rows.iter().filter(|row| !table.spans(row)).map(|row| row.iter().zip(&table.columns).map(cell).collect());
    write_csv([titles].into_iter().chain(rows), out)
}
