//! Turns a lesson's sections into blocks.

use std::io::Read;
use std::path::Path;

use super::figures::{FigureWidth, add_caption, resize};
use super::lesson_file::{Section, SectionKind, at_its_line, read_lesson};
use super::said::Said;
use super::trees::tree_figures;
use super::{STEPS, table_blocks};
use crate::app::context::failure_note;
use crate::app::input::{Input, goal_board, only_one, or_usual_problems, read_exercise_files, read_inputs, run_all};
use crate::app::option_files::{read_named_files, read_rival, read_runs};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::base::note::{Note, remark};
use crate::base::options::{Field, OptionSet};
use crate::base::words::{listed, with_plain_line_ends};
use crate::problems::Options;
use crate::problems::course::BUILT_IN;
use crate::problems::tiles::{Board, GivenBoard};
use crate::problems::{GivenProblem, KINDS, SharedOption};
use crate::problems::{MoveNames, Notation};
use crate::search::Outcome;
use crate::setup::Source;
use crate::study::audit::Audit;
use crate::study::compare::Metric;
use crate::study::contrast::one_way_counts;
use crate::study::growth::{Explosion, growth};
use crate::study::runs::Runs;
use crate::study::truth::Truth;
use crate::trace::Replay;
use crate::typeset::document::{Block, Document, Image, blocks_from_markdown};
use crate::typeset::export::Format;
use crate::typeset::prose::{Parts, Prose, bold, harmless, plain, prose};
use crate::views::canvas::outcome_blocks;
use crate::views::explain::{method_blocks, step_blocks};
use crate::views::narration::Wording;
use crate::views::report::audit::audit_document;
use crate::views::report::comparison::Comparison;
use crate::views::report::growth::{GrowthReport, explosion_blocks};
use crate::views::report::key::verdict;
use crate::views::report::run_names::shared_conventions;
use crate::views::solution::result_blocks;
use crate::views::table::TableOptions;

/// `flags` override the lesson's conventions, and a section's override both.
pub(crate) fn lesson_document(
    path: &Path,
    host: &dyn Host,
    flags: &Options,
    move_names: Option<MoveNames>,
    notes: &mut Vec<Note>,
) -> Result<Document> {
    let text = with_plain_line_ends(&host.text(path)?);
    let lesson = read_lesson(&text).map_err(|error| error.at(path.display()))?;
    let looks_like_rules =
        |name: &&String| lesson.conventions.course.is_none() && BUILT_IN.iter().any(|it| it.0 == *name);
    notes.extend(lesson.course.as_ref().filter(looks_like_rules).map(|name| {
        remark!(
            "'course' is only printed under the title; to follow the rules of {name}, write it as conventions.course"
        )
    }));
    let notation =
        Notation { move_names: move_names.or(lesson.name_moves).unwrap_or(MoveNames::Blank), ..Notation::default() };
    // A flag's file is not in the lesson's folder.
    let mut flags = flags.clone();
    read_named_files(&mut flags, Path::new(""), host)?;
    let conventions = flags.over(&lesson.conventions);
    let (mut blocks, mut is_in_part, mut said) = (Vec::new(), false, Said::default());
    for section in &lesson.sections {
        let place = format!("{}: line {}", path.display(), section.line);
        let options = section.conventions.over(&conventions);
        let mut builder = SectionBuilder {
            section,
            options,
            host,
            folder: path.parent().unwrap_or(Path::new("")),
            notation,
            notes: Vec::new(),
            said: &mut said,
        };
        let mut made = builder.blocks().map_err(|error| error.at(&place))?;
        section.content.figure_width.into_iter().for_each(|width| resize(&mut made, width, &mut builder.notes));
        section.caption.iter().for_each(|caption| add_caption(&mut made, caption));
        // A convention set for the whole lesson need not bear on every section.
        let is_own = |note: &Note| {
            note.idle_option().is_none_or(|option| section.conventions.flags().iter().any(|(name, _)| *name == option))
        };
        notes.extend(builder.notes.into_iter().filter(is_own).map(|note| note.at(&place)));
        Format::Pdf.check_length(blocks.len() + made.len()).map_err(|error| error.at(&place))?;
        let is_break = section.kind == SectionKind::PageBreak;
        blocks.extend(is_break.then_some(Block::PageBreak));
        blocks.extend(section.title.clone().map(|title| Block::Heading(1, title)));
        is_in_part |= section.title.is_some();
        let is_text = section.kind == SectionKind::Text;
        blocks.extend(made.into_iter().map(|block| {
            if is_text && is_in_part && matches!(block, Block::Heading(1, _)) { block.demoted() } else { block }
        }));
    }
    let byline = lesson.byline.joined(" · ");
    Ok(Document {
        title: lesson.title,
        subtitles: Some(byline).filter(|line| !line.is_empty()).into_iter().collect(),
        blocks,
    })
}

