//! Taking an element or a smaller vector out of a vector, and putting one in.

use ods_ir::constraint::{AnyType, AnyVector, DenseI64Array, Index};
use ods_ir::{Builder, Context, Result, Type, Value, counted, ensure};
use ods_macros::op;

use super::{Axis, Vector, axes, element_type, part_of, vector_of};
use crate::mixed::{
    self, MixedIndex, MixedIndices, parse_dynamic_index_list, print_dynamic_index_list,
};
use crate::shaped::check_result;

/// The static position that gives an undefined result.
const POISON: i64 = -1;

/// The part of a vector at a position in its leading dimensions.
#[op(dialect = Vector, name = "extract", traits(Pure), verify,
     format = "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
               `:` type($result) `from` type($source)")]
pub struct ExtractOp {
    source: Operand<AnyVector>,
    dynamic_position: Vec<Operand<Index>>,
    static_position: Attr<DenseI64Array>,
    result: OpResult<AnyType>,
}

impl ExtractOp {
    /// Builds one, and works out its type.
    pub fn at(b: &mut Builder<'_>, source: Value, position: &[MixedIndex]) -> Result<Self> {
        let (values, constants) = mixed::split(position);
        let ty = part_at(b, source, &values, &constants)?;
        Self::build(b, ty, source, &values, &constants)
    }

    /// Where the part is.
    pub fn position(self, ctx: &Context) -> MixedIndices {
        mixed::join(self.dynamic_position(ctx), self.static_position(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        let (source, actual) = (self.source(ctx), self.result(ctx).ty(ctx));
        let part = part_at(ctx, source, self.dynamic_position(ctx), self.static_position(ctx))?;
        // A scalar and a vector of one element may stand for each other.
        let element = element_type(ctx, source);
        let single = [element, vector_of(ctx, &[Axis::UNIT], element)];
        if single.contains(&part) && single.contains(&actual) {
            return Ok(());
        }
        check_result(ctx, actual, part)
    }
}

/// A vector with the part at a position in its leading dimensions replaced.
#[op(dialect = Vector, name = "insert", traits(Pure, AllTypesMatch(dest, result)), verify,
     format = "$value `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
               `:` type($value) `into` type($dest)")]
pub struct InsertOp {
    value: Operand<AnyType>,
    dest: Operand<AnyVector>,
    dynamic_position: Vec<Operand<Index>>,
    static_position: Attr<DenseI64Array>,
    result: OpResult<AnyVector>,
}

impl InsertOp {
    /// Where the part goes.
    pub fn position(self, ctx: &Context) -> MixedIndices {
        mixed::join(self.dynamic_position(ctx), self.static_position(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        let (dest, actual) = (self.dest(ctx), self.value(ctx).ty(ctx));
        let part = part_at(ctx, dest, self.dynamic_position(ctx), self.static_position(ctx))?;
        ensure!(
            actual == part,
            "has room for '{}' at its position, not for '{}'",
            part.display(ctx),
            actual.display(ctx)
        );
        Ok(())
    }
}

/// Checks a position in a vector, and gives the type of what is there.
fn part_at(ctx: &Context, vector: Value, values: &[Value], constants: &[i64]) -> Result<Type> {
    let (axes, count) = (axes(ctx, vector), constants.len());
    mixed::verify("position", values, constants, count)?;
    ensure!(
        count <= axes.len(),
        "has {} for {}",
        counted(count, "position"),
        counted(axes.len(), "dimension")
    );
    for (index, axis) in mixed::join(values, constants).into_iter().zip(&axes) {
        if let MixedIndex::Static(index) = index {
            let size = axis.size.raw();
            ensure!(
                (POISON..size).contains(&index),
                "has the position {index} in a dimension of size {size}"
            );
        }
    }
    Ok(part_of(ctx, vector, &axes[count..]))
}
