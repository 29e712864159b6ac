//! A problem as it was given, before any option is applied.

use std::sync::Arc;

use super::{Options, preset, preset_names};
use crate::base::choice::nearest;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::Note;
use crate::base::words::{listed, shortened};
use crate::problems::graph::{Graph, looks_like_dot, read_dot};
use crate::problems::tiles::{Board, BoardError, NamedGoal, Shape, read_board};

#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub name: Option<String>,
    pub posed: GivenProblem,
}

#[derive(Debug, Clone)]
pub(crate) enum GivenProblem {
    /// `goal` holds unless an option names another.
    Board {
        start: Board,
        goal: Board,
    },
    Graph(Arc<Graph>),
}

impl GivenProblem {
    pub fn board(start: Board) -> Self {
        Self::Board { goal: NamedGoal::Standard.board(start.shape()), start }
    }

    /// Tells a graph from a board by content.
    pub fn read(text: &str, options: Option<&Options>, notes: &mut Vec<Note>) -> Result<Self> {
        if looks_like_dot(text) {
            return Ok(Self::Graph(Arc::new(read_dot(text, notes)?)));
        }
        let shape_of_goal = || -> Option<Shape> { Some(read_board(options?.goal.first()?, None).ok()?.shape()) };
        match read_board(text, options.and_then(|options| options.size)) {
            Err(error @ BoardError::NeedsSize { .. }) => {
                shape_of_goal().and_then(|shape| read_board(text, Some(shape)).ok()).ok_or(error)
            }
            other => other,
        }
        .map(Self::board)
        .map_err(Error::input)
    }
}

impl Source {
    /// The puzzle at its goal, for a study of every board.
    pub fn at_goal(goal: Board) -> Self {
        Self { name: None, posed: GivenProblem::Board { start: goal.clone(), goal } }
    }

    /// A preset's name, or a board or a graph as typed.
    pub fn typed(text: &str, options: &Options, notes: &mut Vec<Note>) -> Result<Self> {
        if let Some(source) = preset(text) {
            return Ok(source);
        }
        let word = text.trim();
        if !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == '-') {
            match nearest(word, preset_names()) {
                Some(name) => refuse!("there is no preset or file '{word}'; did you mean '{name}'?"),
                None => refuse!(
                    "there is no preset or file '{}'; the presets are {}",
                    shortened(word, 40),
                    listed(preset_names(), "and")
                ),
            }
        }
        Ok(Self { name: None, posed: GivenProblem::read(text, Some(options), notes)? })
    }
}
