//! Makes the lesson schema from the declarations that the reader goes by, and holds the two to each other.
//!
//! After a change to a lesson's keys, run `UPDATE_SCHEMA=1 cargo test --lib lesson_schema`.

use serde_json::{Map, Value, json};

use crate::app::handout::{SectionContent, SectionKind, read_lesson};
use crate::base::choice::Choice;
use crate::base::options::{Arity, Declaration, NamedValue, OptionSet, OptionValue};
use crate::problems::course::CourseChoice;
use crate::problems::{MoveNames, Options};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/schemas/lesson.schema.json");
const WHOLE: &str = r"^\+?[0-9_]*[0-9][0-9_]*(,[0-9]{3})*$";
const RANGE: &str = r"^\s*([0-9][0-9,_]*|([0-9][0-9,_]*)?\s*(\.\.=?|[-–:])\s*([0-9][0-9,_]*)?)\s*$";
const WIDTH: &str = r"^\s*[0-9.]+\s*(%|cm|mm|in)\s*$";
const SIZE: &str = r"^\s*([2-9]|1[0-6])\s*([xX×*,]\s*([2-9]|1[0-6])\s*)?$";
/// The schema does not repeat the grammar of a run.
const FREE_TEXT: &str = "runs";
/// These are checked not as the file is read, but as a search is set up.
const COSTS: [&str; 3] = ["weight", "bound", "diagonal-cost"];

/// An editor offers the names in the `enum`. The pattern allows other names for them, and capitals.
fn one_of_names(values: &[NamedValue]) -> Value {
    let in_any_case = |name: &&str| -> String {
        let letter = |c: char| match c {
            'a'..='z' => format!("[{c}{}]", c.to_ascii_uppercase()),
            '*' | '+' | '.' => format!("[{c}]"),
            _ => c.into(),
        };
        name.chars().map(letter).collect()
    };
    let spellings = values.iter().flat_map(|value| [&value.name].into_iter().chain(value.aliases)).map(in_any_case);
    let pattern = format!(r"^\s*({})\s*$", spellings.collect::<Vec<_>>().join("|"));
    let names = values.iter().map(|value| value.name.parse::<u32>().map_or_else(|_| json!(value.name), Value::from));
    json!({ "anyOf": [{ "enum": names.collect::<Vec<_>>() }, { "type": "string", "pattern": pattern }] })
}

/// The type of an option is told by what it takes.
fn value_schema(option: &Declaration) -> Value {
    let takes = |text: &str| option.check.is_none_or(|check| check(text.as_ref()).is_ok());
    let text_like = |pattern: &str| json!({ "type": "string", "pattern": pattern });
    let one = match () {
        () if option.arity == Arity::Switch => json!({ "enum": [true, false, "true", "false"] }),
        () if !option.named_values.is_empty() => one_of_names(&option.named_values),
        () if COSTS.contains(&option.name.as_str()) => json!({ "type": ["number", "string"], "minimum": 0 }),
        () if takes("any words") && takes("") => json!({ "type": ["string", "number", "boolean"] }),
        () if takes("any words") => json!({ "type": ["string", "number", "boolean"], "minLength": 1 }),
        () if takes("50%") => text_like(WIDTH),
        () if takes("2..3") => {
            let all = takes("all").then(|| text_like(r"^\s*[aA][lL][lL]\s*$"));
            let forms = [json!({ "type": "integer" }), text_like(RANGE)].into_iter().chain(all);
            json!({ "anyOf": forms.collect::<Vec<_>>() })
        }
        () if takes("1,000") => {
            let most = if takes("5,000,000,000") { i64::MAX } else { u32::MAX.into() };
            json!({ "anyOf": [{ "type": "integer", "minimum": u8::from(!takes("0")), "maximum": most }, text_like(WHOLE)] })
        }
        () if takes("2x3") => json!({ "anyOf": [{ "type": "integer", "minimum": 2, "maximum": 16 }, text_like(SIZE)] }),
        () if takes("mine.toml") && takes("aima") => {
            let named = |course: CourseChoice| NamedValue { name: course.show().leak(), aliases: &[], about: "" };
            json!({ "anyOf": [one_of_names(&CourseChoice::built_in().map(named).collect::<Vec<_>>()), text_like(r".\.[tT][oO][mM][lL]\s*$")] })
        }
        () => json!({ "type": "string" }),
    };
    let is_list = option.arity == Arity::Many || option.is_list;
    let mut schema = if is_list { json!({ "anyOf": [one, { "type": "array", "items": one }] }) } else { one };
    schema["description"] = option.help.as_str().into();
    schema
}

