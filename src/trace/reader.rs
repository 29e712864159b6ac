//! Reads a log, a line at a time, into a [`Replay`].

use std::io::{BufRead, Read};

use serde::Deserialize;

use super::header::read_header;
use super::line::{Fields, Line, required};
use super::replay::{Replay, ReplayBuilder};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::base::json::read_line;
use crate::base::words::{shortened, thousands};
use crate::problems::SearchResult;
use crate::search::{Counts, Limit, Outcome};
use crate::setup::{EventSink, Setup};

const LONGEST_LINE: u64 = 128 << 20;

/// Whether text that begins like this is meant as a log, even a damaged or a wrapped one. Other JSON may be a problem.
pub(crate) fn looks_like_log(beginning: &[u8]) -> bool {
    const OWN_FIELDS: [&str; 4] =
        [r#"{"format":""#, r#""event":""#, r#""problem":{"kind":"#, r#""search":{"algorithm":"#];
    let bytes: Vec<u8> = beginning.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let text = String::from_utf8_lossy(&bytes);
    text.contains(r#""format":"tiletrace""#)
        || text.starts_with('{') && OWN_FIELDS.iter().any(|field| text.contains(field))
}

/// `max_events` overrides the default limit on the log's length.
pub(crate) fn read_log(input: impl BufRead, max_events: Option<u64>, host: &dyn Host) -> Result<Replay> {
    let mut lines = Lines { input, buffer: Vec::new(), number: 0 };
    read_lines(&mut lines, max_events.unwrap_or(Setup::DEFAULT_MAX_EVENTS), host)
        .map_err(|error| error.at(format!("line {}", lines.number)))
}

fn read_lines(lines: &mut Lines<impl BufRead>, max_events: u64, host: &dyn Host) -> Result<Replay> {
    let (setup, version) = read_header(lines.next()?.unwrap_or_default())?;
    let fields = Fields::of(version, setup.rules.algorithm);
    let mut builder = ReplayBuilder::new(&setup);
    let progress = host.progress("events read", None);
    for events in 1_u64.. {
        let Some(text) = lines.next()? else { break };
        let line = match Line::read_if_usual(text) {
            Some(line) => line,
            None => read_line(text)?,
        };
        if line.kind() == "finish" {
            let finish: Finish = read_line(text)?;
            let replay = builder.finish(finish.outcome()?)?;
            finish.check_against(replay.result())?;
            if lines.next()?.is_some() {
                refuse!("the log goes on after its finish event; a file holds one search");
            }
            return Ok(replay);
        }
        // A recording stops between expansions, so it may run a little past its own limit.
        if events > max_events && line.kind() == "expand" {
            let limit = thousands(max_events);
            return Err(Error::Limit(format!(
                "the log has more than {limit} events, the safety limit; --max-events raises it"
            )));
        }
        builder.accept(line.event(fields)?, &line.h_terms)?;
        if events % 4096 == 0 {
            progress.advance(4096);
        }
    }
    refuse!("the log ends here, with no finish event; it may have been cut short")
}

struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    /// The next line that is not empty.
    fn next(&mut self) -> Result<Option<&str>> {
        loop {
            self.buffer.clear();
            if self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.buffer)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            if self.buffer.len() as u64 == LONGEST_LINE {
                refuse!("the line is longer than {} MB, which is the limit", LONGEST_LINE >> 20);
            } else if !self.buffer.iter().all(|&byte| byte.is_ascii_whitespace() || byte == 0x1a) {
                let text = std::str::from_utf8(&self.buffer).map_err(|_| Error::input("the line is not UTF-8 text"))?;
                return Ok(Some(text.strip_prefix('\u{feff}').unwrap_or(text)));
            }
        }
    }
}

#[derive(Deserialize)]
struct Finish {
    outcome: String,
    limit: Option<Limit>,
    cost: Option<f64>,
    actions: Option<Vec<String>>,
    #[serde(flatten)]
    counts: Counts,
}

impl Finish {
    fn outcome(&self) -> Result<Outcome> {
        let limit = Outcome::Limit(self.limit.unwrap_or(Limit::Expansions));
        let known = [Outcome::Solved, Outcome::Unsolvable, Outcome::Exhausted, Outcome::Cutoff, Outcome::Stuck, limit];
        let found = known.into_iter().find(|outcome| outcome.name() == self.outcome);
        found.ok_or_else(|| Error::Input(format!("'{}' is not an outcome", shortened(&self.outcome, 30))))
    }

    fn check_against(&self, result: &SearchResult) -> Result<()> {
        for ((name, claimed), (_, counted)) in self.counts.each().into_iter().zip(result.counts.each()) {
            if claimed != counted {
                refuse!("'{name}' is {claimed}, but the events add up to {counted}");
            }
        }
        if let Some(solution) = &result.solution {
            if !super::referee::nearly_equal(required(self.cost, "cost")?, solution.cost.to_f64()) {
                refuse!("'cost' is not that of the path to the goal, {}", solution.cost);
            } else if !required(self.actions.as_ref(), "actions")?
                .iter()
                .eq(solution.moves.iter().map(|step| &step.action))
            {
                refuse!("'actions' are not the moves of the path to the goal");
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_log_is_still_a_log_and_other_json_is_not() {
        for log in [
            r#"{"format":"tiletr"#,
            r#"[{ "format": "tiletrace", "version": 1"#,
            r#"{"version":1,"problem":{"kind":"puzzle""#,
            r#"{"action":"up","event":"generate"}"#,
        ] {
            assert!(looks_like_log(log.as_bytes()), "{log}");
        }
        for problem in [r#"{"start": [[2,8,1],[0,4,3],[7,6,5]]}"#, r#"{"event": {"search": 2}, "problem": {}}"#] {
            assert!(!looks_like_log(problem.as_bytes()), "{problem}");
        }
    }
}