struct SectionBuilder<'a> {
    section: &'a Section,
    options: Options,
    host: &'a dyn Host,
    folder: &'a Path,
    notation: Notation,
    notes: Vec<Note>,
    said: &'a mut Said,
}

fn headed(title: Prose, blocks: impl IntoIterator<Item = Block>, conventions: Option<Block>) -> Vec<Block> {
    [Block::Heading(2, title)].into_iter().chain(blocks).chain(conventions).collect()
}

impl SectionBuilder<'_> {
    fn blocks(&mut self) -> Result<Vec<Block>> {
        let section = self.section;
        match section.kind {
            SectionKind::Text => match (&section.text, &section.content.file) {
                (Some(text), None) => Ok(text.clone()),
                (None, Some(file)) => {
                    let text = with_plain_line_ends(&self.host.text(&self.folder.join(file))?);
                    blocks_from_markdown(&text).map_err(|error| at_its_line(&error, &text, 0).at(file))
                }
                _ => refuse!("a text section has either text or file"),
            },
            SectionKind::Board => self.board(),
            SectionKind::Walkthrough => self.walkthrough(),
            SectionKind::Table => {
                let replay = self.replay(&Options::default())?;
                let wording = Wording::new(replay.setup(), self.notation);
                let options = section.content.table.options();
                Ok(headed(
                    wording.title(),
                    table_blocks(&wording, &replay, options)?,
                    self.said.conventions(&wording.conventions()),
                ))
            }
            SectionKind::Tree => self.trees(),
            SectionKind::Comparison => self.comparison(),
            SectionKind::Growth => self.growth(),
            SectionKind::Explosion => Ok(explosion_blocks(&Explosion::new(&self.goal()?)?)),
            SectionKind::Audit => self.audit(),
            SectionKind::Exercise => self.exercises(),
            SectionKind::Picture => self.picture(),
            SectionKind::PageBreak => Ok(Vec::new()),
        }
    }

    fn picture(&self) -> Result<Vec<Block>> {
        let content = &self.section.content;
        let Some(file) = &content.file else { refuse!("a picture section needs a file") };
        let (path, mut bytes) = (self.folder.join(file), Vec::new());
        let caption = self.section.caption.as_ref().map(plain);
        let description = content.description.as_deref().map(harmless).or(caption).unwrap_or_else(|| harmless(file));
        let read = || {
            self.host.open(&path)?.take(Image::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Image::new(bytes, path.display().to_string(), description, content.figure_width.map(FigureWidth::pixels))
        };
        Ok(vec![Block::Image(read().map_err(|error: Error| error.at(path.display()))?, Prose::new())])
    }

    fn runs(&self) -> Result<Option<Runs>> {
        read_runs(self.section.content.compared.runs.as_ref(), self.folder, self.host)
    }

    fn goal(&mut self) -> Result<Board> {
        goal_board(&mut self.options, self.folder, self.host)
    }

    fn read_set(&mut self, input: &str) -> Result<Vec<Input>> {
        if input == "-" {
            refuse!("a lesson cannot read standard input");
        }
        let read = read_inputs(input, self.folder, &mut self.options, self.host, &mut self.notes)?;
        if let Some(Input::Problem(source)) = read.first() {
            self.drop_what_is_for_other_kinds(&*source.problem);
        }
        Ok(read)
    }

    /// A lesson's conventions for one kind of problem do not bind its problems of another kind.
    fn drop_what_is_for_other_kinds(&mut self, problem: &dyn GivenProblem) {
        let (own, options) = (&self.section.conventions, &mut self.options);
        let is_foreign = |option, value: &str| {
            !problem.knows_value(option, value) && KINDS.iter().any(|kind| kind.knows_value(option, value))
        };
        options.start.take_if(|start| own.start.is_none() && is_foreign(SharedOption::Start, start));
        options.goal.retain(|goal| !own.goal.is_empty() || !is_foreign(SharedOption::Goal, goal));
        options.heuristic.take_if(|name| own.heuristic.is_none() && is_foreign(SharedOption::Heuristic, name));
        options.move_order.take_if(|order| own.move_order.is_none() && is_foreign(SharedOption::MoveOrder, order));
    }

    fn input(&mut self) -> Result<Input> {
        let Some(input) = &self.section.content.input else {
            refuse!("this section needs an input: a preset, a board or a file");
        };
        match (only_one(self.read_set(input)?, input)?, &self.section.content.name) {
            (Input::Problem(source), Some(name)) => Ok(Input::Problem(Source { name: Some(name.clone()), ..source })),
            (Input::Log(_), Some(_)) => refuse!("a log keeps its own name; give the problem itself instead"),
            (input, None) => Ok(input),
        }
    }

    /// A log keeps its own rules, whatever the lesson's are.
    fn replay(&mut self, run: &Options) -> Result<Replay> {
        let input = self.input()?;
        let options = run.over(if matches!(input, Input::Log(_)) { &self.section.conventions } else { &self.options });
        let replay = input.replay(&options, self.host, &mut self.notes)?;
        // A search that prunes is often shown because it gets stuck.
        let is_news = replay.result().outcome != Outcome::Stuck;
        self.notes.extend(failure_note(replay.setup(), replay.result()).filter(|_| is_news));
        Ok(replay)
    }

    fn board(&mut self) -> Result<Vec<Block>> {
        let (source, options) = self.input()?.with_own_options(&self.options)?;
        let setup = options.resolve(&source, &mut self.notes)?;
        if setup.problem.is_known_unsolvable() {
            self.notes.extend(failure_note(&setup, &setup.solve(self.host)?));
        }
        let statement = Wording::new(&setup, self.notation).description.statement(&setup.start().unwrap_or_default());
        let name = self.section.content.name.as_deref().map(|name| Block::heading(2, name));
        Ok(vec![Block::Together(name.into_iter().chain(self.said.statement(statement)).collect())])
    }

    fn walkthrough(&mut self) -> Result<Vec<Block>> {
        let replay = self.replay(&Options::default())?;
        let one_way = one_way_counts(replay.setup(), self.host);
        let wording = Wording { one_way, ..Wording::new(replay.setup(), self.notation) };
        let mut blocks = headed(wording.title(), [], self.said.conventions(&wording.conventions()));
        if replay.node_count() == 0 {
            blocks.extend(wording.description.why_unsolvable());
            return Ok(blocks);
        }
        if self.section.content.introduce.0 != Some(false) {
            blocks.extend(method_blocks(&wording, wording.state(&replay, replay.node(0).state)));
        }
        let steps = self.section.content.table.steps.clone().unwrap_or_default();
        Format::Pdf.check_length(steps.asked_count(replay.last_step()))?;
        blocks.extend(step_blocks(&wording, &replay, &steps, STEPS, "")?);
        if steps.runs(replay.last_step(), STEPS)?.iter().any(|run| *run.end() == replay.last_step()) {
            blocks.extend(outcome_blocks(&wording, &replay));
            blocks.extend(result_blocks(&wording, &replay));
        }
        Ok(blocks)
    }

    fn trees(&mut self) -> Result<Vec<Block>> {
        let section = self.section;
        let runs = self.runs()?.map_or_else(|| vec![Options::default()], |runs| runs.each().to_vec());
        let replays: Vec<Replay> = runs.iter().map(|run| self.replay(run)).collect::<Result<_>>()?;
        let searches: Vec<_> = replays.iter().map(|it| (Wording::new(it.setup(), self.notation), it)).collect();
        let mut figures = tree_figures(&searches, &section.content)?;
        figures.splice(..0, section.content.name.as_deref().map(|name| Block::heading(2, name)));
        let setups: Vec<_> = replays.iter().map(Replay::setup).collect();
        figures.extend(self.said.conventions(&shared_conventions(&setups, self.notation)));
        Ok(vec![Block::Floating(figures)])
    }

    fn comparison(&mut self) -> Result<Vec<Block>> {
        let section = self.section;
        let named = or_usual_problems(section.content.input.iter().chain(&section.content.inputs));
        let mut inputs = Vec::new();
        for input in named {
            inputs.extend(self.read_set(input)?);
        }
        let problems = run_all(inputs, self.runs()?.as_ref(), &self.options, false, self.host, &mut self.notes)?;
        let comparison =
            Comparison::new(&problems, section.content.compared.metric.unwrap_or(Metric::Expanded), self.notation)
                .in_colours(&mut self.said.colours);
        Ok(comparison.with_problems().into_iter().chain(self.said.conventions(&comparison.conventions())).collect())
    }

    fn growth(&mut self) -> Result<Vec<Block>> {
        let section = self.section;
        let metric = Metric::by_depth(section.content.compared.metric)?;
        let growth = growth(
            &self.goal()?,
            self.runs()?.as_ref(),
            &self.options,
            &section.content.sampling,
            self.host,
            &mut self.notes,
        )?;
        let report = GrowthReport::new(&growth, metric, self.notation).in_colours(&mut self.said.colours);
        Ok(report.blocks().into_iter().chain([Block::Aside(report.conventions())]).collect())
    }

    fn audit(&mut self) -> Result<Vec<Block>> {
        let (source, options) = match self.section.content.input {
            Some(_) => self.input()?.with_own_options(&self.options)?,
            None => (Source::unnamed(GivenBoard::at_goal(self.goal()?)), self.options.clone()),
        };
        let rival = read_rival(self.section.content.rival.against.as_deref(), self.folder, self.host)?;
        let audit = Audit::new(&source, &options, rival.as_ref(), self.host, &mut self.notes)?;
        let heading = audit_document(&audit, self.notation);
        Ok(headed(heading.title, heading.blocks, Some(Block::Aside(heading.subtitles.joined("")))))
    }

    fn exercises(&mut self) -> Result<Vec<Block>> {
        let section = self.section;
        let replays = if section.content.input.is_some() {
            vec![self.replay(&Options::default())?]
        } else {
            read_exercise_files(&mut self.options, self.folder, self.host)?;
            section
                .content
                .exercises
                .make(&self.options, self.host, &mut self.notes)?
                .into_iter()
                .map(|exercise| exercise.replay)
                .collect()
        };
        // An exercise may be copied out alone, so the first states its conventions in full.
        self.said.forget_conventions();
        let mut blocks = Vec::new();
        for (number, replay) in (1..).zip(&replays) {
            let wording = Wording::new(replay.setup(), self.notation);
            let mut question = vec![Block::Heading(2, prose!("Exercise {number}: {}", wording.method()))];
            question.extend(self.said.statement(wording.description.statement(replay.start())));
            question.extend(wording.description.order_of_successors());
            question.push(Block::Paragraph(prose!(
                "List the nodes in the order expanded, each with its {}, and give the path.",
                listed(wording.figure_titles(), "and")
            )));
            question.extend(self.said.conventions(&wording.conventions()));
            blocks.push(Block::Together(question));
            if section.content.answers.is_on() {
                blocks.push(Block::Paragraph(prose!("{} {}", bold("Answer."), wording.ending_of(replay))));
                blocks.extend(Truth::about(replay.setup()).map(|truth| verdict(&wording, replay, &truth)));
                blocks.extend(outcome_blocks(&wording, replay));
                blocks.extend(table_blocks(
                    &wording,
                    replay,
                    TableOptions { shows_figures: true, ..TableOptions::default() },
                )?);
            }
        }
        Ok(blocks)
    }
}
