//! Sets a table, a strip a row.

use std::rc::Rc;

use super::{Break, CELL, CELL_PADDING, Flow, GAP, Part, Role, Strip, WIDTH, part};
use crate::typeset::document::Table;
use crate::typeset::figure::{Anchor, Figure, Ink, Stroke, TextStyle, natural_width};
use crate::typeset::prose::{Parts, Prose, plain};

/// The widths that a table's cells get in print, without their padding.
pub(in crate::typeset::export) fn cell_widths(table: &Table) -> Vec<f32> {
    let room = (WIDTH - 2.0 * CELL_PADDING * table.columns.len() as f32).max(8.0 * table.columns.len() as f32);
    table.column_widths(room, cell_width)
}

/// A table of more columns than a page can hold is printed in parts, one under another.
pub(in crate::typeset::export) fn printed_parts(table: &Table) -> Vec<Table> {
    table.parts(WIDTH, |text, is_title| cell_width(text, is_title) + 2.0 * CELL_PADDING)
}

impl Table {
    /// As it is printed, all in one figure.
    pub fn figure(&self) -> Figure {
        let mut flow = Flow::default();
        flow.table(self);
        let mut figure = Figure::new(cell_widths(self).iter().map(|width| width + 2.0 * CELL_PADDING).sum(), 0.0);
        for strip in flow.strips {
            strip
                .parts
                .into_iter()
                .for_each(|part| figure.place([part.at[0], figure.height + part.at[1]], part.figure));
            figure.height += strip.height;
        }
        let rows = self.rows.iter().map(|row| plain(&row.joined(", ")));
        figure.described(rows.collect::<Vec<_>>().join("; "))
    }
}

fn cell_width(text: &str, is_title: bool) -> f32 {
    natural_width(text, if is_title { CELL.bold() } else { CELL }) + 0.5
}

impl Flow {
    pub(super) fn table(&mut self, table: &Table) {
        let (widths, role) = (cell_widths(table), self.role(Role::Table));
        let titles: Vec<Prose> = table.columns.iter().map(|column| column.title.clone()).collect();
        let head = self.row(table, &titles, &widths, &role, true);
        let as_decoration = |part: &Part| Part { roles: Vec::new(), ..part.clone() };
        let repeated = Rc::new(Strip {
            height: head.height,
            parts: head.parts.iter().map(as_decoration).collect(),
            ..Strip::default()
        });
        let mut strips = vec![head];
        for row in &table.rows {
            strips.push(Strip { continues: Some(Rc::clone(&repeated)), ..self.row(table, row, &widths, &role, false) });
        }
        let outer = self.together;
        let mut rows = strips.into_iter();
        self.series(GAP, rows.by_ref().take(3).collect());
        // A short table is not worth parting.
        self.together |= table.rows.len() <= 8;
        self.next_break = if rows.len() > 0 { Break::Poor } else { self.next_break };
        self.series(0.0, rows.collect());
        (self.together, self.space_after) = (outer, GAP + 1.0);
    }

    fn row(
        &mut self,
        table: &Table,
        cells: &[Prose],
        widths: &[f32],
        table_role: &(usize, Role),
        is_head: bool,
    ) -> Strip {
        let full_width = widths.iter().map(|width| width + 2.0 * CELL_PADDING).sum::<f32>();
        let row = self.role(Role::Row);
        let room_to_write = if table.is_tight { 29.0 } else { 36.0 };
        let mut strip =
            Strip { height: if table.is_form && !is_head { room_to_write } else { 0.0 }, ..Strip::default() };
        let (mut lines, mut left) = (Figure::default(), 0.0);
        let mut dividers = vec![0.0];
        for ((text, column), &width) in cells.iter().zip(&table.columns).zip(widths) {
            let anchor = if column.is_numeric { Anchor::End } else { Anchor::Start };
            let figure = match () {
                () if table.spans(cells) => CELL.inked(Ink::Muted).paragraph(text, full_width - 2.0 * CELL_PADDING),
                () => TextStyle { anchor, ..if is_head { CELL.bold() } else { CELL } }.paragraph(text, width),
            };
            strip.height = strip.height.max(figure.height + 4.0);
            let roles =
                vec![table_role.clone(), row.clone(), self.role(if is_head { Role::HeadCell } else { Role::Cell })];
            strip.parts.push(part([left + CELL_PADDING, 2.0], figure, roles));
            left += width + 2.0 * CELL_PADDING;
            dividers.push(left);
        }
        let rule = if is_head {
            Stroke::solid(Ink::Text, 0.8)
        } else {
            Stroke::solid(if table.is_form { Ink::Edge } else { Ink::Grid }, 0.6)
        };
        lines.line([0.0, strip.height], [full_width, strip.height], rule);
        if table.is_form && !is_head {
            dividers.into_iter().for_each(|x| lines.line([x, 0.0], [x, strip.height], rule));
        }
        strip.parts.push(part([0.0; 2], lines, Vec::new()));
        strip
    }
}
