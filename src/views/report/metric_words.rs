//! What a comparison's metric is called, in a course's words.

use crate::base::choice::Choice;
use crate::base::words::{capitalized, counted};
use crate::problems::course::Vocabulary;
use crate::study::compare::Metric;

fn own_name(metric: Metric, words: &Vocabulary) -> Option<&str> {
    words.own_name_of(&metric.name().replace('-', "_"))
}

/// Above a column: `Expanded`.
pub(super) fn short_title(metric: Metric, words: &Vocabulary) -> String {
    capitalized(&words.count(&metric.name().replace('-', "_")))
}

/// Above a chart: `Nodes expanded`.
pub(super) fn title(metric: Metric, words: &Vocabulary) -> String {
    match (own_name(metric, words), metric) {
        (Some(own), _) => capitalized(own),
        (None, Metric::Taken) => format!("Nodes taken from the {}", words.open_list),
        (None, Metric::Opened) => format!("Nodes {}", words.opened),
        (None, Metric::MaxOpen) => format!("Most nodes {} at once", words.is_open),
        (None, Metric::Expanded | Metric::Generated | Metric::Duplicates | Metric::Cost) => metric.about().into(),
    }
}

/// In a sentence: `12 expansions`.
pub(super) fn amount(count: f64, work: Metric, words: &Vocabulary) -> String {
    let nodes = counted(count, "node");
    match (own_name(work, words), work) {
        (Some(own), _) => format!("{nodes} (“{own}”)"),
        (None, Metric::Expanded | Metric::Cost) => counted(count, "expansion"),
        (None, Metric::Taken) => nodes + " taken",
        (None, Metric::Generated) => nodes + " generated",
        (None, Metric::Opened) => format!("{nodes} {}", words.opened),
        (None, Metric::Duplicates) => counted(count, "duplicate"),
        (None, Metric::MaxOpen) => format!("{nodes} {} at once", words.is_open),
    }
}
