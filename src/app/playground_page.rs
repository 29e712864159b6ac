//! The playground's one page, with every choice that it offers and a line about each.

use minijinja::{Value, context};

use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::problems::MoveNames;
use crate::problems::graph::Graphs;
use crate::problems::tiles::Tiles;
use crate::problems::tiles::{Heuristic, NamedGoal};
use crate::problems::{Kind, Preset};
use crate::search::{Algorithm, Duplicates, GoalTest, TieBreak};
use crate::typeset::export::{Exporter, Templates};

fn menu<C: Choice>() -> Vec<Value> {
    C::ALL.iter().map(|choice| context! { name => choice.name(), about => choice.about() }).collect()
}

pub(crate) fn playground_page(templates: &Templates) -> Result<Vec<u8>> {
    let board = |preset: &Preset| context! { name => preset.name, start => preset.text, goal => preset.goal };
    let graph = |preset: &Preset| context! { name => preset.name, dot => preset.text.lines().collect::<Vec<_>>() };
    let variables = context! {
        title => "tiletrace playground",
        boards => Tiles.presets().iter().map(board).collect::<Vec<_>>(),
        graphs => Graphs.presets().iter().map(graph).collect::<Vec<_>>(),
        goals => menu::<NamedGoal>(),
        algorithms => menu::<Algorithm>(),
        heuristics => Heuristic::BASIC.map(|(_, name, about)| context! { name, about }).to_vec(),
        tie_breaks => menu::<TieBreak>(),
        duplicates => menu::<Duplicates>(),
        goal_tests => menu::<GoalTest>(),
        move_names => menu::<MoveNames>(),
    };
    let mut page = Vec::new();
    templates.render("playground.html", variables, &Exporter::default(), &mut page).map(|()| page)
}
