//! Integer sets.

use crate::{AffineExpr, AffineMap};

/// `expr >= 0` or `expr == 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    /// What is compared with zero.
    pub expr: AffineExpr,
    /// Whether it has to be exactly zero.
    pub is_equality: bool,
}

/// The points that meet a list of constraints.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    exprs: AffineMap,
    equalities: Box<[bool]>,
}

impl IntegerSet {
    /// A set with these constraints. With none, it has `0 == 0`, as in MLIR.
    pub fn new(dim_count: usize, symbol_count: usize, mut constraints: Vec<Constraint>) -> Self {
        if constraints.is_empty() {
            constraints.push(Constraint { expr: 0.into(), is_equality: true });
        }
        let equalities = constraints.iter().map(|constraint| constraint.is_equality).collect();
        let exprs = constraints.into_iter().map(|constraint| constraint.expr);
        Self { exprs: AffineMap::new(dim_count, symbol_count, exprs), equalities }
    }

    /// How many dimensions the set has.
    pub fn dim_count(&self) -> usize {
        self.exprs.dim_count()
    }

    /// How many symbols the set takes.
    pub fn symbol_count(&self) -> usize {
        self.exprs.symbol_count()
    }

    /// The constraints, in order.
    pub fn constraints(&self) -> impl Iterator<Item = Constraint> {
        let pairs = self.exprs.results().iter().zip(&self.equalities);
        pairs.map(|(expr, &is_equality)| Constraint { expr: expr.clone(), is_equality })
    }
}
