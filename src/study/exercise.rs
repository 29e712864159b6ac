//! Fresh problems that can be worked by hand.

use std::ops::RangeInclusive;

use super::exam::{ExamQuestion, expansion_order, refuse_unless_named, short_search, solve_within};
use super::runs::Runs;
use crate::base::error::{Result, refuse};
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{Switch, options, switch, value};
use crate::base::random::SeededRng;
use crate::base::words::{counted, thousands};
use crate::problems::{ExerciseSet, Generated, Given, KINDS, KindExerciseOptions, Options, ProblemFile};
use crate::search::{GoalTest, Outcome, Prune, Rules};
use crate::setup::{Setup, Source};
use crate::trace::{Playback, RecordedEvent, Replay};

pub(crate) const MOST_EXPANSIONS: usize = 60;
const USUAL_IN_AN_EXAM: RangeInclusive<usize> = 4..=24;
const MOST_PROBLEMS: usize = 500;

options! {
    /// Which problems to make up.
    pub(crate) struct ExerciseOptions {
        /// Picks the problems; the same seed gives the same set [default: 1]
        seed: Option<u64> = value("N"),
        /// How many problems [default: 1]
        count: Option<usize> = value("K"),
        /// How many expansions each takes, both ends included; with --runs, the longest run [default: 4..7, or 4..24 with --runs]
        expansions: Option<RangeInclusive<usize>> = value("A..B"),
        /// Only problems with no tie to break, so that there is one right answer
        no_ties: Switch = switch(),
        kinds: KindExerciseOptions,
    }
}

/// A made-up problem, with its search.
pub(crate) struct Exercise {
    pub id: String,
    pub replay: Replay,
    pub file: Option<ProblemFile>,
}

/// A made-up problem, as one variant of an exam question.
pub(crate) struct Variant {
    pub id: String,
    pub question: ExamQuestion,
    pub file: Option<ProblemFile>,
}

impl ExerciseOptions {
    pub fn expansions(&self) -> RangeInclusive<usize> {
        self.expansions.clone().unwrap_or(4..=7)
    }

    fn count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    pub fn make(&self, options: &Options, host: &dyn Host, notes: &mut Vec<Note>) -> Result<Vec<Exercise>> {
        let mut found = Vec::new();
        self.fill(options, None, notes, &mut |source, options, id, file| {
            let Some(replay) = self.suitable_search(&options.resolve(source, &mut Vec::new())?, host)? else {
                return Ok(false);
            };
            found.push(Exercise { id, replay, file });
            Ok(true)
        })?;
        Ok(found)
    }

