//! Sets a document as one long column of strips, ready to be cut into pages.

mod table;

use std::rc::Rc;

pub(super) use self::table::{cell_widths, printed_parts};
use crate::typeset::document::{Block, Document, Image, Item, PRINT_AREA, card_rows};
use crate::typeset::figure::{Anchor, Face, Figure, Ink, Point, Stroke, TextStyle};
use crate::typeset::prose::{Prose, plain, prose, sentences};

pub(super) const WIDTH: f32 = PRINT_AREA[0];
const BODY: TextStyle = TextStyle::new(12.8);
const SMALL: TextStyle = TextStyle::new(11.4);
pub(super) const CELL: TextStyle = TextStyle::new(11.6);
pub(super) const CELL_PADDING: f32 = 6.0;
const GAP: f32 = 7.0;

/// A line, a table row or a figure: the least that a page can hold.
#[derive(Default)]
pub(super) struct Strip {
    pub space_before: f32,
    pub height: f32,
    pub parts: Vec<Part>,
    pub before: Break,
    /// A table's heading row, for when this row comes first on a page.
    pub continues: Option<Rc<Strip>>,
    /// If floating blocks begin here, how many strips they have.
    pub floats: usize,
    pub begins: Begins,
}

/// The largest thing that begins with a strip.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Begins {
    #[default]
    Line,
    Block,
    Subsection,
    Section,
}

/// Whether a page may begin here.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Break {
    #[default]
    Allowed,
    /// Inside a paragraph or a table, or between a figure and the words that lead up to it.
    Poor,
    Forbidden,
    Forced,
}

#[derive(Clone)]
pub(super) struct Part {
    pub at: Point,
    pub scale: f32,
    pub figure: Figure,
    /// Drawn under the figure.
    pub image: Option<Image>,
    /// Its place in the document's structure, outermost first, each with a number of its own.
    /// Decoration has none.
    pub roles: Vec<(usize, Role)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Role {
    /// Level 0 is the title.
    Heading(u8, String),
    Paragraph,
    Figure(String),
    List,
    Item,
    ItemBody,
    Table,
    Row,
    HeadCell,
    Cell,
}

#[derive(Default)]
struct Flow {
    strips: Vec<Strip>,
    roles: usize,
    next_break: Break,
    together: bool,
    /// How many more strips the last heading must have under it.
    owed_to_heading: usize,
    space_after: f32,
}

pub(super) fn strips(document: &Document) -> Vec<Strip> {
    let mut flow = Flow::default();
    flow.heading(0, &document.title);
    for subtitle in &document.subtitles {
        flow.text(subtitle, SMALL.inked(Ink::Muted), Role::Paragraph, 1.0);
    }
    let mut rule = Figure::new(WIDTH, 1.0);
    rule.line([0.0; 2], [WIDTH, 0.0], Stroke::solid(Ink::Text, 1.0));
    flow.push(6.0, rule, Vec::new());
    for block in &document.blocks {
        let first = flow.strips.len();
        flow.block(block);
        if let Some(strip) = flow.strips.get_mut(first) {
            let role = strip.parts.first().and_then(|part| part.roles.first());
            strip.begins = match (role, block) {
                (Some((_, Role::Heading(1, _))), _) => Begins::Section,
                (_, Block::Heading(..)) => Begins::Subsection,
                _ => Begins::Block,
            };
        }
    }
    flow.strips
}

pub(super) fn part(at: Point, figure: Figure, roles: Vec<(usize, Role)>) -> Part {
    Part { at, scale: 1.0, figure, image: None, roles }
}

/// How far a figure must shrink to fit a page.
pub(super) fn scale_to_fit(figure: &Figure) -> f32 {
    (PRINT_AREA[0] / figure.width).min(PRINT_AREA[1] / figure.height).min(1.0)
}

impl Flow {
    fn role(&mut self, role: Role) -> (usize, Role) {
        self.roles += 1;
        (self.roles, role)
    }

