//! The least and greatest value of an expression over a box.

use crate::{AffineExpr, BinaryOp};

/// Bounds on the values of an expression, both inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueRange {
    /// No value is smaller.
    pub min: i64,
    /// No value is greater.
    pub max: i64,
    /// Both bounds are reached. A verifier may only reject on an exact range.
    pub exact: bool,
}

/// A range, with what is needed to tell whether the next operator keeps it exact.
struct Interval {
    range: ValueRange,
    /// Every number between the bounds is reached.
    dense: bool,
    /// The dimensions that vary, by position modulo 128.
    dims: u128,
}

type DimBounds<'a> = &'a dyn Fn(usize) -> Option<(i64, i64)>;

impl AffineExpr {
    /// The range of values when each dimension stays within the inclusive `(min, max)` that
    /// `bounds` gives for its position.
    ///
    /// `None` if the value depends on a symbol or an unbounded dimension, or overflows.
    ///
    /// ```
    /// # use ods_affine::{AffineMap, ValueRange};
    /// let map: AffineMap = "(i, k) -> (i * 2 - k)".parse()?;
    /// let range = map.results()[0].range(&|dim| Some([(0, 9), (0, 2)][dim]));
    /// assert_eq!(range, Some(ValueRange { min: -2, max: 18, exact: true }));
    /// # Ok::<(), ods_affine::ParseError>(())
    /// ```
    pub fn range(&self, bounds: DimBounds<'_>) -> Option<ValueRange> {
        let direct = interval(self, bounds).map(|interval| interval.range);
        if direct.is_some_and(|range| range.exact) {
            return direct;
        }
        // A dimension that occurs twice may occur once, or not at all, among collected terms.
        let collected = interval(&self.simplified(), bounds).map(|interval| interval.range);
        collected.filter(|range| range.exact).or(direct).or(collected)
    }
}

fn interval(expr: &AffineExpr, bounds: DimBounds<'_>) -> Option<Interval> {
    let ((min, max), dims) = match expr {
        AffineExpr::Dim(position) => (bounds(*position)?, 1 << (position % 128)),
        AffineExpr::Constant(value) => ((*value, *value), 0),
        AffineExpr::Symbol(_) => return None,
        AffineExpr::Binary(node) => {
            return combine(node.op, interval(&node.lhs, bounds)?, &interval(&node.rhs, bounds)?);
        }
    };
    let dims = if min == max { 0 } else { dims };
    Some(Interval { range: ValueRange { min, max, exact: true }, dense: true, dims })
}

fn combine(op: BinaryOp, lhs: Interval, rhs: &Interval) -> Option<Interval> {
    let (a, b) = (lhs.range, rhs.range);
    if op == BinaryOp::Add {
        let exact = a.exact && b.exact && lhs.dims & rhs.dims == 0;
        let range =
            ValueRange { min: op.apply(a.min, b.min)?, max: op.apply(a.max, b.max)?, exact };
        let dense = exact && lhs.dense && rhs.dense;
        return Some(Interval { range, dense, dims: lhs.dims | rhs.dims });
    }
    let number = (b.min == b.max).then_some(b.min)?;
    let (first, last) = (op.apply(a.min, number)?, op.apply(a.max, number)?);
    let range = if op == BinaryOp::Mod && a.min.div_euclid(number) != a.max.div_euclid(number) {
        ValueRange { min: 0, max: number - 1, exact: lhs.dense }
    } else {
        ValueRange { min: first.min(last), max: first.max(last), exact: a.exact }
    };
    let keeps_neighbours = match op {
        BinaryOp::Mul => number.unsigned_abs() <= 1 || first == last,
        BinaryOp::Mod => range.max.abs_diff(range.min) <= a.max.abs_diff(a.min),
        _ => true,
    };
    Some(Interval { range, dense: lhs.dense && keeps_neighbours, ..lhs })
}
