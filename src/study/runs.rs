//! Which searches to set side by side: `bfs,astar:misplaced,astar:manhattan:2,beam:width=3`.

use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::base::options::{Field, OptionValue};
use crate::base::words::comma_separated;
use crate::problems::Options;
use crate::problems::estimates::{ESTIMATES, Estimates};
use crate::problems::{KINDS, SharedOption, UsualRuns};
use crate::search::{Algorithm, Climb};
use crate::setup::{Setup, Source};

const MOST_RUNS: usize = 24;

/// Each run as the options that make it differ.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Runs(Vec<Options>);

fn run(algorithm: Algorithm, heuristic: Option<&str>) -> Options {
    Options { algorithm: Some(algorithm), ..heuristic.map(Options::for_heuristic).unwrap_or_default() }
}

fn is_heuristic(name: &str) -> bool {
    name == ESTIMATES
        || Estimates::is_file_name(name)
        || KINDS.iter().any(|kind| kind.knows_value(SharedOption::Heuristic, name))
}

/// `ALGORITHM[:HEURISTIC[:WEIGHT]]`, with any of `:weight=W`, `:width=N`, `:climb=WAY` and `:bound=COST`; or a heuristic alone.
fn read_run(text: &str) -> Result<Options, String> {
    let (named, plain): (Vec<&str>, Vec<&str>) = text.split(':').map(str::trim).partition(|part| part.contains('='));
    let first = plain.first().copied().unwrap_or_default();
    let mut options = match (Algorithm::from_name(first), plain.get(1).copied()) {
        (Ok(algorithm), Some(name)) if name != "zero" && !algorithm.is_informed() => {
            return Err(format!("{algorithm} uses no heuristic"));
        }
        (Ok(algorithm), Some(name)) if algorithm.takes_width() && u32::parse(name).is_ok() => {
            return Err(format!("name the number, as in {algorithm}:width={name}; a weight follows the heuristic"));
        }
        (Ok(algorithm), Some(name)) if algorithm.climbs() && Climb::from_name(name).is_ok() => {
            return Err(format!("write {algorithm}:climb={name}"));
        }
        (Ok(algorithm), heuristic) => run(algorithm, heuristic),
        (Err(_), None) if is_heuristic(first) => run(Algorithm::AStar, Some(first)),
        (Err(error), _) => return Err(error),
    };
    options.weight = (plain.len() > 2).then(|| plain[2..].join(":"));
    for (name, value) in named.into_iter().filter_map(|part| part.split_once('=')) {
        match (name.trim(), value.trim()) {
            ("width", value) => options.width = Some(u32::parse(value).map_err(|error| format!("the width: {error}"))?),
            ("climb", value) => options.climb = Some(Climb::parse(value)?),
            ("weight", value) => options.weight = Some(value.into()),
            ("bound", value) => options.bound = Some(value.into()),
            (other, _) => {
                return Err(format!("a run can name a weight, a width, a climb or a bound, but not '{other}'"));
            }
        }
    }
    Ok(options)
}

/// The shared options, less the width, way of climbing and bound that this run cannot use and another can.
fn shared_with(run: &Options, runs: &[Options], options: &Options) -> Options {
    let keeps = |uses: fn(Algorithm) -> bool| {
        run.algorithm.is_some_and(uses) || !runs.iter().any(|other| other.algorithm.is_some_and(uses))
    };
    // Beside a beam, a width is meant for the beam: A* is there to show what it loses.
    let is_for_run =
        options.algorithm.is_none_or(|chosen| run.algorithm == Some(chosen)) && keeps(Algorithm::always_has_width);
    Options {
        width: options.width.filter(|_| keeps(Algorithm::takes_width) && is_for_run),
        climb: options.climb.filter(|_| keeps(Algorithm::climbs)),
        bound: options.bound.clone().filter(|_| keeps(Algorithm::takes_bound)),
        ..options.clone()
    }
}

