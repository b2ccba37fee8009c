//! Why a transform did not change an op.

use std::fmt;

use ods_ir::{Error, OpDef, counted};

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
    /// A loop has the static extent zero.
    NoIterations,
    /// The transform was given another number of loops than the op has.
    OtherLoopCount {
        /// How many the op has.
        loops: usize,
    },
    /// An operand's rank, layout, encoding or elements rule out the ops that would be needed.
    UnsupportedType {
        /// Its position.
        operand: usize,
    },
    /// A subscript does not move through its operand in the same way in every tile.
    IrregularSubscript {
        /// Its position.
        operand: usize,
    },
    /// Several iterations update one element, in a way that depends on their order.
    OrderMatters {
        /// The output's position among all operands.
        operand: usize,
    },
    /// An output may share memory with another operand, or among its own elements.
    Aliased {
        /// The output's position among all operands.
        operand: usize,
    },
    /// The body may write memory, or read an output other than through its argument.
    SideEffects,
    /// The types do not give a loop's extent.
    DynamicLoop {
        /// Its position.
        counter: usize,
    },
    /// A subscript is neither a constant nor a loop that the operand's other subscripts leave out.
    NotProjectedPermutation {
        /// Its position.
        operand: usize,
    },
    /// A vector would lay out an operand's elements more tightly than memory does.
    PackedInVectors {
        /// Its position.
        operand: usize,
    },
    /// Several iterations write one element, other than through one op that vectors can reduce by.
    NoCombiner {
        /// The output's position among all operands.
        operand: usize,
    },
    /// An op of the body cannot work on vectors.
    NoVectorForm {
        /// Its kind.
        op: &'static OpDef,
    },
    /// The op names no library function, or is in no module that could declare one.
    NoLibraryFunction,
    /// An attribute changes what the op computes, but not its library function's name.
    AttributeNotInName,
    /// The library function's name is that of another type of symbol, or of the op's own function.
    NameTaken,
    /// A pad computes its value in its region.
    VaryingPadding,
    /// A pad removes elements.
    NegativePadding,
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
            Self::NoIterations => write!(f, "the op has no iterations"),
            Self::OtherLoopCount { loops } => {
                write!(f, "the op has {}, which is not the number given", counted(loops, "loop"))
            }
            Self::UnsupportedType { operand } => {
                write!(f, "the type of operand {operand} is not supported")
            }
            Self::IrregularSubscript { operand } => {
                write!(f, "a subscript of operand {operand} is not the same in every tile")
            }
            Self::OrderMatters { operand } => {
                write!(f, "the value of operand {operand} depends on the order of the iterations")
            }
            Self::Aliased { operand } => {
                write!(f, "operand {operand} may share memory with another operand or with itself")
            }
            Self::SideEffects => write!(f, "the body has side effects"),
            Self::DynamicLoop { counter } => write!(f, "the extent of loop {counter} is dynamic"),
            Self::NotProjectedPermutation { operand } => {
                write!(f, "the subscripts of operand {operand} are not distinct loops or constants")
            }
            Self::PackedInVectors { operand } => {
                write!(
                    f,
                    "a vector would pack the elements of operand {operand}, and memory does not"
                )
            }
            Self::NoCombiner { operand } => {
                write!(f, "operand {operand} is not reduced by one op that vectors can reduce by")
            }
            Self::NoVectorForm { op } => write!(f, "'{op}' in the body cannot work on vectors"),
            Self::NoLibraryFunction => write!(f, "the op has no library function"),
            Self::AttributeNotInName => {
                write!(f, "the library function would not learn of an attribute of the op")
            }
            Self::NameTaken => write!(f, "the name of the library function is taken"),
            Self::VaryingPadding => write!(f, "the padding is not one value"),
            Self::NegativePadding => write!(f, "the padding is negative"),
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
