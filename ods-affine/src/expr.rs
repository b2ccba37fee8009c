//! The expression tree, its limits and the walks over it.

use std::sync::Arc;
use std::{fmt, ops};

use crate::fold;

/// How deep an expression may nest. A sum of `n` terms is `n - 1` deep.
pub const MAX_DEPTH: usize = 256;

/// How many operators an expression may have, counting a shared part at each use.
pub const MAX_NODES: usize = 8192;

/// An expression would outgrow [`MAX_DEPTH`] or [`MAX_NODES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooComplex;

impl fmt::Display for TooComplex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "affine expression exceeds the limit of {MAX_DEPTH} levels of nesting or {MAX_NODES} operators"
        )
    }
}

impl std::error::Error for TooComplex {}

/// The result of building an expression.
pub type Result<T, E = TooComplex> = std::result::Result<T, E>;

/// An integer expression over dimensions and symbols. Leaves do not allocate.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum AffineExpr {
    /// The dimension at this position.
    Dim(usize),
    /// The symbol at this position.
    Symbol(usize),
    /// A number.
    Constant(i64),
    /// An operator with its operands. `a - b` is `a + b * -1`.
    Binary(Arc<Binary>),
}

/// An operator of an affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`: the remainder of `floordiv`, by a positive number.
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

impl BinaryOp {
    /// The operator on numbers. `None` on overflow, division by zero or a modulus below one.
    pub fn apply(self, lhs: i64, rhs: i64) -> Option<i64> {
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
            Self::FloorDiv | Self::CeilDiv => {
                let truncated = lhs.checked_div(rhs)?;
                let (inexact, negative) = (lhs % rhs != 0, (lhs < 0) != (rhs < 0));
                Some(match self {
                    Self::FloorDiv => truncated - i64::from(inexact && negative),
                    _ => truncated + i64::from(inexact && !negative),
                })
            }
        }
    }

    /// How the operator is written.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }
}

/// An inner node of an [`AffineExpr`], made by [`AffineExpr::binary`].
#[derive(PartialEq, Eq, Hash)]
pub struct Binary {
    // First, so that most comparisons of different trees end at once.
    nodes: usize,
    depth: usize,
    has_dims: bool,
    known_divisor: u64,
    /// The operator.
    pub op: BinaryOp,
    /// The left operand.
    pub lhs: AffineExpr,
    /// The right operand.
    pub rhs: AffineExpr,
}

impl AffineExpr {
    /// `lhs op rhs`, with the local simplifications that MLIR makes when it builds one.
    pub fn binary(op: BinaryOp, lhs: &Self, rhs: &Self) -> Result<Self> {
        if let Some(simpler) = fold::binary(op, lhs, rhs)? {
            return Ok(simpler);
        }
        let commutes = matches!(op, BinaryOp::Add | BinaryOp::Mul);
        let out_of_order = match (lhs, rhs) {
            (Self::Dim(a), Self::Dim(b)) | (Self::Symbol(a), Self::Symbol(b)) => a > b,
            _ => false,
        };
        let (lhs, rhs) = if commutes && out_of_order { (rhs, lhs) } else { (lhs, rhs) };

        let ((lhs_nodes, lhs_depth), (rhs_nodes, rhs_depth)) = (lhs.extent(), rhs.extent());
        let (nodes, depth) = (lhs_nodes + rhs_nodes + 1, lhs_depth.max(rhs_depth) + 1);
        if nodes > MAX_NODES || depth > MAX_DEPTH {
            return Err(TooComplex);
        }
        Ok(Self::Binary(Arc::new(Binary {
            nodes,
            depth,
            has_dims: lhs.has_dims() || rhs.has_dims(),
            known_divisor: fold::known_divisor(op, lhs, rhs),
            op,
            lhs: lhs.clone(),
            rhs: rhs.clone(),
        })))
    }

    /// `self floordiv divisor`
    pub fn floor_div(&self, divisor: impl Into<Self>) -> Result<Self> {
        Self::binary(BinaryOp::FloorDiv, self, &divisor.into())
    }

    /// `self ceildiv divisor`
    pub fn ceil_div(&self, divisor: impl Into<Self>) -> Result<Self> {
        Self::binary(BinaryOp::CeilDiv, self, &divisor.into())
    }

    /// The position, if this is a lone dimension.
    pub fn as_dim(&self) -> Option<usize> {
        if let Self::Dim(position) = self { Some(*position) } else { None }
    }

    /// The value, if this is a number.
    pub fn as_constant(&self) -> Option<i64> {
        if let Self::Constant(value) = self { Some(*value) } else { None }
    }

