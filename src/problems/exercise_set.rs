//! What a kind's generator sees of the set of exercises that it fills.

use super::{Given, KindExerciseOptions, Options};
use crate::base::error::Result;
use crate::base::random::SeededRng;
use crate::search::Rules;

/// A made-up problem as a file, for one that is too long to retype.
pub(crate) struct ProblemFile {
    pub extension: &'static str,
    pub text: String,
}

/// The generator makes up problems, and the set keeps those that take the right amount of work.
pub(crate) trait ExerciseSet {
    fn asked_for(&self) -> &KindExerciseOptions;

    /// The options under which each problem will be searched.
    fn options(&self) -> &Options;

    /// Whether it will be asked for which values of one state's h the heuristic is sound.
    /// Any fault of h must then lie at one state.
    fn is_for_exam(&self) -> bool;

    fn most_expansions(&self) -> usize;

    fn rng(&mut self) -> &mut SeededRng;

    /// Tries the options on a problem like those to come, so that an error or a note about them is given once.
    fn check_options(&mut self, sample: Given) -> Result<()>;

    /// The rules that `options` give for a problem like those to come.
    fn rules(&self, sample: Given, options: &Options) -> Result<Rules>;

    /// Returns whether the problem was kept.
    fn offer(&mut self, problem: Given, file: Option<ProblemFile>) -> Result<bool>;

    fn is_full(&self) -> bool;
}
