//! Which version of the log a search needs. A log says the lowest version that can hold it.

use crate::search::{Algorithm, Duplicates, TieBreak};
use crate::setup::Setup;

pub(super) const NEWEST_VERSION: u64 = 2;

pub(super) fn lowest_version(setup: &Setup) -> u64 {
    let rules = &setup.rules;
    let of_options = if rules.width().is_some() || setup.own_heuristic.is_some() { 2 } else { 1 };
    let of_rules = [of_algorithm(rules.algorithm), of_tie_break(rules.tie_break), of_duplicates(rules.duplicates())];
    of_rules.into_iter().fold(of_options, u64::max).max(setup.problem.log_version())
}

fn of_algorithm(algorithm: Algorithm) -> u64 {
    match algorithm {
        Algorithm::AStar
        | Algorithm::Greedy
        | Algorithm::UniformCost
        | Algorithm::BreadthFirst
        | Algorithm::DepthFirst
        | Algorithm::IterativeDeepening
        | Algorithm::IdaStar => 1,
        Algorithm::HillClimbing
        | Algorithm::Beam
        | Algorithm::DepthFirstBranchAndBound
        | Algorithm::RecursiveBestFirst
        | Algorithm::Bidirectional => 2,
    }
}

fn of_tie_break(tie_break: TieBreak) -> u64 {
    match tie_break {
        TieBreak::LowH | TieBreak::Fifo | TieBreak::Lifo | TieBreak::Alphabetical | TieBreak::Numeric => 1,
        TieBreak::LowG => 2,
    }
}

fn of_duplicates(duplicates: Duplicates) -> u64 {
    match duplicates {
        Duplicates::Reopen
        | Duplicates::Closed
        | Duplicates::Seen
        | Duplicates::Expanded
        | Duplicates::Path
        | Duplicates::Parent
        | Duplicates::None => 1,
        Duplicates::Explored | Duplicates::Reached => 2,
    }
}
