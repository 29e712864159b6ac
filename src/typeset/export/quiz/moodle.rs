//! Moodle XML: each question is of the type "embedded answers (cloze)".

use std::cmp::Reverse;
use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Picture, escaped, paragraphs, question_html, title};
use crate::typeset::document::{Answer, Quiz};
use crate::typeset::prose::harmless;

pub(super) fn xml(quiz: &Quiz, pictures: &[Picture]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    // In the path of a category, a slash is written twice.
    let category = title(&quiz.title).replace('/', "//");
    _ = writeln!(
        xml,
        r#"<question type="category"><category><text>$course$/top/{category}</text></category></question>"#
    );
    for (question, Picture { name, png }) in quiz.questions.iter().zip(pictures) {
        _ = writeln!(
            xml,
            r#"<question type="cloze">
  <name><text>{}</text></name>
  <questiontext format="html">
    <text>{}</text>
    <file name="{name}" path="/" encoding="base64">{}</file>
  </questiontext>
  <generalfeedback format="html"><text>{}</text></generalfeedback>
</question>"#,
            title(&question.title),
            escaped(&question_html(question, &format!("@@PLUGINFILE@@/{name}"), blank)),
            STANDARD.encode(png),
            escaped(&paragraphs(&question.solution))
        );
    }
    xml + "</quiz>\n"
}

fn blank(answer: &Answer) -> String {
    match answer {
        Answer::YesOrNo(true) => "{1:MULTICHOICE:=yes~no}".into(),
        Answer::YesOrNo(false) => "{1:MULTICHOICE:yes~=no}".into(),
        Answer::Number(number) => format!("{{1:NUMERICAL:={number}:0}}"),
        Answer::List { lists, names } => {
            let usual = answer.spellings().into_iter().map(|text| format!("={}", literal(&text)));
            format!("{{1:SHORTANSWER:{}}}", usual.chain(patterns(lists, names)).collect::<Vec<_>>().join("~"))
        }
    }
}

/// Patterns that accept the lists with anything but a name between their items.
///
/// An asterisk matches any text, and the first pattern that matches decides. So before a list is accepted, any answer
/// that has some name more often than that list does is given 0%. This needs names of which none lies inside another.
fn patterns(lists: &[Vec<String>], names: &[String]) -> Vec<String> {
    let folded: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    if folded.iter().any(|name| folded.iter().filter(|other| other.contains(name)).count() > 1) {
        return Vec::new();
    }
    let spaced = |items: Vec<&String>| items.iter().map(|item| literal(item) + "*").collect::<Vec<_>>().concat();
    let mut lists: Vec<&Vec<String>> = lists.iter().collect();
    lists.sort_by_key(|list| Reverse(list.len()));
    let mut patterns = Vec::new();
    lists.retain(|list| list.iter().all(|item| names.contains(item)));
    let count = |list: &[String], name: &String| list.iter().filter(|&item| item == name).count();
    for (index, list) in lists.iter().enumerate() {
        // The guards of this list would also turn away a later one that has more of some name.
        if lists[index..].iter().any(|later| names.iter().any(|name| count(later, name) > count(list, name))) {
            continue;
        }
        for name in names {
            let too_often = format!("%0%*{}", spaced(vec![name; count(list, name) + 1]));
            patterns.extend((!patterns.contains(&too_often)).then_some(too_often));
        }
        patterns.push(format!("=*{}", spaced(list.iter().collect())));
    }
    patterns
}

/// Moodle decodes character references in an answer once it has found where the answer ends.
fn literal(text: &str) -> String {
    let character = |c: char| match c {
        '*' => "&#92;*".into(),
        '{' | '}' | '~' | '#' | '\\' | '&' | '<' | '"' => format!("&#{};", c as u32),
        _ => c.to_string(),
    };
    harmless(text).chars().map(character).collect()
}
