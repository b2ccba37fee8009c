//! A structured op that has passed the checks. Every name is resolved to a position.

mod body;
mod function;
mod scalar;

pub use body::{Body, Callee, Step, TypeRef, Value};
pub use function::{Comparison, Function, FunctionKind};
pub use scalar::{Bound, Number, ScalarType};

use std::fmt;

use ods_affine::AffineExpr;

/// One structured op: a loop nest, the elements that it visits, and what it computes from them.
#[derive(Clone, Debug, PartialEq)]
pub struct StructuredOp {
    /// The name in IR, without the dialect.
    pub name: String,
    /// The name of the generated struct.
    pub struct_name: String,
    /// Plain text. The first paragraph is the summary.
    pub doc: String,
    /// The interfaces whose checks the verifier adds.
    pub implements: Vec<Interface>,
    /// Inputs, then outputs. A position here is also the operand's argument number in the body.
    pub operands: Vec<Operand>,
    /// The attributes, as declared.
    pub attributes: Vec<Attribute>,
    /// The names of the symbols in shapes and subscripts.
    pub symbols: Vec<String>,
    /// The loops, outermost first. They are the dimensions of every subscript.
    pub loops: Vec<Loop>,
    /// Whether the op is elementwise at the rank of its first output. Such an op has no `loops`.
    pub any_rank: bool,
    /// What the declared shapes demand beyond what the subscripts do.
    pub size_rules: Vec<SizeRule>,
    /// The computation at one point of the loops.
    pub body: Body,
    /// Whether an `indexing_maps` attribute may replace the subscripts.
    pub overridable_maps: bool,
    /// Whether the verifier ends by calling a hand-written `verify` method.
    pub has_verifier: bool,
    /// Whether C++ MLIR expects hand-written canonicalizations. It changes nothing in Rust.
    pub has_canonicalizer: bool,
    /// Uses of the op, with their results.
    pub examples: Vec<Example>,
}

impl StructuredOp {
    /// The operands that come before the outputs.
    pub fn inputs(&self) -> &[Operand] {
        &self.operands[..self.operands.partition_point(|operand| operand.role != Role::Output)]
    }

    /// The operands that the op writes.
    pub fn outputs(&self) -> &[Operand] {
        &self.operands[self.inputs().len()..]
    }
}

/// A family of ops that transforms can recognize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// A sum of products of two inputs.
    Contraction,
    /// A window that slides over the first input.
    Convolution,
    /// One scalar stored everywhere.
    Fill,
}

impl Interface {
    pub(crate) const ALL: [Self; 3] = [Self::Contraction, Self::Convolution, Self::Fill];

    /// The name in the short notations.
    pub fn name(self) -> &'static str {
        match self {
            Self::Contraction => "contraction",
            Self::Convolution => "convolution",
            Self::Fill => "fill",
        }
    }

    /// The name in MLIR.
    pub(crate) fn mlir_name(self) -> String {
        format!("Linalg{self:?}OpInterface")
    }
}

/// An input or an output.
#[derive(Clone, Debug, PartialEq)]
pub struct Operand {
    /// The name in the spec.
    pub name: String,
    /// How the op uses it.
    pub role: Role,
    /// Its type variable. This is a label: operands that share one may differ in type.
    pub type_var: String,
    /// What the verifier demands of the element type.
    pub bound: Option<Bound>,
    /// A size over the op's symbols for each subscript, for docs and messages.
    pub shape: Vec<AffineExpr>,
    /// The results of its indexing map. Every symbol in them is bound by an attribute.
    pub subscripts: Vec<AffineExpr>,
}

/// How an op uses an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A tensor or buffer that is read, or that only gives loops their extents.
    Input,
    /// An input that holds one value.
    Scalar,
    /// A tensor or buffer that is written.
    Output,
}

/// One loop of the nest.
#[derive(Clone, Debug, PartialEq)]
pub struct Loop {
    /// The name in the spec.
    pub name: String,
    /// Whether several of its iterations may write one element.
    pub is_reduction: bool,
}

/// A demand on the size of a dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeRule {
    /// The shape gives a number.
    Exactly(Axis, i64),
    /// The shapes give one symbol to dimensions that no loop ties together.
    Same(Axis, Axis),
}

/// One dimension of one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// A position in the op's operands.
    pub operand: usize,
    /// A position in the operand's shape.
    pub dimension: usize,
}

/// An inherent attribute.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    /// The name in IR.
    pub name: String,
    /// What it holds.
    pub kind: AttributeKind,
}

/// What an attribute holds.
#[derive(Clone, Debug, PartialEq)]
pub enum AttributeKind {
    /// Numbers, such as strides.
    Numbers(Numbers),
    /// A function that the op's user picks, of the same kind as this default.
    Function(Function),
}

/// An attribute of numbers. OpDSL has only fixed-length lists of `i64` with a default.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    /// `i32`, `i64` or `f32`.
    pub element: ScalarType,
    /// How many there are.
    pub layout: Layout,
    /// The symbol that each element gives its value to, row by row. Empty when none can.
    pub binds: Vec<Option<usize>>,
    /// What leaving the attribute out means.
    pub presence: Presence,
}

impl Numbers {
    /// The default, if this is what OpDSL calls an index attribute.
    pub(crate) fn as_indices(&self) -> Option<&[i64]> {
        match (self.element, &self.layout, &self.presence) {
            (ScalarType::I64, Layout::Dense(sizes), Presence::Default(values))
                if sizes.len() == 1 =>
            {
                Some(values)
            }
            _ => None,
        }
    }
}

/// The type as a spec writes it: `i64`, `2x3xi32` or `f32[]`.
impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Layout::Dense(sizes) = &self.layout {
            sizes.iter().try_for_each(|size| write!(f, "{size}x"))?;
        }
        write!(f, "{}{}", self.element, if self.layout == Layout::List { "[]" } else { "" })
    }
}

/// How the numbers of an attribute are laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One number: `2 : i64`.
    Scalar,
    /// Dense elements of this shape: `dense<[1, 2]> : tensor<2xi64>`.
    Dense(Vec<usize>),
    /// An array of any length: `[1.0 : f32, 2.0 : f32]`.
    List,
}

impl Layout {
    /// How many numbers it holds, up to `usize::MAX`. A list has no fixed number.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Scalar => Some(1),
            Self::Dense(sizes) => Some(sizes.iter().copied().fold(1, usize::saturating_mul)),
            Self::List => None,
        }
    }
}

/// What leaving an attribute out means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It has these integers, row by row.
    Default(Vec<i64>),
    /// The op is invalid.
    Required,
    /// It has no value. Such an attribute is in no subscript.
    Optional,
}

/// One use of an op, with its results.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// A value for each operand.
    pub operands: Vec<Data>,
    /// The attributes that are given, by position.
    pub attributes: Vec<(usize, Setting)>,
    /// The final value of each output.
    pub expected: Vec<Data>,
}

/// A scalar or a tensor in an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    /// The element type.
    pub element: ScalarType,
    /// The sizes.
    pub shape: Vec<usize>,
    /// The elements, row by row.
    pub values: Vec<Number>,
}

/// The value of an attribute in an example.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// For [`AttributeKind::Numbers`].
    Numbers(Data),
    /// For [`AttributeKind::Function`].
    Function(Function),
}
