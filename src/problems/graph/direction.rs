//! Which way a graph's edges can be followed: as its form suggests, or as an option says.

use std::collections::HashMap;
use std::sync::Arc;

use super::Graph;
use crate::base::error::{Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::options::{Switch, options, switch};

options! {
    pub(crate) struct GraphOptions {
        /// Follow each edge of a graph only the way that it is written
        directed: Switch = switch().under("Problem").rare(),
        /// Follow each edge of a graph both ways
        undirected: Switch = switch().under("Problem").rare(),
    }
}

/// A graph as it was read, before any option has said which way its edges go.
#[derive(Debug, Clone)]
pub(crate) struct GivenGraph {
    /// With the directions that its form suggests.
    pub usual: Arc<Graph>,
    /// With each edge as it was written.
    written: Arc<Graph>,
    /// What to say if no option decides.
    usual_notes: Vec<Note>,
}

impl GivenGraph {
    /// For a graph that says itself whether it is directed.
    pub fn stated(graph: Arc<Graph>) -> Self {
        Self { usual: Arc::clone(&graph), written: graph, usual_notes: Vec::new() }
    }

    /// `two_way` has an entry for each edge of the directed graph `written`. `form` is what the file was read as.
    pub fn supposed(written: Graph, two_way: &[bool], form: &str) -> Self {
        let (written, mut notes) = (Arc::new(written), Vec::new());
        let (usual, choice) = if !two_way.contains(&true) {
            (Arc::clone(&written), "each edge goes one way, as written; --undirected makes them go both ways")
        } else if two_way.contains(&false) {
            let mut mixed = Graph::clone(&written);
            let edges = written.edges.iter().zip(two_way);
            mixed.edges = edges
                .flat_map(|(edge, &both)| {
                    [edge.clone()].into_iter().chain((both && edge.from != edge.to).then(|| edge.reversed()))
                })
                .collect();
            (Arc::new(mixed), "an edge with an arrow goes one way and any other both; --directed makes all go one way")
        } else {
            (both_ways(&written, &mut notes), "each edge goes both ways; --directed makes them go one way, as written")
        };
        notes.insert(0, remark!("the graph was read as {form}, in which {choice}"));
        Self { usual, written, usual_notes: notes }
    }

    pub fn oriented(&self, options: &GraphOptions, notes: &mut Vec<Note>) -> Result<Arc<Graph>> {
        Ok(match (options.directed.is_on(), options.undirected.is_on()) {
            (true, true) => refuse!("--directed and --undirected contradict each other; give one of them"),
            (true, false) => {
                let mut graph = Arc::clone(&self.written);
                if !graph.directed {
                    Arc::make_mut(&mut graph).directed = true;
                }
                graph
            }
            (false, true) if self.written.directed => both_ways(&self.written, notes),
            (false, true) => Arc::clone(&self.written),
            (false, false) => {
                notes.extend(self.usual_notes.iter().cloned());
                Arc::clone(&self.usual)
            }
        })
    }
}

/// An edge that was written once in each direction becomes one edge.
fn both_ways(written: &Graph, notes: &mut Vec<Note>) -> Arc<Graph> {
    let mut graph = written.clone();
    graph.directed = false;
    let mut unpaired = HashMap::new();
    graph.edges.retain(|edge| {
        let key = |from, to| (from, to, edge.cost.value, edge.action.clone());
        match unpaired.get_mut(&key(edge.to, edge.from)) {
            Some(count @ 1..) if edge.from != edge.to => {
                *count -= 1;
                false
            }
            _ => {
                *unpaired.entry(key(edge.from, edge.to)).or_insert(0_u32) += 1;
                true
            }
        }
    });
    let costs: HashMap<_, _> = graph.edges().map(|(from, to, cost)| ((from, to), cost)).collect();
    notes.extend(graph.edges().find_map(|(from, to, cost)| {
        let back = costs.get(&(to, from)).filter(|&&back| back != cost && from != to)?;
        let (from, to) = (graph.name(from), graph.name(to));
        Some(remark!(
            "{from} to {to} costs {cost} and {to} to {from} costs {back}, and both edges go both ways; if each is \
             meant to go one way, give --directed"
        ))
    }));
    Arc::new(graph)
}