    fn push_strip(&mut self, strip: Strip) {
        let before = match std::mem::take(&mut self.next_break) {
            Break::Allowed | Break::Poor if self.together || self.owed_to_heading > 0 => Break::Forbidden,
            other => other,
        };
        self.owed_to_heading = if strip.height > 60.0 { 0 } else { self.owed_to_heading.saturating_sub(1) };
        let space_before = strip.space_before.max(std::mem::take(&mut self.space_after));
        self.strips.push(Strip { space_before, before, ..strip });
    }

    fn push(&mut self, space_before: f32, figure: Figure, roles: Vec<(usize, Role)>) {
        self.push_strip(Strip {
            space_before,
            height: figure.height,
            parts: vec![part([0.0; 2], figure, roles)],
            ..Strip::default()
        });
    }

    fn keep_with_next(&mut self) {
        if self.next_break != Break::Forced {
            self.next_break = Break::Forbidden;
        }
    }

    /// Lines or rows, of which at least two stay together at either end.
    fn series(&mut self, space_before: f32, strips: Vec<Strip>) {
        let count = strips.len();
        for (index, strip) in strips.into_iter().enumerate() {
            if index > 0 {
                self.next_break = if index < 2 || count - index < 2 { Break::Forbidden } else { Break::Poor };
            }
            self.push_strip(Strip {
                space_before: if index == 0 { space_before } else { strip.space_before },
                ..strip
            });
        }
    }

    fn lines(text: &Prose, style: TextStyle, indent: f32, roles: &[(usize, Role)]) -> Vec<Strip> {
        let strip = |line: Figure| Strip {
            height: line.height,
            parts: vec![part([indent, 0.0], line, roles.to_vec())],
            ..Strip::default()
        };
        style.lines(text, WIDTH - indent).into_iter().map(strip).collect()
    }

    fn text(&mut self, text: &Prose, style: TextStyle, role: Role, space_before: f32) {
        let roles = [self.role(role)];
        self.series(space_before, Self::lines(text, style, 0.0, &roles));
    }

    fn heading(&mut self, level: u8, text: &Prose) {
        let (size, space) = [(23.0, 0.0), (17.0, 17.0), (14.0, 12.0), (12.8, 10.0)][usize::from(level.min(3))];
        self.text(text, TextStyle::new(size).bold(), Role::Heading(level, plain(text)), space);
        self.owed_to_heading = if self.together { 1 } else { 3 };
    }

    fn block(&mut self, block: &Block) {
        let after_heading = self
            .strips
            .last()
            .and_then(|strip| strip.parts.first()?.roles.first())
            .is_some_and(|(_, role)| matches!(role, Role::Heading(..)));
        let gap = if after_heading { 2.0 } else { GAP };
        match block {
            Block::Heading(level, text) => self.heading(*level, text),
            Block::Paragraph(text) => {
                self.text(text, BODY, Role::Paragraph, gap);
                if text.marked().ends_with(':') {
                    self.keep_with_next();
                }
            }
            Block::Aside(text) => {
                let owed = self.owed_to_heading;
                self.keep_with_next();
                self.text(text, SMALL.inked(Ink::Muted), Role::Paragraph, gap - 2.0);
                // Small print alone does not keep a heading company.
                self.owed_to_heading = owed;
            }
            Block::Terms(terms) => self.block(&Block::Aside(sentences(terms.clone()))),
            Block::Note(text) => self.note(text),
            Block::List(items) => self.list(items, gap),
            Block::Code(code) => self.code(code),
            Block::Cards { cards, leads } => {
                card_rows(cards, *leads, WIDTH).into_iter().for_each(|row| self.figure(row, Anchor::Start))
            }
            Block::Figure(figure, caption) => {
                self.next_break = if self.next_break == Break::Allowed { Break::Poor } else { self.next_break };
                self.figure(figure.clone(), Anchor::Middle);
                self.caption(caption);
            }
            Block::Image(image, caption) => {
                let room = Figure::new(image.size[0], image.size[1]).described(image.description.clone());
                self.figure(room, Anchor::Middle);
                self.strips.last_mut().into_iter().for_each(|strip| strip.parts[0].image = Some(image.clone()));
                self.caption(caption);
            }
            Block::Floating(blocks) => {
                let first = self.strips.len();
                blocks.iter().for_each(|block| self.block(block));
                let count = self.strips.len() - first;
                self.strips.get_mut(first).into_iter().for_each(|strip| strip.floats = count);
            }
            Block::FigureOr(figure, _) if figure.fits(PRINT_AREA) => self.figure(figure.clone(), Anchor::Middle),
            Block::FigureOr(_, others) => others.iter().for_each(|other| self.block(other)),
            Block::Table(table) => printed_parts(table).iter().for_each(|part| self.table(part)),
            Block::Together(blocks) => {
                let outer = self.together;
                for block in blocks {
                    self.block(block);
                    self.together = true;
                }
                (self.together, self.owed_to_heading) = (outer, 0);
            }
            Block::PageBreak => self.next_break = Break::Forced,
        }
    }

