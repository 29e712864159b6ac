//! Courses, each with its rules in plain words.

use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::options::{Flag, OptionSet};
use crate::base::words::{capitalized, listed};
use crate::problems::Options;
use crate::problems::course::{Course, CourseChoice, CourseRule, Entries, Vocabulary};
use crate::search::Counts;
use crate::typeset::document::{Block, Document};
use crate::typeset::prose::{Parts, Prose, code, prose, sentences};
use crate::views::narration::Outline;

pub(crate) fn courses_document(choices: &[CourseChoice]) -> Result<Document> {
    let mut blocks = Vec::new();
    for choice in choices {
        let course = choice.course()?;
        blocks.push(Block::Heading(1, prose!("{}: {}", choice.given, course.title)));
        blocks.push(Block::bullets(course.rules.iter().map(rule).chain(words(&course.words))));
        blocks.extend(evidence(course));
    }
    let how = prose!("Choose one with {}. Where two rules differ, the later one holds.", code("--course NAME"));
    Ok(Document { title: "Courses".into(), subtitles: vec![how], blocks })
}

fn evidence(course: &Course) -> impl Iterator<Item = Block> {
    let parts = [("Checked against", &course.checked_against), ("Not reproduced", &course.not_reproduced)];
    parts.into_iter().filter_map(|(label, text)| Some(Block::Paragraph(prose!("{label}: {}", text.as_ref()?))))
}

fn rule(rule: &CourseRule) -> Prose {
    let algorithms =
        listed(rule.algorithms.iter().map(|&algorithm| Outline::of(algorithm).name_in_a_sentence()), "and");
    let kinds = listed(rule.kinds.iter().map(|noun| format!("a {noun}")), "or");
    let scope = match (algorithms.is_empty(), kinds.is_empty()) {
        (true, true) => "In every search".into(),
        (true, false) => format!("On {kinds}"),
        (false, true) => format!("In {algorithms}"),
        (false, false) => format!("In {algorithms} on {kinds}"),
    };
    prose!("{scope}, {}.", rule.options.flags().into_iter().map(convention).joined("; "))
}

/// A convention in words, and then as a flag.
fn convention((name, value): Flag) -> Prose {
    let value = value.unwrap_or_default();
    let declared = Options::declarations().into_iter().find(|option| option.name == name).unwrap_or_default();
    let named = declared.named_values.iter().find(|named| named.name == value).map(|named| uncapitalized(named.about));
    let meaning = match (name.as_str(), named) {
        ("tie-break", Some(about)) => format!("a tie goes to {about}"),
        ("duplicates", Some(about)) => format!("a repeated state is {about}"),
        ("goal-test", Some(about)) => format!("a node is tested for the goal {about}"),
        ("move-order", _) => format!("moves are tried in {}", move_order(&value)),
        ("goal", _) => format!("the goal is {value}"),
        (_, Some(about)) => about,
        (_, None) => return prose!("use {}", code(format!("--{name} {value}").trim_end())),
    };
    prose!("{meaning} ({})", code(format!("--{name} {value}")))
}

fn move_order(value: &str) -> String {
    let way = |letter: char| ["left", "right", "up", "down"].into_iter().find(|way| way.starts_with(letter));
    match value.to_lowercase().chars().map(way).collect::<Option<Vec<_>>>() {
        Some(ways) => format!("the order {}", ways.join(", ")),
        None => format!("{value} order"),
    }
}

fn uncapitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or_else(String::new, |first| first.to_lowercase().chain(chars).collect())
}

fn words(words: &Vocabulary) -> Vec<Prose> {
    let usual = Vocabulary::default();
    let lists = [(&usual.open_list, &words.open_list), (&usual.closed_list, &words.closed_list)];
    let lists =
        lists.into_iter().filter(|(usual, own)| usual != own).map(|(usual, own)| format!("the {usual} is the “{own}”"));
    let counts = Counts::names()
        .into_iter()
        .filter_map(|name| Some(format!("the count {name} is “{}”", words.own_name_of(name)?)));
    let entries = words
        .table
        .entries
        .filter(|&entries| entries != Entries::Node)
        .map(|entries| prose!("In the step table, each entry is {}.", uncapitalized(entries.about())));
    let closed =
        (words.table.closed == Some(false)).then(|| prose!("The step table leaves out the {}.", words.closed_list));
    let renamed = |names: String| if names.is_empty() { Prose::new() } else { prose!("{}.", capitalized(&names)) };
    let all =
        [renamed(listed(lists, "and")), renamed(listed(counts, "and")), sentences(entries.into_iter().chain(closed))];
    all.into_iter().filter(|sentence| !sentence.is_empty()).collect()
}
