//! Fresh problems that can be worked by hand.

mod graphs;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub(crate) use graphs::Estimates;

use super::growth::table_for;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::base::random::SeededRng;
use crate::base::words::{counted, thousands};
use crate::problems::tiles::{Board, Distances, random_walk};
use crate::search::{GoalTest, Outcome};
use crate::setup::{GivenProblem, Options, Setup, Source, Watch};
use crate::trace::{Playback, RecordedEvent, Replay};

pub(crate) const MOST_EXPANSIONS: usize = 60;
const MOST_PROBLEMS: usize = 500;
/// How many candidates in a row may fail before a request is given up.
const PATIENCE: usize = 200_000;

pub(crate) struct Request {
    pub seed: u64,
    pub count: usize,
    pub expansions: RangeInclusive<usize>,
    pub no_ties: bool,
    /// Graphs with such estimates, instead of boards.
    pub graphs: Option<Estimates>,
}

impl Default for Request {
    fn default() -> Self {
        Self { seed: 1, count: 1, expansions: 4..=7, no_ties: false, graphs: None }
    }
}

pub(crate) struct Exercise {
    pub id: String,
    pub replay: Replay,
    /// A graph as a file.
    pub dot: Option<String>,
}

impl Request {
    pub fn make(&self, options: &Options, notes: &mut Vec<Note>) -> Result<Vec<Exercise>> {
        if *self.expansions.end() > MOST_EXPANSIONS {
            refuse!(
                "an exercise is done by hand, so it takes at most {MOST_EXPANSIONS} expansions; give a range such as \
                 4..7"
            );
        } else if !(1..=MOST_PROBLEMS).contains(&self.count) {
            refuse!("a set has 1 to {MOST_PROBLEMS} problems");
        } else if options.max_expansions.is_some() {
            refuse!("--expansions says how long an exercise is, so --max-expansions contradicts it");
        }
        let mut rng = SeededRng::new(self.seed, 0);
        let (found, is_exhaustive) = match self.graphs {
            Some(estimates) => (graphs::make(self, estimates, options, &mut rng, notes)?, false),
            None => self.boards(options, &mut rng, notes)?,
        };
        if found.len() < self.count {
            let (kind, ties) = (
                if self.graphs.is_some() { "graph" } else { "board" },
                if self.no_ties { " with no ties" } else { "" },
            );
            let outcome = match (found.len(), is_exhaustive) {
                (0, true) => "there is none".into(),
                (1, true) => "there is only one".into(),
                (count, true) => format!("there are only {}", counted(count, kind)),
                (0, false) => "a long search found none".into(),
                (count, false) => format!("a long search found only {}", thousands(count)),
            };
            refuse!(
                "cannot make {} of {} to {} expansions{ties}: under these rules {outcome}; widen --expansions or lower \
                 --count",
                counted(self.count, kind),
                self.expansions.start(),
                self.expansions.end()
            );
        }
        Ok(found)
    }

    fn id(&self, index: usize) -> String {
        format!("{:0width$}", index + 1, width = self.count.to_string().len().max(2))
    }

    /// Also tells whether every possible board was tried.
    fn boards(&self, options: &Options, rng: &mut SeededRng, notes: &mut Vec<Note>) -> Result<(Vec<Exercise>, bool)> {
        let goal = options.lone_goal()?;
        let source = |start: Board| Source { name: None, posed: GivenProblem::Board { start, goal: goal.clone() } };
        options.resolve(&source(goal.clone()), notes)?;
        let most = *self.expansions.end();
        // No solution is longer than the number of expansions.
        let (candidates, is_exhaustive): (Box<dyn Iterator<Item = Board>>, _) = if goal.shape().cells()
            <= Distances::MOST_CELLS
        {
            let distances = table_for(&goal)?;
            let near: Vec<Board> = (1..=most as u32).flat_map(|depth| distances.layer(depth)).take(PATIENCE).collect();
            let is_all = near.len() < PATIENCE;
            (Box::new(rng.sample(near, usize::MAX).into_iter()), is_all)
        } else {
            let tries = (PATIENCE * 20 / goal.shape().cells().pow(2)).max(1000);
            (Box::new((0..tries).map(|_| random_walk(&goal, 1 + rng.below(3 * most + 1) as u32, rng))), false)
        };
        let (mut found, mut seen) = (Vec::new(), HashSet::from([goal.clone()]));
        let options = Options { goal: Vec::new(), ..options.clone() };
        for start in candidates.filter(|board| seen.insert(board.clone())) {
            if let Some(replay) = self.accept(&options.resolve(&source(start), &mut Vec::new())?)? {
                found.push(Exercise { id: self.id(found.len()), replay, dot: None });
                if found.len() == self.count {
                    break;
                }
            }
        }
        Ok((found, is_exhaustive))
    }

    fn accept(&self, setup: &Setup) -> Result<Option<Replay>> {
        let mut trial = setup.clone();
        trial.rules.max_expansions = Some(*self.expansions.end() as u64);
        let result = trial.solve(&Watch::default());
        if result.outcome != Outcome::Solved || !self.expansions.contains(&(result.counts.expanded as usize)) {
            return Ok(None);
        }
        Ok(Some(Replay::of(setup, &Watch::default())?).filter(|replay| !self.no_ties || !has_ties(replay)))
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
