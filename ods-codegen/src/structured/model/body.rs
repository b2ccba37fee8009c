//! The scalar computation of an op.

use super::{Comparison, Function, Number, ScalarType};

/// A straight line of steps, in the order of the ops in the region.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    /// Each step uses only operands and earlier steps.
    pub steps: Vec<Step>,
    /// What is stored in each output.
    pub yields: Vec<Value>,
}

/// A scalar in the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The current element of the operand at this position.
    Operand(usize),
    /// The result of the step at this position.
    Step(usize),
}

/// One computation in the body.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A number in the given type. An integer suits integers and floats, a float only floats.
    Constant(Number, TypeRef),
    /// The counter of the loop at this position, an `index`.
    Index(usize),
    /// A function of one float.
    Unary(Callee, Value),
    /// A function of two values of one type.
    Binary(Callee, [Value; 2]),
    /// A function of an `i1` and two values of one type.
    Ternary(Callee, [Value; 3]),
    /// A conversion to the given type.
    Cast(Callee, TypeRef, Value),
    /// A comparison of two values of one type, giving an `i1`.
    Compare(Comparison, [Value; 2]),
}

impl Step {
    /// The values that the step reads.
    pub fn arguments(&self) -> &[Value] {
        match self {
            Self::Constant(..) | Self::Index(_) => &[],
            Self::Unary(_, value) | Self::Cast(_, _, value) => std::slice::from_ref(value),
            Self::Binary(_, values) | Self::Compare(_, values) => values,
            Self::Ternary(_, values) => values,
        }
    }

    pub(crate) fn arguments_mut(&mut self) -> &mut [Value] {
        match self {
            Self::Constant(..) | Self::Index(_) => &mut [],
            Self::Unary(_, value) | Self::Cast(_, _, value) => std::slice::from_mut(value),
            Self::Binary(_, values) | Self::Compare(_, values) => values,
            Self::Ternary(_, values) => values,
        }
    }
}

/// The function that a step applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// Always this one.
    Fixed(Function),
    /// The value of the attribute at this position.
    Attribute(usize),
}

/// An element type, as far as the spec can know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeRef {
    /// Always this one.
    Fixed(ScalarType),
    /// The element type of the operand at this position.
    Of(usize),
}
