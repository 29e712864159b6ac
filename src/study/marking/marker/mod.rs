//! Marks the answers to one question. Answers that say the same are marked once.

mod choosing;
mod translating;

use std::fmt::Write;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

use super::answer::Reading;
use super::diagnosis::{Candidates, makes_illegal_move};
use super::guide::Followed;
use super::path::best_cost;
use super::sides::Turns;
use super::ties::Order;
use super::values::infer;
use super::{Claim, Diagnosis, Expect, Fault, Mistake, PassedOver, Step, Walk};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::problems::answers::Numbering;
use crate::problems::{MoveNames, Options, StateSpace, Visitor};
use crate::search::{Cost, Score};
use crate::setup::{Setup, Source};

const MOST_STATES_QUOTED: usize = 12;

/// What was asked.
pub(crate) struct Question {
    pub source: Source,
    /// Any tied node is accepted unless these name a tie-break.
    pub options: Options,
    pub setup: Setup,
    pub expect: Expect,
    pub move_names: MoveNames,
}

/// An answer with its verdict, and enough of what was read to show it.
pub(crate) struct Marked {
    pub verdict: Arc<Verdict>,
    /// The first states of the order, and how many there are.
    pub first_claims: Vec<Claim>,
    pub claim_count: usize,
    /// Which of g, h and f were given.
    pub has_values: [bool; 3],
    /// The claim that the mistake is about, and the line of each claim that a remark is about.
    pub wrong_claim: Option<Claim>,
    pub remark_lines: Vec<usize>,
    pub path: Vec<Step>,
    pub has_only_a_path: bool,
    pub translation: Option<String>,
    pub passed_over: Vec<PassedOver>,
}

/// What holds of an answer, however it is laid out.
#[derive(Default)]
pub(crate) struct Verdict {
    pub is_right: bool,
    /// Of an order.
    pub mistake: Option<Mistake>,
    /// Of a path, with the cost of the cheapest.
    pub walk: Option<(Walk, Cost)>,
    pub diagnoses: Vec<Diagnosis>,
    /// Whether it would be right if any tied node were accepted.
    pub only_ties_differ: bool,
    /// Whether a wrong order is a path to a goal, and so may answer another question.
    pub is_a_path: bool,
    pub remarks: Vec<Remark>,
}

/// Something to tell about an answer that does not change its mark. Steps are counted from 1.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Remark {
    /// Unlabelled numbers, of which this is the first, were marked as g, h or f.
    TakenAs { step: usize, number: Score, which: usize },
    /// Unlabelled numbers, of which this is the first, were not marked.
    NotUnderstood { step: usize, number: Score },
    /// A breadth-first order is right by depth, but a queue would not give this step.
    NoQueueGivesIt { step: usize },
}

impl Remark {
    fn step(self) -> usize {
        let (Self::TakenAs { step, .. } | Self::NotUnderstood { step, .. } | Self::NoQueueGivesIt { step }) = self;
        step
    }
}

/// Results that threads share. Each is worked out once, by whichever thread asks first.
struct Shared<T>(Mutex<HashMap<String, Pending<T>>>);

type Pending<T> = Arc<OnceLock<Result<Arc<T>>>>;

impl<T> Shared<T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn get(&self, key: &str, work: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        let cell = Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key.into()).or_default());
        cell.get_or_init(|| work().map(Arc::new)).as_ref().map(Arc::clone).map_err(|error| match error {
            Error::Limit(message) => Error::Limit(message.clone()),
            Error::Input(_) | Error::Io(_) => Error::input(error),
        })
    }
}

pub(crate) struct Marker<'a> {
    question: &'a Question,
    host: &'a dyn Host,
    best_cost: Cost,
    candidates: OnceLock<Candidates>,
    numberings: Vec<Numbering>,
    turns: Shared<Turns>,
    by_text: Shared<Marked>,
    by_content: Shared<Verdict>,
}

/// One reading of an order, followed as far as it is right.
struct Judged {
    /// With the values that were inferred, if any of those is wrong.
    claims: Option<Vec<Claim>>,
    walk: Option<Walk>,
    followed: Followed,
    remarks: Vec<Remark>,
}

