//! MLIR's spelling of expressions, maps and sets.

use std::fmt::{self, Display, Formatter};

use crate::{AffineExpr, AffineMap, Binary, BinaryOp, IntegerSet};

/// The least number that can be written as a minus sign and digits.
const NEGATABLE: i64 = -i64::MAX;

/// Writes a dimension or a symbol.
type WriteLeaf<'a> = &'a dyn Fn(&AffineExpr, &mut Formatter<'_>) -> fmt::Result;

impl AffineExpr {
    /// Shows the expression with other names for `d0, d1, …` and `s0, s1, …`.
    /// Positions past the end of a slice keep the usual name.
    pub fn with_names(&self, dims: &[impl Display], symbols: &[impl Display]) -> impl Display {
        let leaf = move |leaf: &Self, f: &mut Formatter<'_>| match *leaf {
            Self::Dim(position) if position < dims.len() => dims[position].fmt(f),
            Self::Symbol(position) if position < symbols.len() => symbols[position].fmt(f),
            _ => leaf.fmt(f),
        };
        fmt::from_fn(move |f| Writer { f, leaf: &leaf }.expr(self))
    }
}

struct Writer<'a, 'f> {
    f: &'a mut Formatter<'f>,
    leaf: WriteLeaf<'a>,
}

impl Writer<'_, '_> {
    fn expr(&mut self, expr: &AffineExpr) -> fmt::Result {
        let AffineExpr::Binary(node) = expr else { return (self.leaf)(expr, self.f) };
        if node.op == BinaryOp::Add {
            return self.sum(node);
        }
        if let Some((negated, -1)) = expr.by_constant(BinaryOp::Mul) {
            self.f.write_str("-")?;
            return self.operand(negated);
        }
        self.operand(&node.lhs)?;
        write!(self.f, " {} ", node.op.spelling())?;
        self.operand(&node.rhs)
    }

    fn operand(&mut self, expr: &AffineExpr) -> fmt::Result {
        let AffineExpr::Binary(_) = expr else { return self.expr(expr) };
        self.f.write_str("(")?;
        self.expr(expr)?;
        self.f.write_str(")")
    }

    fn sum(&mut self, node: &Binary) -> fmt::Result {
        self.expr(&node.lhs)?;
        match (node.rhs.by_constant(BinaryOp::Mul), node.rhs.as_constant()) {
            (Some((term, -1)), _) => {
                self.f.write_str(" - ")?;
                let is_sum = term.operands_of(BinaryOp::Add).is_some();
                if is_sum { self.operand(term) } else { self.expr(term) }
            }
            (Some((term, factor @ NEGATABLE..0)), _) => {
                self.f.write_str(" - ")?;
                self.operand(term)?;
                write!(self.f, " * {}", factor.unsigned_abs())
            }
            (_, Some(number @ NEGATABLE..0)) => write!(self.f, " - {}", number.unsigned_abs()),
            _ => {
                self.f.write_str(" + ")?;
                self.expr(&node.rhs)
            }
        }
    }
}

impl Display for AffineExpr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dim(position) => write!(f, "d{position}"),
            Self::Symbol(position) => write!(f, "s{position}"),
            // MLIR writes the digits, which neither it nor we can read.
            Self::Constant(i64::MIN) => write!(f, "({NEGATABLE} - 1)"),
            Self::Constant(value) => write!(f, "{value}"),
            Self::Binary(_) => Writer { f, leaf: &|leaf, f| leaf.fmt(f) }.expr(self),
        }
    }
}

fn list(
    f: &mut Formatter<'_>,
    [open, close]: [&str; 2],
    items: impl Iterator<Item = impl Display>,
) -> fmt::Result {
    f.write_str(open)?;
    for (index, item) in items.enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
    }
    f.write_str(close)
}

fn inputs(f: &mut Formatter<'_>, dim_count: usize, symbol_count: usize) -> fmt::Result {
    list(f, ["(", ")"], (0..dim_count).map(AffineExpr::Dim))?;
    if symbol_count > 0 {
        list(f, ["[", "]"], (0..symbol_count).map(AffineExpr::Symbol))?;
    }
    Ok(())
}

impl Display for AffineMap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        inputs(f, self.dim_count(), self.symbol_count())?;
        list(f, [" -> (", ")"], self.results().iter())
    }
}

impl Display for IntegerSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        inputs(f, self.dim_count(), self.symbol_count())?;
        let constraints = self.constraints().map(|constraint| {
            let relation = if constraint.is_equality { "==" } else { ">=" };
            fmt::from_fn(move |f| write!(f, "{} {relation} 0", constraint.expr))
        });
        list(f, [" : (", ")"], constraints)
    }
}

macro_rules! debug_as_display {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_display!(AffineExpr, AffineMap, IntegerSet);
