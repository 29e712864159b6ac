//! A comparison at length, with plots of each run.

use super::{Comparison, problem_name};
use crate::study::compare::Run;
use crate::typeset::document::{Block, Document};
use crate::typeset::figure::{Anchor, Figure, TextStyle};
use crate::typeset::prose::{Prose, literal, plain};
use crate::views::narration::Wording;
use crate::views::profile::Profile;
use crate::views::report::findings::findings;

impl Comparison<'_> {
    pub fn report(&self) -> Document {
        let mut blocks = vec![Block::Figure(self.chart(860.0, false), Prose::new())];
        blocks.extend(self.overall());
        blocks.extend(self.table());
        for (index, (problem, names)) in self.problems.iter().zip(&self.names).enumerate() {
            blocks.push(Block::Heading(1, problem_name(problem)));
            let panels = self.with_panels(index, |panels| vec![panels.block(860.0)]);
            blocks.extend(panels.unwrap_or_else(|| self.picture_of(problem)));
            blocks.push(Block::bullets(findings(problem, names, self.metric.work())));
            blocks.extend(self.orders(&[index]));
            let profiles: Vec<Figure> =
                problem.0.iter().zip(names).map(|(run, name)| self.profile(run, name)).collect();
            let per_row = if profiles.len() == 4 { 2 } else { 3 };
            let mut profiles = profiles.into_iter().peekable();
            while profiles.peek().is_some() {
                blocks.push(Block::Figure(
                    Figure::abreast(profiles.by_ref().take(per_row).collect(), 16.0),
                    Prose::new(),
                ));
            }
        }
        self.titled(blocks)
    }

    fn profile(&self, run: &Run, name: &Prose) -> Figure {
        let width = if self.series.len() == 4 { 420.0 } else { 276.0 };
        let mut figure = TextStyle::new(14.0).bold().paragraph(name, width);
        match run.replay.as_ref().filter(|replay| replay.expansion_count() > 0) {
            Some(replay) => {
                let profile = Profile::new(
                    &Wording::new(&run.setup, self.notation),
                    replay,
                    [[width, 130.0], [width, 210.0]],
                    self.colours[self.series_of(name)],
                );
                [profile.f.figure, profile.open.figure, profile.by_g_and_h.figure]
                    .into_iter()
                    .for_each(|chart| figure.append(6.0, chart, Anchor::Start));
            }
            None => figure.append(
                6.0,
                TextStyle::new(12.0).paragraph(
                    &literal(if run.result.counts.expanded == 0 {
                        "Nothing was expanded."
                    } else {
                        "Too long to record and plot."
                    }),
                    width,
                ),
                Anchor::Start,
            ),
        }
        figure.described(format!(
            "{}: f and the {} over time, and the nodes expanded by g and h.",
            plain(name),
            self.words().open_list
        ))
    }
}
