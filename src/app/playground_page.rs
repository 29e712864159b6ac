//! The playground's one page, with every choice that it offers.

use minijinja::{Value as TemplateValue, context};
use serde_json::{Value, json};

use super::jobs::job;
use super::output::LookOptions;
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::options::{Arity, Declaration, OptionSet};
use crate::base::words::capitalized;
use crate::problems::course::CourseChoice;
use crate::problems::{KINDS, Kind, Options, Preset};
use crate::search::Algorithm;
use crate::typeset::export::{Exporter, Templates};
use crate::views::narration::Outline;

/// The playground sets these itself.
const NOT_OFFERED: [&str; 3] = ["max-nodes", "max-events", "templates"];

/// Something to download.
struct Output {
    job: &'static str,
    title: &'static str,
    about: &'static str,
    formats: &'static [&'static str],
    /// A switch of the job that is turned on.
    switch: Option<&'static str>,
}

const fn output(job: &'static str, title: &'static str, about: &'static str, formats: &'static [&str]) -> Output {
    Output { job, title, about, formats, switch: None }
}

const OUTPUTS: &[Output] = &[
    output("explain", "Walkthrough", "Every step, with its reasons", &["html", "md", "txt"]),
    output("handout", "Handout", "The search, set out for printing", &["pdf", "html", "tex"]),
    Output {
        switch: Some("worksheet"),
        ..output("handout", "Worksheet", "A sheet to fill in by hand", &["pdf", "html", "tex"])
    },
    output("slides", "Slides", "A slide for each step, to project", &["pdf", "tex"]),
    output("tree", "Tree", "The search tree", &["svg", "png", "pdf", "tex", "dot"]),
    output("table", "Table", "The open and closed lists, a row a step", &["pdf", "csv", "html", "md", "tex", "txt"]),
    output("solve", "Solution", "The path and the counts", &["txt", "json"]),
    output("compare", "Race", "The racers' counts", &["html", "png", "svg", "pdf", "csv", "json", "md", "txt"]),
    output("audit", "Audit", "Whether h is admissible and consistent", &["html", "pdf", "json", "md", "txt"]),
    output("trace", "Log", "Every event, for other programs", &["jsonl", "posthoc"]),
    output("exercise", "Exercises", "A fresh problem, with its worksheet and key", &["pdf", "html", "tex"]),
];

/// With no `engine`, the page asks the server that it came from.
pub(crate) fn playground_page(templates: &Templates, engine: Option<&str>) -> Result<Vec<u8>> {
    let options = Options::declarations().into_iter().chain(LookOptions::declarations());
    let options = options.filter(|option| !NOT_OFFERED.contains(&option.name.as_str()));
    let menus = json!({
        "presets": presets(),
        "algorithms": Algorithm::ALL.iter().copied().map(algorithm).collect::<Vec<_>>(),
        "courses": CourseChoice::built_in().filter_map(|choice| course(&choice)).collect::<Vec<_>>(),
        "options": options.map(|declared| option(&declared)).collect::<Vec<_>>(),
        "outputs": OUTPUTS.iter().filter_map(Output::describe).collect::<Vec<_>>(),
    });
    let variables = context! {
        title => "tiletrace playground",
        // Nothing in it may end the script element that holds it.
        menus => TemplateValue::from_safe_string(menus.to_string().replace('<', "\\u003c")),
        engine => TemplateValue::from_safe_string(engine.unwrap_or_default().into()),
        ..lists_for_other_templates()
    };
    let mut page = Vec::new();
    templates.render("playground.html", variables, &Exporter::default(), &mut page).map(|()| page)
}

fn presets() -> Vec<Value> {
    let of_kind = |kind: &'static &dyn Kind| {
        let describe = |preset: &Preset| {
            let title = capitalized(&preset.name.replace('-', " "));
            json!({ "name": preset.name, "title": title, "kind": kind.name(), "text": preset.text, "goal": preset.goal })
        };
        kind.presets().iter().map(describe).collect::<Vec<_>>()
    };
    KINDS.iter().flat_map(of_kind).collect()
}

fn algorithm(algorithm: Algorithm) -> Value {
    let settings =
        [("climb", algorithm.climbs()), ("bound", algorithm.takes_bound()), ("width", algorithm.always_has_width())];
    json!({
        "setting": settings.into_iter().find_map(|(option, is_its_own)| is_its_own.then_some(option)),
        "name": algorithm.name(),
        "title": Outline::of(algorithm).title,
        "about": algorithm.about(),
        "isInformed": algorithm.is_informed(),
    })
}

fn course(choice: &CourseChoice) -> Option<Value> {
    Some(json!({ "name": choice.given, "title": choice.course().ok()?.title }))
}

fn option(option: &Declaration) -> Value {
    let values = option.named_values.iter().map(|value| json!({ "name": value.name, "about": value.about }));
    let owners = KINDS.iter().filter(|kind| kind.own_options().contains(&option.name));
    json!({
        "name": option.name,
        "title": capitalized(&option.alias.filter(|_| option.name.len() < 3).unwrap_or(&option.name).replace('-', " ")),
        "help": option.help,
        "heading": option.heading,
        "isSwitch": option.arity == Arity::Switch,
        "isFile": option.value_name == "FILE",
        "values": values.collect::<Vec<_>>(),
        "kinds": owners.map(|kind| kind.name()).collect::<Vec<_>>(),
    })
}

impl Output {
    fn describe(&self) -> Option<Value> {
        let job = job(self.job)?;
        Some(json!({
            "job": self.job,
            "title": self.title,
            "about": self.about,
            "formats": self.formats,
            "switch": self.switch,
            "inputOption": job.input_option(),
            "takes": (job.declarations)().into_iter().map(|option| option.name).collect::<Vec<_>>(),
        }))
    }
}

/// Variables that a user's own `playground.html` may rely on.
fn lists_for_other_templates() -> TemplateValue {
    use crate::problems::MoveNames;
    use crate::problems::graph::Graphs;
    use crate::problems::tiles::{Heuristic, NamedGoal, Tiles};
    use crate::search::{Duplicates, GoalTest, TieBreak};

    fn menu<C: Choice>() -> Vec<TemplateValue> {
        C::ALL.iter().map(|choice| context! { name => choice.name(), about => choice.about() }).collect()
    }
    let board = |preset: &Preset| context! { name => preset.name, start => preset.text, goal => preset.goal };
    let graph = |preset: &Preset| context! { name => preset.name, dot => preset.text.lines().collect::<Vec<_>>() };
    context! {
        boards => Tiles.presets().iter().map(board).collect::<Vec<_>>(),
        graphs => Graphs.presets().iter().map(graph).collect::<Vec<_>>(),
        goals => menu::<NamedGoal>(),
        algorithms => menu::<Algorithm>(),
        heuristics => Heuristic::BASIC.map(|(_, name, about)| context! { name, about }).to_vec(),
        tie_breaks => menu::<TieBreak>(),
        duplicates => menu::<Duplicates>(),
        goal_tests => menu::<GoalTest>(),
        move_names => menu::<MoveNames>(),
    }
}
