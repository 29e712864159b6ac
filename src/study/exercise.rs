//! Fresh problems that can be worked by hand.

use std::ops::RangeInclusive;

use crate::base::error::{Result, refuse};
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{Switch, options, switch, value};
use crate::base::random::SeededRng;
use crate::base::words::{counted, thousands};
use crate::problems::{ExerciseSet, Generated, Given, KINDS, KindExerciseOptions, Options, ProblemFile};
use crate::search::{GoalTest, Outcome, Rules};
use crate::setup::Source;
use crate::trace::{Playback, RecordedEvent, Replay};

pub(crate) const MOST_EXPANSIONS: usize = 60;
const MOST_PROBLEMS: usize = 500;

options! {
    /// Which problems to make up.
    pub(crate) struct ExerciseOptions {
        /// Picks the problems; the same seed gives the same set [default: 1]
        seed: Option<u64> = value("N"),
        /// How many problems [default: 1]
        count: Option<usize> = value("K"),
        /// How many expansions each takes, both ends included [default: 4..7]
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

impl ExerciseOptions {
    pub fn expansions(&self) -> RangeInclusive<usize> {
        self.expansions.clone().unwrap_or(4..=7)
    }

    fn count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    pub fn make(&self, options: &Options, host: &dyn Host, notes: &mut Vec<Note>) -> Result<Vec<Exercise>> {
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
        let mut set = GrowingSet { asked: self, options, host, notes, rng, found: Vec::new() };
        for kind in KINDS {
            match kind.generate(&mut set)? {
                Generated::NotAskedFor => {}
                _ if set.is_full() => break,
                generated => return self.refuse_shortfall(set.found.len(), kind.noun(), generated),
            }
        }
        Ok(set.found)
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

struct GrowingSet<'a> {
    asked: &'a ExerciseOptions,
    options: &'a Options,
    host: &'a dyn Host,
    notes: &'a mut Vec<Note>,
    rng: SeededRng,
    found: Vec<Exercise>,
}

impl ExerciseSet for GrowingSet<'_> {
    fn asked_for(&self) -> &KindExerciseOptions {
        &self.asked.kinds
    }

    fn options(&self) -> &Options {
        self.options
    }

    fn most_expansions(&self) -> usize {
        *self.asked.expansions().end()
    }

    fn rng(&mut self) -> &mut SeededRng {
        &mut self.rng
    }

    fn check_options(&mut self, sample: Given) -> Result<()> {
        self.options.resolve(&Source::unnamed(sample), self.notes).map(drop)
    }

    fn rules(&self, sample: Given, options: &Options) -> Result<Rules> {
        Ok(options.resolve(&Source::unnamed(sample), &mut Vec::new())?.rules)
    }

    fn offer(&mut self, problem: Given, file: Option<ProblemFile>) -> Result<bool> {
        // The problem brings its goal.
        let options = Options { goal: Vec::new(), ..self.options.clone() };
        let setup = options.resolve(&Source::unnamed(problem), &mut Vec::new())?;
        let mut limited = setup.clone();
        limited.rules.max_expansions = Some(self.most_expansions() as u64);
        let result = limited.solve(self.host)?;
        if result.outcome != Outcome::Solved || !self.asked.expansions().contains(&(result.counts.expanded as usize)) {
            return Ok(false);
        }
        let replay = Replay::of(&setup, self.host)?;
        if self.asked.no_ties.is_on() && has_ties(&replay) {
            return Ok(false);
        }
        let width = self.asked.count().to_string().len().max(2);
        self.found.push(Exercise { id: format!("{:0width$}", self.found.len() + 1), replay, file });
        Ok(true)
    }

    fn is_full(&self) -> bool {
        self.found.len() == self.asked.count()
    }
}

/// Whether the tie-break ever decides which node is taken.
pub(crate) fn has_ties(replay: &Replay) -> bool {
    let mut lists = Playback::new(replay);
    replay.events().iter().enumerate().any(|(time, &event)| {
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
