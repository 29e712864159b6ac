//! The one error type.

use std::fmt::Display;
use std::io;

/// Why something could not be done. The message names the cause and the place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input, or what was asked of it, is at fault.
    #[error("{0}")]
    Input(String),
    /// A search met a safety limit.
    #[error("{0}")]
    Limit(String),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    /// Says where it happened.
    pub(crate) fn at(self, place: impl Display) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{place}: {message}")),
            Self::Limit(message) => Self::Limit(format!("{place}: {message}")),
            Self::Io(error) => Self::Io(io::Error::new(error.kind(), format!("{place}: {error}"))),
        }
    }
}

/// Returns an [`Error::Input`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)+) => { return Err($crate::base::error::Error::Input(format!($($message)+))) };
}
pub(crate) use refuse;
