//! The constant description of a named op. Generators write it, and this module's siblings read it.

use ods_affine::BinaryOp;
use ods_ir::{Attr, Context, DialectDef, Op, Result, Type};

use crate::{BinaryFn, Comparison, Family, IteratorType, TernaryFn, TypeFn, UnaryFn};

/// A kind of named op: a loop nest, the elements that it visits, and what it computes from them.
#[derive(Clone, Copy)]
pub struct NamedOp {
    /// The dialect that it belongs to.
    pub dialect: &'static DialectDef,
    /// Its name after the dialect's.
    pub mnemonic: &'static str,
    /// One line that says what it does.
    pub summary: &'static str,
    /// The families whose checks the verifier adds.
    pub families: &'static [Family],
    /// Inputs, then outputs.
    pub operands: &'static [Operand],
    /// Its attributes, apart from `indexing_maps`. A position here is the attribute's slot.
    pub attributes: &'static [Attribute],
    /// The name and type of each loop, outermost first.
    pub loops: &'static [(&'static str, IteratorType)],
    /// Whether it is elementwise at the rank of its first output. Such an op has no `loops`.
    pub any_rank: bool,
    /// What the declared shapes demand beyond what the subscripts do.
    pub size_rules: &'static [SizeRule],
    /// The computation at one point of the loops. A step reads only operands and earlier steps.
    pub steps: &'static [Step],
    /// What is stored in each output.
    pub yields: &'static [Scalar],
    /// If an `indexing_maps` attribute may replace the subscripts, a call of
    /// [`default_maps`](super::default_maps). That attribute's slot follows those of `attributes`.
    pub default_maps: Option<fn(&Context) -> Attr>,
    /// A hand-written check, which runs last.
    pub verify: Option<fn(&Context, Op) -> Result>,
}

impl NamedOp {
    /// An op with nothing but a name; the base for `..` in a description.
    pub const fn new(
        dialect: &'static DialectDef,
        mnemonic: &'static str,
        summary: &'static str,
    ) -> Self {
        Self {
            dialect,
            mnemonic,
            summary,
            families: &[],
            operands: &[],
            attributes: &[],
            loops: &[],
            any_rank: false,
            size_rules: &[],
            steps: &[],
            yields: &[],
            default_maps: None,
            verify: None,
        }
    }

    /// The number of operands before the outputs.
    pub(crate) fn input_count(&self) -> usize {
        self.operands.len() - self.yields.len()
    }
}

/// An input or an output.
#[derive(Clone, Copy)]
pub struct Operand {
    pub(crate) name: &'static str,
    pub(crate) is_scalar: bool,
    pub(crate) sizes: &'static [&'static str],
    pub(crate) subscripts: &'static [Subscript],
    pub(crate) bound: Option<Bound>,
}

impl Operand {
    /// A tensor or buffer. `sizes` is for messages: what the spec calls each dimension, or nothing.
    pub const fn shaped(
        name: &'static str,
        sizes: &'static [&'static str],
        subscripts: &'static [Subscript],
    ) -> Self {
        Self { name, is_scalar: false, sizes, subscripts, bound: None }
    }

    /// An input that holds one value.
    pub const fn scalar(name: &'static str) -> Self {
        Self { is_scalar: true, ..Self::shaped(name, &[], &[]) }
    }

    /// The operand with a demand on its element type.
    pub const fn bounded(self, bound: Bound) -> Self {
        Self { bound: Some(bound), ..self }
    }
}

/// What the verifier demands of an operand's element type.
#[derive(Clone, Copy)]
pub enum Bound {
    /// Any floating-point type.
    Float,
    /// Any integer type.
    Integer,
    /// This type.
    Exactly(Element),
}

/// An element type, as far as a spec can know it.
#[derive(Clone, Copy)]
pub enum Element {
    /// That of the operand at this position.
    Of(usize),
    /// The signless integer of this width.
    Integer(u32),
    /// One of the constants of [`Type`].
    Fixed(Type),
}

/// One result of an operand's indexing map.
#[derive(Clone, Copy)]
pub enum Subscript {
    /// The counter of the loop at this position.
    Loop(usize),
    /// A number.
    Number(i64),
    /// A number of an attribute: its slot, then the position in it, row by row.
    Setting(usize, usize),
    /// Short for `Loop(a) * Setting(0, n) + Loop(b) * Setting(1, n)`, given as `(a, b, n)`: the
    /// sliding window of an op whose first two attributes are its strides and dilations.
    Window(usize, usize, usize),
    /// An affine operator.
    Binary(BinaryOp, &'static Subscript, &'static Subscript),
}

/// A demand on the size of a dimension, which is given as `(operand, dimension)`.
#[derive(Clone, Copy)]
pub enum SizeRule {
    /// It has this size.
    Exactly((usize, usize), i64),
    /// The two have one size.
    Same((usize, usize), (usize, usize)),
}

/// An inherent attribute, with its name.
#[derive(Clone, Copy)]
pub enum Attribute {
    /// `i64` elements with these defaults, as in `dense<[1, 2]> : tensor<2xi64>`.
    Indices(&'static str, &'static [i64]),
    /// Any other numbers, of type `i32`, `i64` or `f32`.
    Numbers(&'static str, Type, Layout, Absence),
    /// A function of one value, with its default.
    Unary(&'static str, UnaryFn),
    /// A function of two values, with its default.
    Binary(&'static str, BinaryFn),
    /// A function of three values, with its default.
    Ternary(&'static str, TernaryFn),
    /// A conversion, with its default.
    Cast(&'static str, TypeFn),
}

/// How the numbers of an attribute are laid out.
#[derive(Clone, Copy)]
pub enum Layout {
    /// One number: `2 : i64`.
    Single,
    /// Dense elements of this shape.
    Dense(&'static [i64]),
    /// An array of any length: `[1.0 : f32, 2.0 : f32]`.
    List,
}

/// What leaving an attribute out means.
#[derive(Clone, Copy)]
pub enum Absence {
    /// It has these integers, row by row.
    Default(&'static [i64]),
    /// The op is invalid.
    Invalid,
    /// It has no value. Such an attribute is in no subscript.
    NoValue,
}

/// A value in the body.
#[derive(Clone, Copy)]
pub enum Scalar {
    /// The current element of the operand at this position.
    Arg(usize),
    /// The result of the step at this position.
    Step(usize),
}

/// The function that a step applies.
#[derive(Clone, Copy)]
pub enum Callee<F> {
    /// Always this one.
    Fixed(F),
    /// The value of the attribute in this slot.
    Chosen(usize),
}

/// One computation in the body.
#[derive(Clone, Copy)]
pub enum Step {
    /// A whole number, in an integer or a float type.
    Integer(i64, Element),
    /// A number in a float type.
    Float(f64, Element),
    /// The counter of the loop at this position, an `index`.
    Index(usize),
    /// A function of one float.
    Unary(Callee<UnaryFn>, Scalar),
    /// A function of two values of one type.
    Binary(Callee<BinaryFn>, Scalar, Scalar),
    /// A function of an `i1` and two values of one type.
    Ternary(Callee<TernaryFn>, Scalar, Scalar, Scalar),
    /// A conversion to the given type.
    Cast(Callee<TypeFn>, Element, Scalar),
    /// A comparison of two values of one type, giving an `i1`.
    Compare(Comparison, Scalar, Scalar),
}
