//! Why a transform did not change an op.

use std::fmt;

use ods_ir::Error;

/// What a transform returns.
pub type Outcome<T = ()> = Result<T, TransformError>;

/// Why a transform gave no result. `?` turns it into an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransformError {
    /// The transform does not apply to the op, and has changed nothing. A pass goes on.
    Refused(Refusal),
    /// An argument is wrong, or the new ops would pass a limit. A pass stops.
    Failed(Error),
}

/// Why a transform does not apply to an op. Operands and loops are counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The op already is as the transform would leave it.
    NothingToDo,
    /// The transform is for ops on buffers.
    NeedsBuffers,
    /// The transform is for ops on tensors.
    NeedsTensors,
}

impl Refusal {
    /// Refuses for this reason unless the condition holds.
    pub fn unless(self, condition: bool) -> Outcome {
        if condition { Ok(()) } else { Err(self.into()) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingToDo => write!(f, "there is nothing to change"),
            Self::NeedsBuffers => write!(f, "the op does not work on buffers"),
            Self::NeedsTensors => write!(f, "the op does not work on tensors"),
        }
    }
}

impl fmt::Display for TransformError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(reason) => write!(f, "the transform does not apply: {reason}"),
            Self::Failed(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for TransformError {}

impl From<Refusal> for TransformError {
    fn from(reason: Refusal) -> Self {
        Self::Refused(reason)
    }
}

impl From<Error> for TransformError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<TransformError> for Error {
    fn from(error: TransformError) -> Self {
        match error {
            TransformError::Failed(error) => error,
            refused => Self::new(refused.to_string()),
        }
    }
}
