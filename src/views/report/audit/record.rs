//! An audit as data.

use crate::study::audit::{Audit, Inconsistency, Rival, Witness};
use crate::typeset::records::Record;

pub(crate) fn audit_record(audit: &Audit) -> Record {
    let witness = |witness: &Witness| {
        let record = Record::default().with("state", witness.spelling.as_str());
        let record =
            if witness.h.is_infinite() { record.with("h", "inf") } else { record.with_exact("h", Some(witness.h)) };
        record.with_exact("distance", witness.distance)
    };
    let inconsistency = |example: &Inconsistency| {
        Record::default()
            .with_record("from", Some(witness(&example.from)))
            .with("action", example.action.as_str())
            .with_exact("cost", Some(example.cost))
            .with_record("to", Some(witness(&example.to)))
    };
    let rival = |rival: &Rival| {
        Record::default()
            .with("heuristic", rival.setup.heuristic_name())
            .with("higher", rival.higher.0)
            .with("lower", rival.lower.0)
            .with("dominates", rival.lower.0 == 0)
            .with("dominated", rival.higher.0 == 0)
    };
    let bad_goal = || audit.bad_goal.as_ref().map(|goal| Record::default().with_record("goal", Some(witness(goal))));
    let [h, distance] = audit.means();
    Record::default()
        .with("heuristic", audit.setup.heuristic_name())
        .with("states", audit.states)
        .with("admissible", audit.overestimated == 0)
        .with("overestimated", audit.overestimated)
        .with_record("admissible_counterexample", audit.overestimate.as_ref().map(witness))
        .with("consistent", audit.is_consistent())
        .with("inconsistent_moves", audit.inconsistent_moves)
        .with_record("consistent_counterexample", audit.inconsistencies.first().map(inconsistency).or_else(bad_goal))
        .with_rounded("mean_h", Some(h), 4)
        .with_rounded("mean_distance", Some(distance), 4)
        .with_record("against", audit.rival.as_ref().map(rival))
}