    /// The operands, if the outermost operator is `op`.
    pub fn operands_of(&self, op: BinaryOp) -> Option<(&Self, &Self)> {
        match self {
            Self::Binary(node) if node.op == op => Some((&node.lhs, &node.rhs)),
            _ => None,
        }
    }

    /// The left operand and the number, if this is `something op number`.
    pub(crate) fn by_constant(&self, op: BinaryOp) -> Option<(&Self, i64)> {
        let (lhs, rhs) = self.operands_of(op)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// Whether any dimension occurs.
    pub fn has_dims(&self) -> bool {
        match self {
            Self::Dim(_) => true,
            Self::Binary(node) => node.has_dims,
            Self::Symbol(_) | Self::Constant(_) => false,
        }
    }

    /// Whether the dimension at `position` occurs.
    pub fn uses_dim(&self, position: usize) -> bool {
        match self {
            Self::Binary(node) => node.lhs.uses_dim(position) || node.rhs.uses_dim(position),
            leaf => leaf.as_dim() == Some(position),
        }
    }

    /// Calls `visit` on each dimension, symbol and number, from left to right.
    pub fn for_each_leaf(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::Binary(node) => {
                node.lhs.for_each_leaf(visit);
                node.rhs.for_each_leaf(visit);
            }
            leaf => visit(leaf),
        }
    }

    /// Puts `dims[i]` for dimension `i` and `symbols[i]` for symbol `i`, all at once.
    /// Positions past the end of a slice stay as they are.
    pub fn substitute(&self, dims: &[Self], symbols: &[Self]) -> Result<Self> {
        match self {
            Self::Dim(position) => Ok(dims.get(*position).unwrap_or(self).clone()),
            Self::Symbol(position) => Ok(symbols.get(*position).unwrap_or(self).clone()),
            Self::Constant(_) => Ok(self.clone()),
            Self::Binary(node) => {
                let lhs = node.lhs.substitute(dims, symbols)?;
                Self::binary(node.op, &lhs, &node.rhs.substitute(dims, symbols)?)
            }
        }
    }

    /// The value at a point. `None` if a position has no value or [`BinaryOp::apply`] fails.
    pub fn evaluate(&self, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        match self {
            Self::Dim(position) => dims.get(*position).copied(),
            Self::Symbol(position) => symbols.get(*position).copied(),
            Self::Constant(value) => Some(*value),
            Self::Binary(node) => {
                node.op.apply(node.lhs.evaluate(dims, symbols)?, node.rhs.evaluate(dims, symbols)?)
            }
        }
    }

    /// A number that divides every value of the expression.
    pub(crate) fn known_divisor(&self) -> u64 {
        match self {
            Self::Constant(value) => value.unsigned_abs(),
            Self::Binary(node) => node.known_divisor,
            Self::Dim(_) | Self::Symbol(_) => 1,
        }
    }

    /// How many operators it has, counting a shared part at each use.
    pub fn operator_count(&self) -> usize {
        self.extent().0
    }

    /// The number of operators, and their depth.
    fn extent(&self) -> (usize, usize) {
        if let Self::Binary(node) = self { (node.nodes, node.depth) } else { (0, 0) }
    }
}

impl From<i64> for AffineExpr {
    fn from(value: i64) -> Self {
        Self::Constant(value)
    }
}

impl From<&AffineExpr> for AffineExpr {
    fn from(expr: &AffineExpr) -> Self {
        expr.clone()
    }
}

macro_rules! operators {
    ($owner:ty) => {
        operators!($owner: Add add, Mul mul, Rem rem => Add, Mul, Mod);

        impl<R: Into<AffineExpr>> ops::Sub<R> for $owner {
            type Output = Result<AffineExpr>;
            fn sub(self, rhs: R) -> Self::Output {
                ops::Add::add(self, (-rhs.into())?)
            }
        }

        impl ops::Neg for $owner {
            type Output = Result<AffineExpr>;
            fn neg(self) -> Self::Output {
                ops::Mul::mul(self, -1)
            }
        }
    };
    ($owner:ty: $($name:ident $method:ident),* => $($op:ident),*) => {$(
        impl<R: Into<AffineExpr>> ops::$name<R> for $owner {
            type Output = Result<AffineExpr>;
            fn $method(self, rhs: R) -> Self::Output {
                AffineExpr::binary(BinaryOp::$op, &self, &rhs.into())
            }
        }
    )*};
}

operators!(AffineExpr);
operators!(&AffineExpr);