fn table(properties: impl Into<Value>, required: &[&str]) -> Value {
    json!({ "type": "object", "required": required, "properties": properties.into(), "additionalProperties": false })
}

fn required_key(kind: SectionKind) -> Option<&'static str> {
    use SectionKind::{
        Audit, Board, Comparison, Exercise, Explosion, Growth, PageBreak, Picture, Table, Text, Tree, Walkthrough,
    };
    match kind {
        Board | Walkthrough | Table | Tree => Some("input"),
        Picture => Some("file"),
        Text | Comparison | Growth | Explosion | Audit | Exercise | PageBreak => None,
    }
}

fn section_schema(kind: SectionKind) -> Value {
    let property = |key: &str| match key {
        "kind" => one_of_names(&[NamedValue { name: kind.name(), aliases: kind.aliases(), about: kind.about() }]),
        "title" | "caption" => json!({ "type": "string" }),
        _ => json!({ "$ref": format!("#/$defs/{key}") }),
    };
    let properties: Map<_, _> = kind.keys().map(|key| (key.into(), property(key))).collect();
    let mut schema = table(properties, &["kind"].into_iter().chain(required_key(kind)).collect::<Vec<_>>());
    if kind == SectionKind::Text {
        schema["oneOf"] = json!([{ "required": ["text"] }, { "required": ["file"] }]);
    }
    schema
}

fn schema() -> Value {
    let by_name = |options: Vec<Declaration>| -> Map<String, Value> {
        options.iter().map(|it| (it.name.clone(), value_schema(it))).collect()
    };
    let mut definitions: Map<_, _> = by_name(SectionContent::declarations());
    definitions.retain(|name, _| SectionKind::ALL.iter().any(|kind| kind.keys().any(|key| key == name)));
    definitions.insert("conventions".into(), table(by_name(Options::declarations()), &[]));
    let sections: Vec<Value> = SectionKind::ALL.iter().map(|&kind| section_schema(kind)).collect();
    let properties = json!({
        "version": { "const": 1 },
        "title": { "type": "string" },
        "course": { "type": "string" },
        "author": { "type": "string" },
        "date": { "type": ["string", "integer"], "description": "Text, a year, or a date as TOML writes it" },
        "name-moves": one_of_names(&MoveNames::named_values()),
        "conventions": { "$ref": "#/$defs/conventions" },
        "section": { "type": "array", "maxItems": 200, "items": { "oneOf": sections } },
    });
    let mut schema = table(properties, &["version", "title"]);
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = "A tiletrace lesson file, version 1".into();
    schema["$defs"] = definitions.into();
    schema
}

#[test]
fn the_published_schema_is_up_to_date() {
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(FILE, format!("{:#}\n", schema())).unwrap();
    }
    assert!(serde_json::from_slice::<Value>(&std::fs::read(FILE).unwrap()).unwrap() == schema());
}

#[test]
fn the_schema_and_the_reader_agree_on_every_key() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:lesson", schema()).unwrap();
    let index = compiler.compile("urn:lesson", &mut schemas).unwrap();
    let mut faults = Vec::new();
    let mut hold = |opening: &str, option: &Declaration| {
        let usual = "true;'true';0;3;-1;2.5;5000000000;'7';'1,000';'1,5';'2..4';'..4';'All';'60%';'8 cm';'';'word';'2x3';'aima';'a.toml';['a'];{}";
        let names = option.named_values.iter().flat_map(|value| [&value.name].into_iter().chain(value.aliases));
        let names = names.flat_map(|name| [format!("'{name}'"), format!("' {}'", name.to_uppercase())]);
        for value in usual.split(';').map(String::from).chain(names) {
            let text = format!("version = 1\ntitle = 'T'\n{opening}\n{} = {value}", option.name);
            let fits = schemas.validate(&toml::from_str(&text).unwrap(), index).is_ok();
            let is_read = read_lesson(&text).is_ok();
            let is_allowed = if fits { option.name == FREE_TEXT } else { COSTS.contains(&option.name.as_str()) };
            faults.extend((fits != is_read && !is_allowed).then(|| format!("{opening:?}: {} = {value}", option.name)));
        }
    };
    Options::declarations().iter().for_each(|option| hold("[conventions]", option));
    for &kind in SectionKind::ALL {
        for option in SectionContent::declarations() {
            let needed = required_key(kind).or((kind == SectionKind::Text && option.name != "file").then_some("text"));
            let needed = needed.filter(|key| *key != option.name).map(|key| format!("{key} = 'x'")).unwrap_or_default();
            hold(&format!("[[section]]\nkind = '{kind}'\n{needed}"), &option);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
