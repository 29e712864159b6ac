//! Make a lecture handout from a problem or a lesson file.

use std::path::Path;

use super::{Job, Perform};
use crate::app::context::ProblemOptions;
use crate::app::handout::{exam_paper, handout, lesson_document, rivals, worked_key, worksheet_document};
use crate::app::input::Input;
use crate::app::option_files::read_runs;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::options::{Switch, options, switch, value};
use crate::base::words::{capitalized, thousands};
use crate::study::exam::ExamQuestion;
use crate::study::exercise::MOST_EXPANSIONS;
use crate::study::runs::Runs;
use crate::typeset::document::Quiz;
use crate::typeset::export::Format;
use crate::typeset::prose::prose;
use crate::views::Look;
use crate::views::excerpt::Excerpt;
use crate::views::report::exam::Exam;
use crate::views::report::worksheet::room_for;

pub(super) const JOB: Job =
    Job::new::<Request>("handout", "Make a lecture handout from a problem or a lesson file", DETAILS);

const DETAILS: &str = "\
INPUT may also be a lesson file, whose name ends in .toml. Formats: pdf, html, tex.
With --runs it is an exam question, which can also be a quiz: --format moodle, or qti for Canvas.

Examples:
  tiletrace handout example -o handout.pdf
  tiletrace handout romania --worksheet --bw --paper letter -o worksheet.pdf
  tiletrace handout foothill --worksheet --runs bfs,dfs,ucs,greedy,astar --course exam -o exam.pdf
  tiletrace handout medium --move-order UDLR --tie-break fifo -o handout.tex";

options! {
    struct Request {
        problem: ProblemOptions,
        /// Make a sheet to fill in; the handout without this flag is its key
        worksheet: Switch = switch().under("Output"),
        /// Set an exam question that asks for each of these searches, as in bfs,dfs,ucs,greedy,astar
        runs: Option<Runs> = value("LIST").under("Output").list().conflicting_with("steps"),
        /// The expansions to write out: A..B or all [default: the first and last of a long search]
        steps: Option<Excerpt> = value("RANGE").under("Output").conflicting_with("worksheet"),
        output: OutputOptions,
        look: LookOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let offered = [Format::Pdf, Format::Html, Format::Tex, Format::Moodle, Format::Qti];
        let format = self.output.format(&offered, context.host)?;
        let look = self.look.look(&self.output, format, context)?;
        let is_exam = self.runs.is_some() || Format::QUIZZES.contains(&format);
        let (name, notation) = (self.problem.input.join(" "), look.notation(format));
        let document = if Path::new(&name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            if self.worksheet.is_on() || self.steps.is_some() {
                refuse!("a lesson's sections say what it shows, so it takes neither --worksheet nor --steps");
            } else if is_exam {
                refuse!("an exam question or a quiz is set on one problem, and not on a lesson");
            }
            lesson_document(
                Path::new(&name),
                context.host,
                &self.problem.options,
                self.look.name_moves,
                &mut context.notes,
            )?
        } else if is_exam {
            return self.exam(context, &look, format);
        } else {
            let input = context.input(&mut self.problem)?;
            let source = if let Input::Problem(source) = &input { Some(source.clone()) } else { None };
            let replay = context.replay_of(input, &self.problem.options)?;
            self.look.note_if_idle_on(replay.setup(), context);
            match (self.worksheet.is_on(), replay.result().counts.taken as usize) {
                (true, 0) if replay.node_count() == 0 => refuse!("there is no search to put on a worksheet"),
                (true, _) if replay.expansion_count() > MOST_EXPANSIONS => refuse!(
                    "this search takes {} expansions, and a worksheet holds {MOST_EXPANSIONS}; ask for its beginning \
                     with --max-expansions",
                    thousands(replay.expansion_count())
                ),
                (true, taken) => {
                    worksheet_document(&replay, "Worksheet", room_for(taken.min(3 * MOST_EXPANSIONS)), notation)
                }
                (false, _) => {
                    let rivals =
                        source.map(|source| rivals(&source, &self.problem.options, context.host)).transpose()?;
                    handout(
                        &replay,
                        &rivals.unwrap_or_default(),
                        &self.steps.unwrap_or_default(),
                        notation,
                        context.host,
                    )?
                }
            }
        };
        self.output.write(context, |out| look.exporter.document(document, format, out))
    }
}

impl Request {
    fn exam(mut self, context: &mut Context<'_>, look: &Look, format: Format) -> Result<Status> {
        Runs::refuse_beside_algorithm(self.runs.as_ref(), &self.problem.options)?;
        let Input::Problem(source) = context.input(&mut self.problem)? else {
            refuse!("a log is one search already made; to set an exam question, give the problem itself");
        };
        let runs = read_runs(self.runs.as_ref(), Path::new(""), context.host)?.unwrap_or_else(Runs::only_own);
        let setups = Runs::setups(Some(&runs), &source, &self.problem.options, &mut context.notes)?;
        let question = ExamQuestion::new(&setups, context.host)?;
        let (exam, name) = (Exam::new(&question, look.notation(format)), capitalized(&setups[0].label()));
        context.notes.extend(exam.remarks());
        self.output.write(context, |out| {
            if Format::QUIZZES.contains(&format) {
                let questions = vec![exam.quiz_question(prose!("{name}"))?];
                look.exporter.quiz(&Quiz { title: prose!("Search: {name}"), questions }, format, out)
            } else if self.worksheet.is_on() {
                look.exporter.document(exam_paper(&exam, prose!("Worksheet: {name}")), format, out)
            } else {
                look.exporter.document(worked_key(&exam, prose!("Key: {name}"))?, format, out)
            }
        })
    }
}
