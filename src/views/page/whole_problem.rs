//! The figure of the whole problem on which the page marks the search: a graph or a maze.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::columns::Columns;
use crate::problems::Map;
use crate::problems::canvas::Ground;
use crate::search::{NodeId, Side};
use crate::trace::Replay;
use crate::typeset::prose::harmless;
use crate::views::narration::Wording;

pub(super) enum WholeProblem {
    Graph(Map),
    Maze(Ground),
    NotDrawn,
}

impl WholeProblem {
    pub fn of(wording: &Wording<'_>) -> Self {
        let graph = || wording.description.map(&[]).map_or(Self::NotDrawn, Self::Graph);
        wording.description.canvas().map_or_else(graph, |canvas| Self::Maze(canvas.ground()))
    }

    pub fn graph(&self) -> Option<&Map> {
        if let Self::Graph(map) = self { Some(map) } else { None }
    }

    pub fn maze(&self) -> Option<&Ground> {
        if let Self::Maze(ground) = self { Some(ground) } else { None }
    }

    pub fn graph_facts(&self) -> Option<Value> {
        self.graph()
            .map(|map| json!({ "vertices": map.vertices.iter().map(|name| harmless(name)).collect::<Vec<_>>() }))
    }

    pub fn maze_facts(&self) -> Option<Value> {
        self.maze()
            .map(|maze| json!({ "rows": maze.rows, "cols": maze.cols, "start": maze.start, "goals": maze.goals }))
    }

    /// Where each state is in the figure.
    pub fn add_columns(&self, columns: &mut Columns, replay: &Replay) {
        match self {
            Self::Graph(map) => add_graph(columns, map, replay),
            Self::Maze(ground) => {
                columns.numbers("ground", ground.costs.iter().map(|&cost| cost.into()));
                replay.states().iter().for_each(|state| columns.number_or_none("vertex", (ground.cell_of)(state)));
            }
            Self::NotDrawn => {}
        }
    }
}

/// Each state's vertex, and the edge that joins each node to its parent.
fn add_graph(columns: &mut Columns, map: &Map, replay: &Replay) {
    let vertices: HashMap<&str, usize> = map.vertices.iter().map(String::as_str).zip(0..).collect();
    let edges: HashMap<_, usize> = map.edges.iter().copied().zip(0..).collect();
    replay.states().iter().for_each(|state| columns.number_or_none("vertex", vertices.get(state).copied()));
    let edge_to = |node: NodeId| {
        let (made, parent) = (replay.node(node), replay.node(node).parent?);
        let (near, far) = (*vertices.get(replay.spelling(parent))?, *vertices.get(replay.spelling(node))?);
        let (from, to) = if made.side == Some(Side::Backward) { (far, near) } else { (near, far) };
        let cost = made.values.g.checked_sub(replay.node(parent).values.g)?;
        edges.get(&(from, to, cost)).or_else(|| edges.get(&(to, from, cost))).copied()
    };
    (0..replay.node_count() as NodeId).for_each(|node| columns.number_or_none("edge", edge_to(node)));
}
