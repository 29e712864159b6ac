//! The figures of a lesson's `tree` section.

use super::TREE_AREA;
use super::figures::FigureWidth;
use super::lesson_file::SectionContent;
use crate::base::error::Result;
use crate::trace::Replay;
use crate::typeset::document::{Block, PHONE_WIDTH};
use crate::views::canvas::canvases_together;
use crate::views::narration::Wording;
use crate::views::tree::{or_on_a_phone, printable_tree, trees_together, under_its_name};

const HEADING_ROOM: f32 = 50.0;

/// One figure for all the searches if they fit a page together, and otherwise one each.
pub(super) fn tree_figures(searches: &[(Wording<'_>, &Replay)], content: &SectionContent) -> Result<Vec<Block>> {
    let room = [content.figure_width.map_or(TREE_AREA[0], FigureWidth::pixels), TREE_AREA[1]];
    let canvases = searches.iter().map(|(wording, replay)| content.tree.on_canvas(wording, replay));
    if let Some(views) = canvases.collect::<Result<Option<Vec<_>>>>()? {
        let (figure, caption) = canvases_together(&views, room[0]);
        return Ok(vec![Block::Figure(figure, caption)]);
    }
    let options = content.tree.options();
    if searches.len() > 1
        && let Some((figure, caption)) = trees_together(searches, &options, room)?
    {
        return Ok(vec![Block::Figure(figure, caption)]);
    }
    let alone = |(wording, replay): &(Wording<'_>, &Replay)| {
        let (tree, caption) = printable_tree(wording, replay, &options, [room[0], room[1] - HEADING_ROOM])?;
        let narrow = tree.redrawn(PHONE_WIDTH).map(|tree| under_its_name(wording, replay, tree, None));
        Ok(Block::Figure(or_on_a_phone(under_its_name(wording, replay, tree, None), narrow), caption))
    };
    searches.iter().map(alone).collect()
}
