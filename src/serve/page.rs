//! The playground's one page, with every choice that it offers and a line about each.

use minijinja::{Value, context};

use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::problems::MoveNames;
use crate::problems::tiles::{Heuristic, NamedGoal};
use crate::search::{Algorithm, Duplicates, GoalTest, TieBreak};
use crate::setup::{BOARD_PRESETS, GRAPH_PRESETS};
use crate::typeset::export::{Exporter, Templates};

fn menu<C: Choice>() -> Vec<Value> {
    C::ALL.iter().map(|choice| context! { name => choice.name(), about => choice.about() }).collect()
}

pub(super) fn playground(templates: &Templates) -> Result<Vec<u8>> {
    let variables = context! {
        title => "tiletrace playground",
        boards => BOARD_PRESETS.map(|(name, start, goal)| context! { name, start, goal => goal.name() }).to_vec(),
        graphs => GRAPH_PRESETS.map(|(name, dot)| context! { name, dot => Value::from(dot.lines().map(Value::from).collect::<Vec<_>>()) }).to_vec(),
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
