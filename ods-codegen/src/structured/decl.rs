//! A structured op as its author wrote it: names unresolved, and every part with its place.

use ods_affine::AffineExpr;

use super::model::{Comparison, FunctionKind, Layout, Number, Role, ScalarType};
use super::{Span, Spanned};

/// A name as it was written.
pub type Name = Spanned<String>;

/// Where a declaration comes from. This decides what its shapes and types promise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// Short YAML or `#[structured_op]`. Shapes must agree with subscripts, and are enforced.
    #[default]
    Short,
    /// OpDSL YAML. A shape that disagrees is a warning.
    OpDsl,
    /// A `.tc` file. Shapes are remarks.
    Tc,
}

/// One op.
#[derive(Clone, Debug, Default)]
pub struct OpDecl {
    /// Where it comes from.
    pub notation: Notation,
    /// The name in IR.
    pub name: Name,
    /// The struct's name, unless it follows from `name`.
    pub struct_name: Option<Name>,
    /// Plain text.
    pub doc: String,
    /// Interface names.
    pub implements: Vec<Name>,
    /// Inputs, then outputs.
    pub operands: Vec<OperandDecl>,
    /// The attributes.
    pub attributes: Vec<AttributeDecl>,
    /// Type variables, each with the name of its bound.
    pub bounds: Vec<(Name, Name)>,
    /// The symbols that a [`Formula::Parsed`] counts.
    pub symbols: Vec<String>,
    /// The loops, outermost first, unless the body's order is meant.
    pub loops: Option<Vec<Name>>,
    /// The reduction loops, unless they follow from the outputs. A `.tc` file's are added to those.
    pub reductions: Option<Vec<Name>>,
    /// The statements, or `None` if the front end has reported why it cannot read them.
    pub body: Option<Spanned<Vec<Statement>>>,
    /// Where the op asks for overridable maps.
    pub overridable_maps: Option<Span>,
    /// Whether it has a hand-written `verify` method.
    pub has_verifier: bool,
    /// Whether it has hand-written canonicalizations in C++.
    pub has_canonicalizer: bool,
    /// Uses of the op.
    pub examples: Vec<Spanned<ExampleDecl>>,
}

/// An input or an output.
#[derive(Clone, Debug)]
pub struct OperandDecl {
    /// The name in the body.
    pub name: Name,
    /// The name everywhere else, if Rust cannot spell it.
    pub public_name: Option<Name>,
    /// How the op uses it.
    pub role: Role,
    /// A type variable, or a type such as `i32`.
    pub element: Name,
    /// Its sizes.
    pub shape: Spanned<Shape>,
}

/// The declared sizes of an operand.
#[derive(Clone, Debug)]
pub enum Shape {
    /// There are none: a scalar, or an OpDSL operand without `shape_map`.
    Unstated,
    /// `[*]`
    AnyRank,
    /// One for each dimension. The name `_` stands for a size of its own.
    Sizes(Vec<Formula>),
}

/// An affine expression.
#[derive(Clone, Debug)]
pub enum Formula {
    /// Text, whose names are still to be sorted into loops and symbols.
    Text(Spanned<String>),
    /// Over the positions of [`OpDecl::loops`] and [`OpDecl::symbols`].
    Parsed(Spanned<AffineExpr>),
    /// The front end has reported why it cannot be read. Checks that would need it are skipped.
    Faulty(Span),
}

impl Formula {
    pub(crate) fn span(&self) -> Span {
        match self {
            Self::Text(text) => text.span,
            Self::Parsed(expr) => expr.span,
            Self::Faulty(span) => *span,
        }
    }
}

/// An attribute.
#[derive(Clone, Debug)]
pub struct AttributeDecl {
    /// The name in the body.
    pub name: Name,
    /// The name everywhere else, if Rust cannot spell it.
    pub public_name: Option<Name>,
    /// What it holds.
    pub kind: AttributeDeclKind,
}

/// What an attribute holds.
#[derive(Clone, Debug)]
pub enum AttributeDeclKind {
    /// Numbers.
    Numbers(NumbersDecl),
    /// A function: its kind, unless that follows from the default, and the default's name.
    Function(Option<FunctionKind>, Name),
}

/// An attribute of numbers.
#[derive(Clone, Debug, Default)]
pub struct NumbersDecl {
    /// The type, unless it is one `i64` for each entry of `binds`.
    pub ty: Option<Spanned<(Layout, ScalarType)>>,
    /// A symbol for each element, or `_`. It may be empty if there is a type.
    pub binds: Vec<Name>,
    /// The default: an integer, or lists of them.
    pub default: Option<Spanned<Literal>>,
    /// Whether it may be left out though it has no default.
    pub optional: bool,
}

/// A line of a body.
#[derive(Clone, Debug)]
pub enum Statement {
    /// `let name = value`
    Let(Name, Expr),
    /// `O[i] = value`
    Assign(Access, Expr),
    /// `extents(K[kh, kw])`: subscripts of an operand, which need not be read.
    Extents(Access),
}

/// A name, with or without subscripts.
#[derive(Clone, Debug)]
pub struct Access {
    /// An operand, or a name that `let` gave.
    pub name: Name,
    /// What is in the brackets.
    pub subscripts: Option<Spanned<Vec<Formula>>>,
}

impl Access {
    /// A name without subscripts, as an expression.
    pub fn bare(name: Name) -> Expr {
        name.span.with(ExprKind::Access(Self { name, subscripts: None }))
    }
}

/// A scalar expression. Front ends keep it within [`MAX_NESTING`](super::limits::MAX_NESTING).
pub type Expr = Spanned<ExprKind>;

/// The forms of a scalar expression.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// An operand's element, a name that `let` gave, or the type in a cast.
    Access(Access),
    /// A literal. Without a type, it takes that of the values around it.
    Number(Number, Option<ScalarType>),
    /// `index(i)`
    Index(Name),
    /// A call or an arithmetic operator.
    Call(Call),
    /// A comparison.
    Compare(Comparison, Box<[Expr; 2]>),
    /// The front end has reported why it cannot be read.
    Faulty,
}

/// A call.
#[derive(Clone, Debug)]
pub struct Call {
    /// What is called.
    pub name: Name,
    /// Where to look for `name`.
    pub namespace: Namespace,
    /// The kind that the author says it has.
    pub kind: Option<FunctionKind>,
    /// The arguments. A cast's first is its type.
    pub arguments: Vec<Expr>,
}

/// Where the name in a call is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    /// Among attributes, then functions and their short names.
    Any,
    /// Among functions.
    Functions,
    /// Among attributes.
    Attributes,
}

/// One use of an op.
#[derive(Clone, Debug, Default)]
pub struct ExampleDecl {
    /// Type variables with their types. The others are `f32`, or `i32` if bound to integers.
    pub types: Vec<(Name, Name)>,
    /// Operands and attributes. An output that is left out starts as zeros.
    pub given: Vec<(Name, Spanned<Literal>)>,
    /// The outputs afterwards.
    pub expect: Vec<(Name, Spanned<Literal>)>,
}

/// A value in an example, or a default.
#[derive(Clone, Debug)]
pub enum Literal {
    /// A number.
    Number(Number),
    /// A function, `true`, `false`, `inf`, `-inf` or `nan`.
    Word(String),
    /// One more dimension.
    List(Vec<Spanned<Literal>>),
}
