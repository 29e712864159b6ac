//! PDF, of a document or of one figure: tagged, with bookmarks, and the same bytes each run.

use std::collections::BTreeSet;
use std::io::Write;
use std::num::NonZeroU16;

use krilla::destination::XyzDestination;
use krilla::geom::{Point as PdfPoint, Size, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::surface::Surface;
use krilla::tagging::{
    Artifact, ArtifactType, ContentTag, Identifier, ListNumbering, SpanTag, TableHeaderScope, Tag, TagGroup, TagKind,
    TagTree,
};

use super::flow::{Part, Role, WIDTH, part, strips};
use super::paginate::{pages, settle_floats};
use super::paint::Painter;
use super::{Exporter, POINTS_PER_PIXEL, Paper};
use crate::base::error::{Error, Result};
use crate::base::words::shortened;
use crate::typeset::document::{Deck, Document, Image, ImageFormat, SLIDE, SLIDE_BODY};
use crate::typeset::figure::{Anchor, Figure, Ink, Palette, Point, SMALLEST_TYPE, TextStyle};
use crate::typeset::prose::plain;

const TOP_MARGIN: f32 = 58.0;
const BOTTOM_MARGIN: f32 = 72.0;
/// In pixels: 7.5 inches, as in other programs for slides.
const SLIDE_HEIGHT: f32 = 720.0;
/// The largest page that PDF readers open, in pixels.
const LONGEST_SIDE: f32 = 19_000.0;

pub(super) fn write_figure(figure: &Figure, palette: Palette, out: &mut dyn Write) -> Result<()> {
    let scale = (LONGEST_SIDE / figure.width.max(figure.height)).min(1.0);
    let mut writer = Writer::new(palette);
    let roles = vec![(0, Role::Figure(figure.description.clone()))];
    writer.page(
        [figure.width * scale, figure.height * scale],
        &[([0.0; 2], &Part { scale, ..part([0.0; 2], figure.clone(), roles) })],
    )?;
    writer.finish(&shortened(&figure.description, 80), out)
}

pub(super) fn write_document(document: &Document, exporter: &Exporter, out: &mut dyn Write) -> Result<BTreeSet<char>> {
    let size = match exporter.paper {
        Paper::A4 => [595.276, 841.89],
        Paper::Letter => [612.0, 792.0],
    }
    .map(|points: f32| points / POINTS_PER_PIXEL);
    let (mut strips, title, height) = (strips(document), plain(&document.title), size[1] - TOP_MARGIN - BOTTOM_MARGIN);
    settle_floats(&mut strips, height);
    let pages = pages(&strips, height);
    let left = (size[0] - WIDTH) / 2.0;
    let mut writer = Writer::new(exporter.palette);
    for (number, page) in pages.iter().enumerate() {
        let (mut placed, mut top) = (Vec::new(), TOP_MARGIN);
        let repeated_head = strips[page.start].continues.as_deref();
        for (index, strip) in repeated_head.into_iter().chain(&strips[page.clone()]).enumerate() {
            top += if index > 0 { strip.space_before } else { 0.0 };
            placed.extend(strip.parts.iter().map(|part| ([left, top], part)));
            top += strip.height;
        }
        let footer = footer(&title, number + 1, pages.len());
        placed.push(([left, size[1] - 44.0], &footer));
        writer.page(size, &placed)?;
    }
    writer.finish(&title, out)?;
    Ok(strips.iter().flat_map(|strip| &strip.parts).flat_map(|part| part.figure.characters_without_glyphs()).collect())
}

pub(super) fn write_deck(deck: &Deck, exporter: &Exporter, out: &mut dyn Write) -> Result<BTreeSet<char>> {
    let (mut writer, mut lacking) = (Writer::new(exporter.palette), BTreeSet::new());
    let (scale, left) = (SLIDE_HEIGHT / SLIDE[1], (SLIDE[0] - SLIDE_BODY[0]) / 2.0);
    for (number, slide) in deck.slides.iter().enumerate() {
        let placed = |top: f32, figure, roles| Part { scale, ..part([left * scale, top * scale], figure, roles) };
        let title = Some((2 * number, Role::Heading(1, plain(&slide.title)))).filter(|_| !slide.title.is_empty());
        let picture = vec![(2 * number + 1, Role::Figure(slide.body.description.clone()))];
        let parts =
            [placed(8.0, slide.heading(), title.into_iter().collect()), placed(44.0, slide.body.clone(), picture)];
        lacking.extend(parts.iter().flat_map(|part| part.figure.characters_without_glyphs()));
        if exporter.is_bare {
            let body = Part { at: [2.0 * scale; 2], ..parts[1].clone() };
            writer
                .page([body.figure.width, body.figure.height].map(|side| (side + 4.0) * scale), &[([0.0; 2], &body)])?;
        } else {
            writer.page(SLIDE.map(|side| side * scale), &parts.each_ref().map(|part| ([0.0; 2], part)))?;
        }
    }
    writer.finish(&plain(&deck.title), out)?;
    Ok(lacking)
}

fn footer(title: &str, page: usize, pages: usize) -> Part {
    let style = TextStyle::new(SMALLEST_TYPE).inked(Ink::Muted);
    let mut figure = Figure::default();
    figure.text([0.0; 2], shortened(title, 70), style);
    figure.text([WIDTH, 0.0], format!("Page {page} of {pages}"), TextStyle { anchor: Anchor::End, ..style });
    part([0.0; 2], figure, Vec::new())
}

struct Writer {
    pdf: krilla::Document,
    painter: Painter,
    pages: usize,
    structure: Structure,
}

impl Writer {
    fn new(palette: Palette) -> Self {
        Self { pdf: krilla::Document::new(), painter: Painter::new(palette), pages: 0, structure: Structure::default() }
    }

    fn page(&mut self, size: Point, parts: &[(Point, &Part)]) -> Result<()> {
        let settings =
            PageSettings::from_wh(size[0] * POINTS_PER_PIXEL, size[1] * POINTS_PER_PIXEL).unwrap_or_default();
        let mut page = self.pdf.start_page_with(settings);
        let mut surface = page.surface();
        for &(origin, part) in parts {
            let corner = [0, 1].map(|axis| (origin[axis] + part.at[axis]) * POINTS_PER_PIXEL);
            let content = paint_part(&self.painter, &mut surface, part, corner)?;
            if !part.roles.is_empty() {
                self.structure.add(
                    &part.roles,
                    content,
                    &XyzDestination::new(self.pages, PdfPoint::from_xy(corner[0], corner[1])),
                );
            }
        }
        self.pages += 1;
        Ok(())
    }

    fn finish(mut self, title: &str, out: &mut dyn Write) -> Result<()> {
        let (tags, outline) = self.structure.finish();
        self.pdf.set_tag_tree(tags);
        self.pdf.set_outline(outline);
        self.pdf.set_metadata(Metadata::new().title(title.into()).language("en".into()).creator("tiletrace".into()));
        let bytes = self.pdf.finish().map_err(|error| Error::Input(format!("the PDF could not be made: {error:?}")))?;
        Ok(out.write_all(&bytes)?)
    }
}

fn paint_part(painter: &Painter, surface: &mut Surface<'_>, part: &Part, corner: Point) -> Result<Identifier> {
    let image = part.image.as_ref().map(decoded).transpose()?;
    let content = surface.start_tagged(match part.roles.last() {
        None => ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other)),
        Some((_, Role::Figure(_))) => ContentTag::Other,
        Some(_) => ContentTag::Span(SpanTag::empty()),
    });
    let scale = part.scale * POINTS_PER_PIXEL;
    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner[0], corner[1]));
    image.into_iter().for_each(|(image, size)| surface.draw_image(image, size));
    painter.paint(surface, &part.figure.marks, [0.0; 2]);
    surface.pop();
    surface.end_tagged();
    Ok(content)
}

