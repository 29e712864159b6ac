//! A graph's h: a node attribute, or a sum or a maximum of several.

use super::Graph;
use super::number::Number;
use crate::base::error::{Error, Result};
use crate::problems::Expression;

/// An attribute's own name may have any character in it.
pub(super) fn parse(graph: &Graph, text: &str) -> Result<Expression> {
    if graph.estimates.contains_key(text) {
        Ok(Expression::Name(text.into()))
    } else {
        text.parse().map_err(Error::Input)
    }
}

/// Whether the graph has every attribute that the expression names.
pub(super) fn is_known(graph: &Graph, expression: &Expression) -> bool {
    match expression {
        Expression::Name(name) => name == "zero" || graph.estimates.contains_key(name),
        Expression::Sum(parts) | Expression::Max(parts) => parts.iter().all(|part| is_known(graph, part)),
    }
}

/// h at every vertex.
pub(super) fn values(graph: &Graph, expression: &Expression) -> Result<Vec<Number>> {
    let zeros = vec![Number::default(); graph.len()];
    let (parts, combine): (_, fn(Number, Number) -> Number) = match expression {
        Expression::Name(name) if name == "zero" => return Ok(zeros),
        Expression::Name(name) => return graph.estimate(name),
        Expression::Sum(parts) => (parts, std::ops::Add::add),
        Expression::Max(parts) => (parts, Number::max),
    };
    parts.iter().try_fold(zeros, |so_far, part| {
        Ok(so_far.into_iter().zip(values(graph, part)?).map(|(one, other)| combine(one, other)).collect())
    })
}