impl OptionValue for Runs {
    fn show(&self) -> String {
        let one = |run: &Options| {
            let named = [
                run.weight.as_ref().filter(|_| run.heuristic.is_none()).map(|weight| format!("weight={weight}")),
                run.width.map(|width| format!("width={width}")),
                run.climb.map(|climb| format!("climb={climb}")),
                run.bound.as_ref().map(|bound| format!("bound={bound}")),
            ];
            let heuristic = run.estimates.as_ref().map(Estimates::show).or_else(|| run.heuristic.clone());
            let parts = [
                run.algorithm.map(|algorithm| algorithm.to_string()),
                heuristic,
                run.weight.clone().filter(|_| run.heuristic.is_some()),
            ];
            parts.into_iter().chain(named).flatten().collect::<Vec<_>>().join(":")
        };
        self.0.iter().map(one).collect::<Vec<_>>().join(",")
    }

    fn parse(text: &str) -> Result<Self, String> {
        let one = |text: &str| read_run(text).map_err(|error| format!("run '{text}': {error}"));
        let runs: Vec<Options> = comma_separated(text).map(one).collect::<Result<_, _>>()?;
        if (1..=MOST_RUNS).contains(&runs.len()) {
            Ok(Self(runs))
        } else {
            Err(format!("give 1 to {MOST_RUNS} runs, as in bfs,astar:misplaced"))
        }
    }
}

impl Runs {
    /// Blind search against the usual heuristics, or against what the options name.
    pub fn usual(source: &Source, options: &Options) -> Self {
        let UsualRuns { blind, informed } = source.problem.kind().usual_runs();
        let (mut blind, mut informed) = (blind.to_vec(), informed.to_vec());
        match options.algorithm {
            Some(chosen) if chosen.is_informed() => informed = vec![chosen],
            Some(chosen) => {
                informed = vec![Algorithm::AStar];
                blind.extend((!blind.contains(&chosen)).then_some(chosen));
            }
            None => {}
        }
        let mut heuristics = options
            .heuristic
            .clone()
            .map_or_else(|| source.problem.usual_heuristics_under(options), |named| vec![named]);
        heuristics.extend(options.estimates.as_ref().map(|_| ESTIMATES.into()));
        let informed =
            informed.into_iter().flat_map(|chosen| heuristics.iter().map(move |name| run(chosen, Some(name))));
        Self(blind.into_iter().map(|chosen| run(chosen, None)).chain(informed).collect())
    }

    /// The usual runs, and the one that the options describe if it is not among them.
    pub fn around(source: &Source, options: &Options) -> Self {
        let mut runs = Self::usual(source, &Options { kinds: options.kinds.clone(), ..Options::default() });
        runs.0.iter_mut().for_each(|run| run.weight = Some("1".into()));
        runs.0.push(Options { algorithm: options.algorithm.or(Some(Algorithm::AStar)), ..options.clone() });
        runs
    }

    /// A setup for each different run. An option gets a note only if it has no effect on any of them.
    pub fn setups(
        runs: Option<&Self>,
        source: &Source,
        options: &Options,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Setup>> {
        let runs = runs.cloned().unwrap_or_else(|| Self::usual(source, options));
        let (mut setups, mut common): (Vec<Setup>, Option<Vec<Note>>) = (Vec::new(), None);
        for run in &runs.0 {
            let mut own = Vec::new();
            let setup = run.over(&shared_with(run, &runs.0, options)).resolve(source, &mut own)?;
            let is_like = |one: &Note, other: &Note| {
                one == other || one.idle_option().is_some_and(|option| other.idle_option() == Some(option))
            };
            common.get_or_insert_with(|| own.clone()).retain(|note| own.iter().any(|other| is_like(note, other)));
            if !setups.iter().any(|other| other.rules == setup.rules && other.has_same_heuristic(&setup)) {
                setups.push(setup);
            }
        }
        notes.extend(common.into_iter().flatten());
        Ok(setups)
    }

    /// Just the search that the options describe.
    pub fn only_own() -> Self {
        Self(vec![Options::default()])
    }

    pub fn each(&self) -> &[Options] {
        &self.0
    }

    pub fn each_mut(&mut self) -> &mut [Options] {
        &mut self.0
    }

    pub fn refuse_beside_algorithm(runs: Option<&Self>, options: &Options) -> Result<()> {
        if runs.is_some() && options.algorithm.is_some() {
            refuse!("--runs names each run's algorithm, so --algorithm contradicts it");
        }
        Ok(())
    }
}
