//! Lays a user's options over those of their course.

use super::{Setup, Source};
use crate::base::error::Result;
use crate::base::note::{Note, remark};
use crate::base::options::{Field, OptionSet};
use crate::problems::Options;

impl Options {
    /// Fills in defaults, the course's first; refuses contradictions; and notes what does nothing.
    pub fn resolve(&self, source: &Source, notes: &mut Vec<Note>) -> Result<Setup> {
        let Some(choice) = &self.course else { return self.resolve_as_given(source, notes) };
        let mut own = Vec::new();
        let conventions = self.course_conventions(source)?;
        let setup = self.over(&conventions).resolve_as_given(source, &mut own).or_else(|_| {
            own.clear();
            self.with_those_that_apply(&conventions, source, &mut own).resolve_as_given(source, &mut own)
        })?;
        let given = self.flags();
        let is_given = |option: &str| given.iter().any(|(name, _)| name == option);
        notes.extend(own.into_iter().filter(|note| note.idle_option().is_none_or(is_given)));
        Ok(Setup { words: choice.course()?.words.clone(), ..setup })
    }

    /// What the course sets for this search, if there is a course. A problem that has a goal keeps it.
    pub fn course_conventions(&self, source: &Source) -> Result<Self> {
        let mut conventions = self.of_course(source.problem.kind())?;
        conventions.goal.retain(|_| !source.problem.has_own_goal());
        Ok(conventions)
    }

    /// Adds the conventions one at a time, and passes over each that the search cannot take.
    fn with_those_that_apply(&self, conventions: &Self, source: &Source, notes: &mut Vec<Note>) -> Self {
        let is_sound = |options: &Self| options.resolve_as_given(source, &mut Vec::new()).is_ok();
        let mut options = self.clone();
        for convention in conventions.each_alone() {
            let with_it = options.over(&convention);
            if is_sound(&with_it) {
                options = with_it;
            } else if is_sound(&options) {
                let flag = convention.command_line();
                notes.push(remark!("the course's {flag} cannot apply to this search, so it is passed over"));
            }
        }
        options
    }
}
