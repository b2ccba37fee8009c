//! Where the values of a run are kept, and how they are handed on.

use dialect_core::scalar::{Scalar, ScalarType};
use ods_ir::{Context, Error, Op, Result, Value, ValueList, counted, ensure};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::datum::NO_ARRAY;
use crate::{Array, Datum, Indices, Machine};

#[derive(Default)]
pub(crate) struct Frame {
    /// The numbers of all functions, each at [`Value::index`]. Recursion saves and restores them.
    pub numbers: Vec<Scalar>,
    /// What is no number, for the function that is running.
    pub others: FxHashMap<Value, Datum>,
}

impl Frame {
    pub fn make_room(&mut self, values: impl Iterator<Item = Value>) {
        let room = values.map(|value| value.index() + 1).fold(self.numbers.len(), usize::max);
        self.numbers.resize(room, Scalar::default());
    }

    #[inline]
    pub fn array(&self, value: Value) -> Result<&Array> {
        self.others.get(&value).ok_or_else(|| Error::new(NO_ARRAY))?.array()
    }

    #[inline]
    pub fn index(&self, value: Value) -> i64 {
        self.numbers[value.index()].0 as i64
    }
}

pub(crate) fn is_array(ctx: &Context, value: Value) -> bool {
    value.ty(ctx).is_shaped(ctx)
}

pub(crate) fn is_number(ctx: &Context, value: Value) -> bool {
    !is_array(ctx, value) && ScalarType::of(ctx, value.ty(ctx)).is_ok()
}

impl Machine<'_> {
    /// What an operand holds.
    pub fn get(&self, value: Value) -> Datum {
        let other = self.frame.others.get(&value).cloned();
        other.unwrap_or_else(|| Datum::Scalar(self.scalar(value)))
    }

    /// What an operand of an integer, float or complex type holds.
    #[inline]
    pub fn scalar(&self, value: Value) -> Scalar {
        self.frame.numbers[value.index()]
    }

    /// What an operand of type `index` holds.
    #[inline]
    pub fn index(&self, value: Value) -> i64 {
        self.frame.index(value)
    }

    /// What operands of type `index` hold.
    pub fn indices(&self, values: &[Value]) -> Indices {
        values.iter().map(|&value| self.index(value)).collect()
    }

    /// What an operand that is a tensor, a vector or a memref holds.
    #[inline]
    pub fn array(&self, value: Value) -> Result<&Array> {
        self.frame.array(value)
    }

    #[inline]
    pub(crate) fn is_true(&self, condition: Value) -> bool {
        self.scalar(condition).0 != 0
    }

    #[inline]
    pub(crate) fn set_scalar(&mut self, value: Value, scalar: Scalar) {
        self.frame.numbers[value.index()] = scalar;
    }

    /// What an operand of `op` holds. If nothing else will read it, the machine lets go of it, so
    /// that a tensor can be updated in place.
    pub(crate) fn take(&mut self, op: Op, value: Value) -> Datum {
        if self.plans.is_last_use(op, value) { self.release(value) } else { self.get(value) }
    }

    pub(crate) fn take_all(&mut self, op: Op, values: &[Value]) -> Vec<Datum> {
        values.iter().map(|&value| self.take(op, value)).collect()
    }

    fn release(&mut self, value: Value) -> Datum {
        self.frame.others.remove(&value).unwrap_or_else(|| Datum::Scalar(self.scalar(value)))
    }

    /// Gives a value what it holds. This is where a static size meets the size at run time.
    pub(crate) fn define(&mut self, value: Value, datum: Datum) -> Result {
        if let Datum::Array(array) = &datum {
            array.check_fits(self.ctx, value.ty(self.ctx))?;
        }
        if let Datum::Scalar(scalar) = datum {
            self.set_scalar(value, scalar);
            self.frame.others.remove(&value);
        } else {
            self.frame.others.insert(value, datum);
        }
        Ok(())
    }

    pub(crate) fn define_all(&mut self, values: &[Value], data: Vec<Datum>) -> Result {
        ensure!(
            values.len() == data.len(),
            "gives {} for {}",
            counted(data.len(), "value"),
            values.len()
        );
        values.iter().zip(data).try_for_each(|(&value, datum)| self.define(value, datum))
    }
}

/// Hands some values to others of the same types, all at once.
pub(crate) struct Moves {
    /// The op whose operands they are. If there is none, nothing reads them afterwards.
    reader: Option<Op>,
    numbers: Vec<(Value, Value)>,
    others: (ValueList, ValueList),
}

impl Moves {
    pub fn new(ctx: &Context, reader: Option<Op>, from: &[Value], to: &[Value]) -> Self {
        let pairs = from.iter().copied().zip(to.iter().copied());
        let (numbers, others): (_, Vec<_>) = pairs.partition(|pair| is_number(ctx, pair.0));
        Self { reader, numbers, others: others.into_iter().unzip() }
    }

    #[inline]
    pub fn run(&self, m: &mut Machine<'_>) -> Result {
        match *self.numbers {
            [] => {}
            [(from, to)] => m.set_scalar(to, m.scalar(from)),
            _ => {
                let held: SmallVec<[_; 8]> =
                    self.numbers.iter().map(|pair| m.scalar(pair.0)).collect();
                self.numbers
                    .iter()
                    .zip(held)
                    .for_each(|(pair, number)| m.set_scalar(pair.1, number));
            }
        }
        if self.others.0.is_empty() { Ok(()) } else { self.run_others(m) }
    }

    fn run_others(&self, m: &mut Machine<'_>) -> Result {
        let (from, to) = &self.others;
        let data = match self.reader {
            Some(op) => m.take_all(op, from),
            None => from.iter().map(|&value| m.release(value)).collect(),
        };
        m.define_all(to, data)
    }
}
