//! The value of `--kind`.

use super::{Kind, WRITTEN_KINDS};
use crate::base::options::{NamedValue, OptionValue};
use crate::base::words::listed;

/// One of the kinds that a user can write, by its noun.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct KindName(usize);

impl KindName {
    pub fn kind(self) -> &'static dyn Kind {
        WRITTEN_KINDS[self.0]
    }
}

impl OptionValue for KindName {
    fn parse(text: &str) -> Result<Self, String> {
        let is_meant = |kind: &&dyn Kind| kind.noun().eq_ignore_ascii_case(text.trim());
        WRITTEN_KINDS
            .iter()
            .position(is_meant)
            .map(Self)
            .ok_or_else(|| format!("unknown value '{text}'; choose {}", listed(WRITTEN_KINDS.map(Kind::noun), "or")))
    }

    fn show(&self) -> String {
        self.kind().noun().into()
    }

    fn named_values() -> Vec<NamedValue> {
        WRITTEN_KINDS.map(|kind| NamedValue { name: kind.noun(), aliases: &[], about: "" }).into()
    }
}