    /// Problems on which no two of the runs share an order, and that all take about the same work.
    pub fn make_variants(
        &self,
        runs: &Runs,
        options: &Options,
        host: &dyn Host,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Variant>> {
        let mut found: Vec<Variant> = Vec::new();
        self.fill(options, Some(runs), notes, &mut |source, options, id, file| {
            let setups = Runs::setups(Some(runs), source, options, &mut Vec::new())?;
            let Some(searches) = self.suitable_searches(&setups, host)? else { return Ok(false) };
            if found.first().is_some_and(|first| !takes_like_work(&first.question.searches, &searches)) {
                return Ok(false);
            }
            let question = ExamQuestion::of_searches(searches, host)?;
            let has_range = question.range.as_ref().and_then(|range| range.consistent).is_some_and(|[a, b]| a < b);
            let is_whole = has_range || question.audit.is_none();
            found.extend(is_whole.then_some(Variant { id, question, file }));
            Ok(is_whole)
        })?;
        Ok(found)
    }

    fn suitable_search(&self, setup: &Setup, host: &dyn Host) -> Result<Option<Replay>> {
        let result = solve_within(setup, *self.expansions().end(), host)?;
        // Where a search that prunes gets stuck is as good a question as where it ends.
        let has_answer = [Outcome::Solved, Outcome::Stuck].contains(&result.outcome);
        if !has_answer || !self.expansions().contains(&(result.counts.expanded as usize)) {
            return Ok(None);
        }
        Ok(Some(Replay::of(setup, host)?).filter(|replay| !(self.no_ties.is_on() && has_ties(replay))))
    }

    /// `--expansions` is then the length of the longest search.
    fn suitable_searches(&self, setups: &[Setup], host: &dyn Host) -> Result<Option<Vec<Replay>>> {
        let lengths = self.expansions.clone().unwrap_or(USUAL_IN_AN_EXAM);
        let mut searches: Vec<Replay> = Vec::new();
        for setup in setups {
            let Some(search) = short_search(setup, *lengths.end(), host)? else { return Ok(None) };
            // A search that goes by depth alone has ties at every step, and the order of moves settles them.
            let has_unwanted_ties = self.no_ties.is_on()
                && if setup.rules.algorithm.ranks_by_f() { has_ties(&search) } else { cuts_a_tie(&search) };
            if has_unwanted_ties || searches.iter().any(|other| expansion_order(other) == expansion_order(&search)) {
                return Ok(None);
            }
            searches.push(search);
        }
        let longest = searches.iter().map(Replay::expansion_count).max().unwrap_or(0);
        Ok(lengths.contains(&longest).then_some(searches))
    }

    /// Offers made-up problems to `keep` until it has kept enough.
    fn fill(&self, options: &Options, runs: Option<&Runs>, notes: &mut Vec<Note>, keep: Keep<'_>) -> Result<()> {
        if *self.expansions().end() > MOST_EXPANSIONS {
            refuse!(
                "an exercise is done by hand, so it takes at most {MOST_EXPANSIONS} expansions; give a range such as \
                 4..7"
            );
        } else if !(1..=MOST_PROBLEMS).contains(&self.count()) {
            refuse!("a set has 1 to {MOST_PROBLEMS} problems");
        } else if options.max_expansions.is_some() {
            refuse!("--expansions says how long an exercise is, so --max-expansions contradicts it");
        }
        let rng = SeededRng::new(self.seed.unwrap_or(1), 0);
        // A width or a bound is for one of the runs, and does not bear on what the problem is made to show.
        let for_generator = if runs.is_some() {
            Options { width: None, climb: None, bound: None, ..options.clone() }
        } else {
            options.clone()
        };
        let mut set = GrowingSet { asked: self, options, for_generator, runs, notes, rng, keep, kept: 0 };
        for kind in KINDS {
            match kind.generate(&mut set)? {
                Generated::NotAskedFor => {}
                _ if set.is_full() => break,
                _ if runs.is_some() => refuse!(
                    "a long search found only {} of {} on which no two of these runs expand the same states in the same \
                     order; leave out a run, or lower --count, or widen --expansions",
                    thousands(set.kept),
                    counted(self.count(), kind.noun())
                ),
                generated => return self.refuse_shortfall(set.kept, kind.noun(), generated),
            }
        }
        Ok(())
    }

    fn refuse_shortfall<T>(&self, found: usize, noun: &str, generated: Generated) -> Result<T> {
        let outcome = match (found, generated == Generated::TriedAll) {
            (0, true) => "there is none".into(),
            (1, true) => "there is only one".into(),
            (_, true) => format!("there are only {}", counted(found, noun)),
            (0, false) => "a long search found none".into(),
            (_, false) => format!("a long search found only {}", thousands(found)),
        };
        refuse!(
            "cannot make {} of {} to {} expansions{}: under these rules {outcome}; widen --expansions or lower --count",
            counted(self.count(), noun),
            self.expansions().start(),
            self.expansions().end(),
            if self.no_ties.is_on() { " with no ties" } else { "" }
        )
    }
}

/// Whether two variants' searches differ in their total expansions by at most a tenth, or by 2.
fn takes_like_work(one: &[Replay], other: &[Replay]) -> bool {
    let [one, other] = [one, other].map(|searches| searches.iter().map(Replay::expansion_count).sum::<usize>());
    one.abs_diff(other) <= (one / 10).max(2)
}

/// Is given a problem, its options, its id and its file, and says whether it kept them.
type Keep<'a> = &'a mut dyn FnMut(&Source, &Options, String, Option<ProblemFile>) -> Result<bool>;

struct GrowingSet<'a, 'k> {
    asked: &'a ExerciseOptions,
    options: &'a Options,
    for_generator: Options,
    /// Only an exam has them.
    runs: Option<&'a Runs>,
    notes: &'a mut Vec<Note>,
    rng: SeededRng,
    keep: Keep<'k>,
    kept: usize,
}

impl ExerciseSet for GrowingSet<'_, '_> {
    fn asked_for(&self) -> &KindExerciseOptions {
        &self.asked.kinds
    }

    fn options(&self) -> &Options {
        &self.for_generator
    }

    fn is_for_exam(&self) -> bool {
        self.runs.is_some()
    }

    fn most_expansions(&self) -> usize {
        *self.asked.expansions().end()
    }

    fn rng(&mut self) -> &mut SeededRng {
        &mut self.rng
    }

    fn check_options(&mut self, sample: Given) -> Result<()> {
        let source = Source::unnamed(sample);
        match self.runs {
            Some(runs) => refuse_unless_named(&Runs::setups(Some(runs), &source, self.options, self.notes)?[0]),
            None => self.options.resolve(&source, self.notes).map(drop),
        }
    }

    fn rules(&self, sample: Given, options: &Options) -> Result<Rules> {
        Ok(options.resolve(&Source::unnamed(sample), &mut Vec::new())?.rules)
    }

    fn offer(&mut self, problem: Given, file: Option<ProblemFile>) -> Result<bool> {
        // The problem brings its goal.
        let options = Options { goal: Vec::new(), ..self.options.clone() };
        let width = self.asked.count().to_string().len().max(2);
        let is_kept = (self.keep)(&Source::unnamed(problem), &options, format!("{:0width$}", self.kept + 1), file)?;
        self.kept += usize::from(is_kept);
        Ok(is_kept)
    }

    fn is_full(&self) -> bool {
        self.kept == self.asked.count()
    }
}

/// Whether the tie-break ever decides which node is taken or pruned.
pub(crate) fn has_ties(replay: &Replay) -> bool {
    let mut lists = Playback::new(replay);
    cuts_a_tie(replay)
        || replay.events().iter().enumerate().any(|(time, &event)| {
            lists.advance_to(time);
            match event {
                RecordedEvent::Goal(_) if replay.setup().rules.goal_test == GoalTest::Generate => false,
                RecordedEvent::Expand(node) | RecordedEvent::Discard(node, _) | RecordedEvent::Goal(node) => {
                    lists.open_in_tier_of(node) > 1
                }
                _ => false,
            }
        })
}

/// Whether a width ever prunes a node while another with the same f is open.
fn cuts_a_tie(replay: &Replay) -> bool {
    let mut lists = Playback::new(replay);
    replay.events().iter().enumerate().any(|(time, &event)| {
        let RecordedEvent::Prune(node, Prune::Width) = event else { return false };
        lists.advance_to(time);
        lists.open().any(|other| other != node && replay.f(other) == replay.f(node))
    })
}