impl<'a> Marker<'a> {
    /// Does the work that every answer needs.
    pub fn new(question: &'a Question, host: &'a dyn Host) -> Result<Self> {
        struct LoadTables;
        impl Visitor<'_> for LoadTables {
            type Output = ();

            fn visit<P: StateSpace>(self, _: P) {}
        }
        let best_cost = match question.expect {
            Expect::Order => question.setup.visit(host, LoadTables)?.map(|()| Cost::ZERO),
            Expect::Path => best_cost(&question.setup, host)?,
        };
        let Some(best_cost) = best_cost else { refuse!("this problem has no solution, so there is nothing to mark") };
        Ok(Self {
            question,
            host,
            best_cost,
            candidates: OnceLock::new(),
            numberings: question.setup.problem.state_reader()?.other_numberings(),
            turns: Shared::new(),
            by_text: Shared::new(),
            by_content: Shared::new(),
        })
    }

    pub fn mark(&self, text: &str) -> Result<Arc<Marked>> {
        self.by_text.get(text, || {
            let reading = self.best_reading(text)?;
            let verdict = self.by_content.get(&content(&reading), || match self.question.expect {
                Expect::Order => self.verdict_on_order(&reading),
                Expect::Path => self.verdict_on_path(&reading.path),
            })?;
            Ok(Marked::new(reading, verdict))
        })
    }

    fn order<'o>(&self, claims: &'o [Claim], path: Option<&'o Walk>) -> Order<'o> {
        Order { claims, path, any_tie: self.question.options.tie_break.is_none(), patience: Order::USUAL_PATIENCE }
    }

    fn walk(&self, steps: &[Step], move_names: MoveNames) -> Result<Walk> {
        let setup = &self.question.setup;
        match move_names {
            MoveNames::Blank => Walk::along(steps, setup),
            MoveNames::Tile => Walk::along(&self.mirrored(steps)?, setup),
        }
    }

    fn other_move_names(&self) -> MoveNames {
        match self.question.move_names {
            MoveNames::Blank => MoveNames::Tile,
            MoveNames::Tile => MoveNames::Blank,
        }
    }

    fn judge(&self, reading: &Reading) -> Result<Judged> {
        let setup = &self.question.setup;
        let mut walk =
            (!reading.path.is_empty()).then(|| self.walk(&reading.path, self.question.move_names)).transpose()?;
        // Beside an order, which shows the states, moves may be named either way.
        if walk.as_ref().is_some_and(|walk| walk.fault.is_some()) {
            walk =
                Some(self.walk(&reading.path, self.other_move_names())?).filter(|other| other.fault.is_none()).or(walk);
        }
        let mut followed = self.order(&reading.claims, walk.as_ref()).follow(setup, self.host)?;
        let inference = infer(&reading.claims, &followed.taken, &setup.rules);
        if let Some(claims) = &inference.claims {
            followed = self.order(claims, walk.as_ref()).follow(setup, self.host)?;
        }
        Ok(Judged { claims: inference.claims, walk, followed, remarks: inference.remarks })
    }

    fn verdict_on_order(&self, reading: &Reading) -> Result<Verdict> {
        let question = self.question;
        let Judged { claims, walk, followed, mut remarks } = self.judge(reading)?;
        let order = self.order(claims.as_deref().unwrap_or(&reading.claims), walk.as_ref());
        let Some(mistake) = followed.mistake else {
            let overtakes_at =
                followed.overtakes_at.filter(|_| order.any_tie && question.setup.rules.algorithm.is_a_queue());
            remarks.extend(overtakes_at.map(|step| Remark::NoQueueGivesIt { step }));
            return Ok(Verdict { is_right: true, remarks, ..Verdict::default() });
        };
        // No choice among ties changes a state's h, or makes a move or a path legal.
        let is_wrong_anyhow = matches!(mistake.fault, Fault::Path(_) | Fault::Value(_, 1, _));
        if followed.has_untried_ways && !is_wrong_anyhow && !makes_illegal_move(&question.setup, order.claims) {
            refuse!(
                "could not decide whether the answer is right. It is right up to step {}, and beyond that there are \
                 too many ways to break the ties that it does not show; name a --tie-break, or mark it by hand",
                mistake.step - 1
            );
        }
        if may_be_due_to_rounding(&mistake, question.setup.rules.weight) {
            refuse!(
                "could not decide whether the answer is right. At step {} it takes a node whose f is only a few \
                 millionths too high, which rounding to six decimal places may explain; scale the costs and estimates \
                 to whole numbers, or mark it by hand",
                mistake.step
            );
        }
        let (diagnoses, only_ties_differ) = self.diagnose(order, &mistake)?;
        let as_step = |claim: &Claim| Step::State { line: claim.line, state: claim.state.clone() };
        let steps: Vec<Step> = order.claims.iter().map(as_step).collect();
        let is_a_path = walk.is_none() && !only_ties_differ && Walk::along(&steps, &question.setup)?.fault.is_none();
        Ok(Verdict { mistake: Some(mistake), diagnoses, only_ties_differ, is_a_path, remarks, ..Verdict::default() })
    }

    /// Also tells whether the order would be right if any tied node were accepted.
    fn diagnose(&self, order: Order<'_>, mistake: &Mistake) -> Result<(Vec<Diagnosis>, bool)> {
        let (question, host, free) = (self.question, self.host, Order { any_tie: true, ..order });
        let with_free_ties = (!order.any_tie).then(|| free.follow(&question.setup, host)).transpose()?;
        let only_ties_differ = with_free_ties.as_ref().is_some_and(|followed| followed.mistake.is_none());
        if matches!(mistake.fault, Fault::Path(_)) {
            return Ok((Vec::new(), only_ties_differ));
        }
        let candidates = self.candidates.get_or_init(|| Candidates::new(question));
        let mut found = candidates.diagnose(question, order, mistake, only_ties_differ, host);
        if let Some(mistake) = with_free_ties.and_then(|followed| followed.mistake).filter(|_| found.is_empty()) {
            found = candidates.diagnose(question, free, &mistake, false, host);
            found.iter_mut().for_each(Diagnosis::add_free_ties);
        }
        Ok((found, only_ties_differ))
    }

    fn verdict_on_path(&self, steps: &[Step]) -> Result<Verdict> {
        let is_best = |walk: &Walk| walk.fault.is_none() && walk.cost == self.best_cost;
        let (walk, other) = (self.walk(steps, self.question.move_names)?, self.other_move_names());
        let is_mirrored = !is_best(&walk) && is_best(&self.walk(steps, other)?);
        let reason = match other {
            MoveNames::Tile => "each move was named after the way that the tile slides, not the blank",
            MoveNames::Blank => "each move was named after the way that the blank goes, not the tile",
        };
        let diagnosis = Diagnosis { flags: format!("--name-moves {other}"), reasons: vec![reason.into()] };
        let diagnoses = is_mirrored.then_some(diagnosis).into_iter().collect();
        Ok(Verdict { is_right: is_best(&walk), walk: Some((walk, self.best_cost)), diagnoses, ..Verdict::default() })
    }
}