    fn caption(&mut self, caption: &Prose) {
        if !caption.is_empty() {
            self.keep_with_next();
            self.text(caption, SMALL.inked(Ink::Muted).centred(), Role::Paragraph, 4.0);
        }
        self.space_after = GAP + 2.0;
    }

    fn figure(&mut self, figure: Figure, anchor: Anchor) {
        let scale = scale_to_fit(&figure);
        let (at, height) = ([(WIDTH - figure.width * scale) * anchor.share(), 0.0], figure.height * scale);
        let roles = vec![self.role(Role::Figure(figure.description.clone()))];
        self.push_strip(Strip {
            space_before: GAP,
            height,
            parts: vec![Part { scale, ..part(at, figure, roles) }],
            ..Strip::default()
        });
    }

    fn backed(&mut self, mut strips: Vec<Strip>, width: f32, ink: Ink) {
        for strip in &mut strips {
            let mut backing = Figure::default();
            backing.fill([0.0, -0.2], [width, strip.height + 0.4], 0.0, ink);
            strip.parts.insert(0, part([0.0; 2], backing, Vec::new()));
        }
        self.series(GAP + 1.0, strips);
    }

    fn note(&mut self, text: &Prose) {
        let roles = [self.role(Role::Paragraph)];
        self.backed(Self::lines(text, BODY, 11.0, &roles), 3.0, Ink::Expanding);
    }

    fn code(&mut self, code: &str) {
        let roles = [self.role(Role::Paragraph)];
        let line =
            |line: &str| prose!("\u{a0}{}{}", "\u{a0}".repeat(line.len() - line.trim_start().len()), line.trim_start());
        let lines = code
            .lines()
            .flat_map(|text| Self::lines(&line(text), TextStyle { face: Face::Mono, ..SMALL }, 2.0, &roles));
        let margin = || Strip { height: 5.0, ..Strip::default() };
        self.backed([margin()].into_iter().chain(lines).chain([margin()]).collect(), WIDTH, Ink::Wash);
    }

    fn list(&mut self, items: &[Item], gap: f32) {
        let list = self.role(Role::List);
        for (index, item) in items.iter().enumerate() {
            let roles = vec![list.clone(), self.role(Role::Item), self.role(Role::ItemBody)];
            let indent = 22.0 * (item.depth + 1) as f32;
            let mut lines = Self::lines(&item.text, BODY, indent, &roles);
            let mut marker = Figure::default();
            marker.text([-7.0, BODY.leading() / 2.0], &item.marker, TextStyle { anchor: Anchor::End, ..BODY });
            lines
                .iter_mut()
                .take(1)
                .for_each(|line| line.parts.insert(0, part([indent, 0.0], marker.clone(), roles.clone())));
            self.series(if index == 0 { gap - 2.0 } else { 2.0 }, lines);
        }
    }
}
