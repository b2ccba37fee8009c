//! What an SSA value holds during a run.

use std::rc::Rc;

use dialect_core::func::FuncOp;
use dialect_core::scalar::Scalar;
use ods_ir::{Result, bail};

use crate::Array;

/// What an SSA value holds during a run.
#[derive(Clone, Debug)]
pub enum Datum {
    /// An integer, an index, a float or a complex number.
    Scalar(Scalar),
    /// A tensor, a vector or a memref.
    Array(Array),
    /// A `func.func`.
    Function(FuncOp),
    /// A value of a dialect's own type, as any number of other values.
    Record(Rc<[Datum]>),
}

/// The bits of an `index`.
#[inline]
pub(crate) fn index_bits(value: i64) -> Scalar {
    Scalar(value.cast_unsigned().into())
}

impl Datum {
    /// An `index`.
    pub fn index(value: i64) -> Self {
        Self::Scalar(index_bits(value))
    }

    /// The number, or an error.
    #[inline]
    pub fn scalar(&self) -> Result<Scalar> {
        let Self::Scalar(scalar) = self else { bail!("needs a number where there is none") };
        Ok(*scalar)
    }

    /// The array, or an error.
    #[inline]
    pub fn array(&self) -> Result<&Array> {
        let Self::Array(array) = self else { bail!("{NO_ARRAY}") };
        Ok(array)
    }
}

pub(crate) const NO_ARRAY: &str = "needs a tensor, vector or memref where there is none";