fn decoded(image: &Image) -> Result<(krilla::image::Image, Size)> {
    let decode = match image.format {
        ImageFormat::Png => krilla::image::Image::from_png,
        ImageFormat::Jpeg => krilla::image::Image::from_jpeg,
    };
    let decoded = decode(image.bytes.clone().into(), true).ok().zip(Size::from_wh(image.size[0], image.size[1]));
    decoded.ok_or_else(|| Error::input("the picture is damaged").at(&image.path))
}

/// The tags and the bookmarks, built as the content goes by in reading order.
#[derive(Default)]
struct Structure {
    tags: TagTree,
    open_tags: Vec<(usize, TagGroup)>,
    outline: Outline,
    open_bookmarks: Vec<(u8, OutlineNode)>,
}

impl Structure {
    fn add(&mut self, roles: &[(usize, Role)], content: Identifier, place: &XyzDestination) {
        let shared = self.open_tags.iter().zip(roles).take_while(|(open, role)| open.0 == role.0).count();
        self.close_tags(shared);
        for (number, role) in &roles[shared..] {
            self.open_tags.push((*number, TagGroup::new(tag(role))));
            if let Role::Heading(level @ 1.., title) = role {
                self.close_bookmarks(*level);
                self.open_bookmarks.push((*level, OutlineNode::new(title.clone(), place.clone())));
            }
        }
        self.open_tags.last_mut().into_iter().for_each(|(_, group)| group.push(content));
    }

    fn close_tags(&mut self, keep: usize) {
        while self.open_tags.len() > keep
            && let Some((_, group)) = self.open_tags.pop()
        {
            match self.open_tags.last_mut() {
                Some((_, parent)) => parent.push(group),
                None => self.tags.push(group),
            }
        }
    }

    fn close_bookmarks(&mut self, level: u8) {
        while let Some((_, bookmark)) = self.open_bookmarks.pop_if(|(open, _)| *open >= level) {
            match self.open_bookmarks.last_mut() {
                Some((_, parent)) => parent.push_child(bookmark),
                None => self.outline.push_child(bookmark),
            }
        }
    }

    fn finish(mut self) -> (TagTree, Outline) {
        self.close_tags(0);
        self.close_bookmarks(0);
        (self.tags.with_lang(Some("en".into())), self.outline)
    }
}

fn tag(role: &Role) -> TagKind {
    match role {
        Role::Heading(level, title) => {
            Tag::Hn(NonZeroU16::MIN.saturating_add((*level).into()), Some(title.clone())).into()
        }
        Role::Paragraph => Tag::P.into(),
        Role::Figure(description) => Tag::Figure(Some(description.clone())).into(),
        Role::List => Tag::L(ListNumbering::None).into(),
        Role::Item => Tag::LI.into(),
        Role::ItemBody => Tag::LBody.into(),
        Role::Table => Tag::Table.into(),
        Role::Row => Tag::TR.into(),
        Role::HeadCell => Tag::TH(TableHeaderScope::Column).into(),
        Role::Cell => Tag::TD.into(),
    }
}