/// All that a verdict depends on.
fn content(reading: &Reading) -> String {
    let mut text = String::new();
    for claim in &reading.claims {
        text.extend([&claim.state, "\0"]);
        for (name, value) in super::VALUE_NAMES.iter().zip(claim.values) {
            value.iter().for_each(|value| _ = write!(text, "{name}{value}"));
        }
        claim.unlabelled.iter().for_each(|given| _ = write!(text, "{:?}{}", given.position, given.number));
        text.push('\n');
    }
    reading.path.iter().for_each(|step| text.extend(["\0", step.text()]));
    text
}

impl Marked {
    fn new(reading: Reading, verdict: Arc<Verdict>) -> Self {
        let Reading { mut claims, path, has_only_a_path, translation, passed_over, .. } = reading;
        let wrong_claim = verdict.mistake.as_ref().and_then(|mistake| claims.get(mistake.step - 1)).cloned();
        let remark_lines = verdict.remarks.iter().map(|remark| claims[remark.step() - 1].line).collect();
        let has_values = std::array::from_fn(|which| claims.iter().any(|claim| claim.values[which].is_some()));
        let claim_count = claims.len();
        claims.truncate(MOST_STATES_QUOTED);
        claims.shrink_to_fit();
        Self {
            verdict,
            first_claims: claims,
            claim_count,
            has_values,
            wrong_claim,
            remark_lines,
            path,
            has_only_a_path,
            translation,
            passed_over,
        }
    }
}

/// Thirds that tie exactly no longer do once they are rounded. Each term of an f can move it by half a millionth.
fn may_be_due_to_rounding(mistake: &Mistake, weight: Cost) -> bool {
    let (Fault::NotFirst(taken), Some(first)) = (&mistake.fault, mistake.open.first()) else { return false };
    let terms = f64::from(taken.values.depth + first.values.depth) + 2.0 * weight.to_f64();
    let excess = (taken.f.to_f64() - first.f.to_f64()) * 1e6;
    excess > 0.0 && excess <= terms / 2.0 + 0.01
}
