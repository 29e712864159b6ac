//! A lecturer's Markdown, as blocks. HTML in it stays text.

use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

use super::dollars_and_stars::{FORMULA, protected};
use super::{Block, Column, Item, MathsError, Table};
use crate::typeset::prose::{Prose, bold, code, harmless, italic, literal, prose};

const DEEPEST_LIST: usize = 4;

pub(crate) fn blocks_from_markdown(markdown: &str) -> Result<Vec<Block>, MathsError> {
    let (markdown, formulas) = protected(markdown)?;
    let (mut reader, mut formulas) = (Reader::default(), formulas.into_iter());
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION) {
        match event {
            Event::Start(tag) => reader.start(tag),
            Event::End(tag) => reader.end(tag),
            Event::Text(text) if reader.in_code => reader.code.push_str(&text),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for (index, words) in text.split(FORMULA).enumerate() {
                    reader.text.push(if index > 0 { formulas.next().unwrap_or_default() } else { Prose::new() });
                    reader.text.push(words);
                }
            }
            Event::Code(text) => reader.text.push(code(text)),
            Event::SoftBreak | Event::HardBreak => reader.text.push(' '),
            _ => {}
        }
    }
    Ok(reader.blocks)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    text: Prose,
    /// The text of the open code block.
    code: String,
    /// For each open span, the text before it and a link's address.
    spans: Vec<(Prose, Prose)>,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u64>>,
    items: Vec<Item>,
    marker: String,
    table: Table,
    row: Vec<Prose>,
    quotes: usize,
    in_code: bool,
}

impl Reader {
    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Emphasis | Tag::Strong => self.spans.push((std::mem::take(&mut self.text), Prose::new())),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.spans.push((std::mem::take(&mut self.text), literal(&dest_url)))
            }
            Tag::List(first) => {
                self.end_paragraph();
                self.lists.push(first);
            }
            Tag::Item => {
                self.marker = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "•".into(),
                };
            }
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::CodeBlock(_) => {
                self.end_paragraph();
                self.in_code = true;
            }
            Tag::Table(alignments) => {
                let column =
                    |alignment| Column { title: Prose::new(), is_numeric: alignment == Alignment::Right, share: 1.0 };
                self.table.columns = alignments.into_iter().map(column).collect();
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image => {
                let (before, address) = self.spans.pop().unwrap_or_default();
                let inner = std::mem::replace(&mut self.text, before);
                let styled = match tag {
                    TagEnd::Emphasis => italic(inner),
                    TagEnd::Strong => bold(inner),
                    // On paper a link is no use without its address.
                    _ if inner == address => inner,
                    _ => prose!("{} ({})", inner, address),
                };
                self.text.push(styled);
            }
            TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock => self.end_paragraph(),
            TagEnd::Heading(level) => {
                let text = std::mem::take(&mut self.text);
                self.push(Block::Heading((level as u8).min(3), text));
            }
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.end_list();
                }
            }
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            TagEnd::CodeBlock => {
                let lines: Vec<_> =
                    std::mem::take(&mut self.code).lines().map(|line| harmless(&line.replace('\t', "    "))).collect();
                self.push(Block::Code(lines.join("\n")));
                self.in_code = false;
            }
            TagEnd::TableCell => self.row.push(std::mem::take(&mut self.text)),
            TagEnd::TableHead => {
                self.table.columns.iter_mut().zip(self.row.drain(..)).for_each(|(column, title)| column.title = title)
            }
            TagEnd::TableRow => self.table.rows.push(std::mem::take(&mut self.row)),
            TagEnd::Table => {
                let table = std::mem::take(&mut self.table);
                self.push(Block::Table(table));
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.text);
        match self.lists.len() {
            _ if text.is_empty() => {}
            0 => self.push(if self.quotes > 0 { Block::Note(text) } else { Block::Paragraph(text) }),
            depth => self.items.push(Item {
                depth: depth.min(DEEPEST_LIST) - 1,
                marker: std::mem::take(&mut self.marker),
                text,
            }),
        }
    }

    fn end_list(&mut self) {
        if !self.items.is_empty() {
            self.blocks.push(Block::List(std::mem::take(&mut self.items)));
        }
    }

    fn push(&mut self, block: Block) {
        self.end_list();
        self.blocks.push(block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::export::Dialect;

    fn html(markdown: &str) -> String {
        match &blocks_from_markdown(markdown).unwrap()[..] {
            [Block::Paragraph(text)] => Dialect::Html.prose(text.marked()).replace('\u{a0}', " "),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn prices_and_lone_dollars_stay_text() {
        for text in ["a $ b", "$5 and $10", "$5-$10", "5$ or 10$", "5$/10$", "US$5, US$6", "$HOME/$USER", "$$ and $$$"]
        {
            assert_eq!(html(text), text);
        }
        assert_eq!(html(r"`$x$` \$x\$ $5 or $x_1$"), "<code>$x$</code> $x$ $5 or <i>x</i><sub>1</sub>");
    }

    #[test]
    fn the_star_of_a_name_is_not_emphasis() {
        for (markdown, wanted) in [
            ("h^*(n) and h^*(m)", "h^*(n) and h^*(m)"),
            ("*so h(n) ≤ h*(n) holds*", "<i>so h(n) ≤ h*(n) holds</i>"),
            ("**h*(n)** and **A* search**", "<b>h*(n)</b> and <b>A* search</b>"),
            ("w*h + w*g, *h*(n), *plan B* and A*", "w*h + w*g, <i>h</i>(n), <i>plan B</i> and A*"),
        ] {
            assert_eq!(html(markdown), wanted);
        }
    }
}
