//! Indices that are each a constant or a value, as in `[%a, 4]`.
//!
//! An op stores such a list as an `array<i64>` with a mark in the place of each value, and the
//! values as a group of operands. Its format says `custom<DynamicIndexList>($values, $constants)`.

use ods_ir::{
    Attr, Builder, Context, Dim, Dims, Folded, OpParser, OpPrinter, OperandNames, Result,
    TokenKind, Value, ValueList, counted, ensure,
};
use smallvec::SmallVec;

use crate::arith::ConstantOp;

/// An index that is known when the IR is built, or only when it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MixedIndex {
    /// A constant.
    Static(i64),
    /// A value of type `index`.
    Dynamic(Value),
}

/// A short list of indices.
pub type MixedIndices = SmallVec<[MixedIndex; 6]>;

/// The attribute's half of a list of indices.
pub type StaticIndices = SmallVec<[i64; 6]>;

const MARK: i64 = Dim::DYNAMIC.raw();

impl From<i64> for MixedIndex {
    fn from(value: i64) -> Self {
        Self::Static(value)
    }
}

impl From<Value> for MixedIndex {
    fn from(value: Value) -> Self {
        Self::Dynamic(value)
    }
}

impl MixedIndex {
    /// The dimension that a type has for it: `?` for any value.
    pub fn dim(self) -> Dim {
        match self {
            Self::Static(value) => Dim::fixed(value),
            Self::Dynamic(_) => Dim::DYNAMIC,
        }
    }

    /// The number, if it is static or the result of a constant op.
    pub fn constant(self, ctx: &Context) -> Option<i64> {
        match self {
            Self::Static(value) => Some(value),
            Self::Dynamic(value) => value.constant_integer(ctx),
        }
    }

    /// The same index, static if it is the result of a constant op.
    #[must_use]
    pub fn folded(self, ctx: &Context) -> Self {
        self.folded_if(ctx, |_| true)
    }

    /// As [`folded`](Self::folded), for the numbers that may be static.
    pub(crate) fn folded_if(self, ctx: &Context, is_allowed: fn(i64) -> bool) -> Self {
        let constant = self.constant(ctx).filter(|&value| value != MARK && is_allowed(value));
        constant.map_or(self, Self::Static)
    }

    /// The index as a value. A static one becomes a constant op.
    pub fn to_value(self, b: &mut Builder<'_>) -> Result<Value> {
        match self {
            Self::Static(value) => ConstantOp::index(b, value),
            Self::Dynamic(value) => Ok(value),
        }
    }

    pub(crate) fn to_folded(self, ctx: &Context) -> Folded {
        match self {
            Self::Static(value) => Folded::Constant(ctx.index_attr(value)),
            Self::Dynamic(value) => Folded::Value(value),
        }
    }
}

/// The list that an op's operands and attribute stand for.
pub fn join(values: &[Value], constants: &[i64]) -> MixedIndices {
    let mut values = values.iter().copied();
    let index = |&constant: &i64| match constant {
        MARK => values.next().map(MixedIndex::Dynamic),
        _ => Some(MixedIndex::Static(constant)),
    };
    constants.iter().filter_map(index).collect()
}

/// The sizes of a shape, given a value for each `?`.
pub fn join_shape(values: &[Value], shape: &[Dim]) -> MixedIndices {
    join(values, &shape.iter().map(|dim| dim.raw()).collect::<StaticIndices>())
}

/// The operands and the attribute that store a list.
pub fn split(indices: &[MixedIndex]) -> (ValueList, StaticIndices) {
    let value = |index: &MixedIndex| match *index {
        MixedIndex::Static(_) => None,
        MixedIndex::Dynamic(value) => Some(value),
    };
    let constants = indices.iter().map(|index| index.dim().raw());
    (indices.iter().filter_map(value).collect(), constants.collect())
}

/// The shape that has these sizes.
pub fn shape(sizes: &[MixedIndex]) -> Dims {
    sizes.iter().map(|size| size.dim()).collect()
}

/// Checks that a stored list has `length` entries and a value for each mark. `what` names one.
pub fn verify(what: &str, values: &[Value], constants: &[i64], length: usize) -> Result {
    ensure!(
        constants.len() == length,
        "needs {}, but has {}",
        counted(length, what),
        constants.len()
    );
    let marks = constants.iter().filter(|&&constant| constant == MARK).count();
    ensure!(
        marks == values.len(),
        "has {}, but {}",
        counted(marks, &format!("dynamic {what}")),
        counted(values.len(), "operand")
    );
    Ok(())
}

/// Reads `[%a, 4]`.
pub fn parse_dynamic_index_list(p: &mut OpParser<'_>) -> Result<(OperandNames, Attr)> {
    parse_between(p, TokenKind::LSquare, TokenKind::RSquare)
}

/// Reads indices with commas between them, in brackets of any kind.
pub fn parse_between(
    p: &mut OpParser<'_>,
    open: TokenKind,
    close: TokenKind,
) -> Result<(OperandNames, Attr)> {
    let (mut values, mut constants) = (OperandNames::new(), StaticIndices::new());
    p.expect(open)?;
    let mut has_more = !p.at(close);
    while has_more {
        if p.at_operand() {
            values.push(p.operand()?);
            constants.push(MARK);
        } else if p.at(TokenKind::Integer) || p.at(TokenKind::Minus) {
            constants.push(p.integer()?);
        } else {
            return Err(p.expected("a value or an integer"));
        }
        has_more = p.eat(TokenKind::Comma);
    }
    p.expect(close)?;
    Ok((values, p.ctx().i64_array_attr(&constants)))
}

/// Writes `[%a, 4]`.
pub fn print_dynamic_index_list(p: &mut OpPrinter<'_>, values: &[Value], constants: &[i64]) {
    p.str("[");
    print_indices(p, &join(values, constants));
    p.str("]");
}

/// Writes indices with commas between them.
pub fn print_indices(p: &mut OpPrinter<'_>, indices: &[MixedIndex]) {
    p.list(indices, |p, index| match *index {
        MixedIndex::Static(value) => p.integer(value),
        MixedIndex::Dynamic(value) => p.value(value),
    });
}
