//! Expressions as sums of terms: the canonical form, and the linear form.

use crate::fold::gcd;
use crate::{AffineExpr, BinaryOp};

/// `constant + coefficients[0] * d0 + coefficients[1] * d1 + …`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinearForm {
    /// One for each dimension.
    pub coefficients: Vec<i64>,
    /// The value where all dimensions are zero.
    pub constant: i64,
}

impl AffineExpr {
    /// Collects like terms and orders them as MLIR does: dimensions, symbols, quotients, number.
    /// An expression whose canonical form would overflow stays as it is.
    #[must_use]
    pub fn simplified(&self) -> Self {
        let Self::Binary(_) = self else { return self.clone() };
        let mut flattener = Flattener::default();
        let flat = flattener.flatten(self).and_then(|sum| flattener.rebuild(&sum));
        flat.unwrap_or_else(|| self.clone())
    }

    /// The coefficients over `dim_count` dimensions, unless a symbol or a division remains.
    pub fn linear_form(&self, dim_count: usize) -> Option<LinearForm> {
        let sum = Flattener::default().flatten(self)?;
        let mut coefficients = vec![0; dim_count];
        for (term, coefficient) in sum.terms {
            let Term::Dim(position) = term else { return None };
            *coefficients.get_mut(position)? = coefficient;
        }
        Some(LinearForm { coefficients, constant: sum.constant })
    }
}

/// Declared in the order in which terms are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Dim(usize),
    Symbol(usize),
    /// An index into [`Flattener::nonlinear`].
    Nonlinear(usize),
}

/// Sorted terms, none with a coefficient of zero.
#[derive(Clone, Default)]
struct Sum {
    terms: Vec<(Term, i64)>,
    constant: i64,
}

impl Sum {
    fn of(term: Term) -> Self {
        Self { terms: vec![(term, 1)], constant: 0 }
    }

    fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// `self + other * factor`
    fn plus(mut self, other: &Self, factor: i64) -> Option<Self> {
        for &(term, coefficient) in &other.terms {
            let scaled = coefficient.checked_mul(factor)?;
            match self.terms.binary_search_by_key(&term, |entry| entry.0) {
                Ok(at) => self.terms[at].1 = self.terms[at].1.checked_add(scaled)?,
                Err(at) => self.terms.insert(at, (term, scaled)),
            }
        }
        self.terms.retain(|entry| entry.1 != 0);
        self.constant = self.constant.checked_add(other.constant.checked_mul(factor)?)?;
        Some(self)
    }

    /// The fraction `self / divisor` in lowest terms. The divisor is positive.
    fn cancel(&self, divisor: i64) -> (Self, i64) {
        let numbers = self.terms.iter().map(|entry| entry.1).chain([self.constant]);
        let common = numbers.map(i64::unsigned_abs).fold(divisor.unsigned_abs(), gcd) as i64;
        let terms = self.terms.iter().map(|&(term, factor)| (term, factor / common)).collect();
        (Self { terms, constant: self.constant / common }, divisor / common)
    }
}

#[derive(Default)]
struct Flattener {
    /// Quotients and products with symbols, in the order in which they were met.
    nonlinear: Vec<AffineExpr>,
}

impl Flattener {
    fn flatten(&mut self, expr: &AffineExpr) -> Option<Sum> {
        match expr {
            AffineExpr::Dim(position) => Some(Sum::of(Term::Dim(*position))),
            AffineExpr::Symbol(position) => Some(Sum::of(Term::Symbol(*position))),
            AffineExpr::Constant(value) => Some(Sum { terms: Vec::new(), constant: *value }),
            AffineExpr::Binary(node) => {
                let (lhs, rhs) = (self.flatten(&node.lhs)?, self.flatten(&node.rhs)?);
                self.combine(node.op, lhs, &rhs)
            }
        }
    }

    fn combine(&mut self, op: BinaryOp, lhs: Sum, rhs: &Sum) -> Option<Sum> {
        match (op, rhs.as_constant()) {
            (BinaryOp::Add, _) => lhs.plus(rhs, 1),
            (BinaryOp::Mul, Some(factor)) => Sum::default().plus(&lhs, factor),
            (_, None) => self.opaque(op, &lhs, &self.rebuild(rhs)?),
            (_, Some(..=0)) => None,
            (BinaryOp::Mod, Some(modulus)) => {
                let quotient = self.divide(BinaryOp::FloorDiv, &lhs, modulus)?;
                lhs.plus(&quotient, -modulus)
            }
            (_, Some(divisor)) => self.divide(op, &lhs, divisor),
        }
    }

    fn divide(&mut self, op: BinaryOp, lhs: &Sum, divisor: i64) -> Option<Sum> {
        match lhs.cancel(divisor) {
            (quotient, 1) => Some(quotient),
            (dividend, divisor) => self.opaque(op, &dividend, &divisor.into()),
        }
    }

    /// `lhs op rhs` as one term.
    fn opaque(&mut self, op: BinaryOp, lhs: &Sum, rhs: &AffineExpr) -> Option<Sum> {
        let expr = AffineExpr::binary(op, &self.rebuild(lhs)?, rhs).ok()?;
        let known = self.nonlinear.iter().position(|other| *other == expr);
        Some(Sum::of(Term::Nonlinear(known.unwrap_or_else(|| {
            self.nonlinear.push(expr);
            self.nonlinear.len() - 1
        }))))
    }

    fn rebuild(&self, sum: &Sum) -> Option<AffineExpr> {
        let mut total = AffineExpr::Constant(0);
        for &(term, coefficient) in &sum.terms {
            let expr = match term {
                Term::Dim(position) => AffineExpr::Dim(position),
                Term::Symbol(position) => AffineExpr::Symbol(position),
                Term::Nonlinear(index) => self.nonlinear[index].clone(),
            };
            total = (total + (expr * coefficient).ok()?).ok()?;
        }
        (total + sum.constant).ok()
    }
}
