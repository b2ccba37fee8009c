//! Making tensors.

use ods_ir::constraint::{AnyRankedTensor, AnyStaticShapeTensor, AnyType, I64Attr, Index};
use ods_ir::{
    Builder, Context, Dim, Dims, Folded, Op, Region, Result, Type, TypeList, Value, bail, counted,
    ensure,
};
use ods_macros::op;

use super::{PadOp, Tensor};
use crate::mixed::{self, MixedIndex};
use crate::shaped::{absorb_sizes, check_dynamic_sizes, check_element_count, element_of, shape_of};

/// A tensor that has a shape but no contents yet.
#[op(dialect = Tensor, name = "empty", traits(Pure), verify, canonicalize,
     format = "`(` $dynamic_sizes `)` attr-dict `:` type($result)")]
pub struct EmptyOp {
    dynamic_sizes: Vec<Operand<Index>>,
    result: OpResult<AnyRankedTensor>,
}

impl EmptyOp {
    /// Builds an empty tensor of these sizes.
    pub fn of_sizes(b: &mut Builder<'_>, sizes: &[MixedIndex], element: Type) -> Result<Self> {
        let ty = b.tensor_type(&mixed::shape(sizes), element);
        Self::build(b, ty, &mixed::split(sizes).0)
    }

    /// Builds an empty tensor with the sizes of a ranked tensor or memref, dynamic ones too.
    pub fn like(b: &mut Builder<'_>, shaped: Value, element: Type) -> Result<Self> {
        let sizes = crate::shaped::sizes(b, shaped)?;
        Self::of_sizes(b, &sizes, element)
    }

    fn verify(self, ctx: &Context) -> Result {
        check_dynamic_sizes(ctx, self.result(ctx), self.dynamic_sizes(ctx))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        absorb_sizes(b, self, Self::dynamic_sizes, Self::set_dynamic_sizes)
    }
}

/// A tensor of its operands, in row-major order.
#[op(dialect = Tensor, name = "from_elements", verify, fold,
     traits(Pure, ResultNames("from_elements"), TypesMatch(result, elements, element_of)),
     format = "$elements attr-dict `:` type($result)")]
pub struct FromElementsOp {
    elements: Vec<Operand<AnyType>>,
    result: OpResult<AnyStaticShapeTensor>,
}

/// The constant tensor of these values, or of this one everywhere.
fn fold_elements(ctx: &Context, elements: &[Value], result: Value) -> Option<Folded> {
    let constants: Vec<_> =
        elements.iter().map(|value| value.constant(ctx)).collect::<Option<_>>()?;
    ctx.dense_attr_of(result.ty(ctx), &constants).ok().map(Folded::Constant)
}

impl FromElementsOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        fold_elements(ctx, self.elements(ctx), self.result(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        check_element_count(ctx, self.elements(ctx), self.result(ctx))
    }
}

/// A tensor with one value everywhere.
#[op(dialect = Tensor, name = "splat", verify, fold, canonicalize,
     traits(Pure, ResultNames("splat"), TypesMatch(result, input, element_of)),
     format = "$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($result)")]
pub struct SplatOp {
    input: Operand<AnyType>,
    dynamic_sizes: Vec<Operand<Index>>,
    result: OpResult<AnyRankedTensor>,
}

impl SplatOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        fold_elements(ctx, &[self.input(ctx)], self.result(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        check_dynamic_sizes(ctx, self.result(ctx), self.dynamic_sizes(ctx))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        absorb_sizes(b, self, Self::dynamic_sizes, Self::set_dynamic_sizes)
    }
}

/// A tensor whose elements a region computes from their indices.
#[op(dialect = Tensor, name = "generate", verify, verify_regions, canonicalize,
     traits(RecursiveMemoryEffects, ImplicitTerminator(YieldOp), ResultNames("generated")),
     format = "$dynamic_sizes $body attr-dict `:` type($result)")]
pub struct GenerateOp {
    dynamic_sizes: Vec<Operand<Index>>,
    result: OpResult<AnyRankedTensor>,
    #[op(blocks = 1, arguments = result_indices)]
    body: Region,
}

impl GenerateOp {
    fn verify(self, ctx: &Context) -> Result {
        check_dynamic_sizes(ctx, self.result(ctx), self.dynamic_sizes(ctx))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        absorb_sizes(b, self, Self::dynamic_sizes, Self::set_dynamic_sizes)
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        check_yielded(ctx, self.body(ctx), self.result(ctx).ty(ctx))
    }
}

/// The arguments of a region that computes one element of the op's result.
pub(super) fn result_indices(ctx: &Context, op: Op, _: usize) -> Result<TypeList> {
    Ok(TypeList::from_elem(Type::INDEX, shape_of(ctx, op.result(ctx)).len()))
}

/// The value that such a region gives.
pub(super) fn yielded(ctx: &Context, region: Region) -> Option<Value> {
    Some(region.entry(ctx)?.terminator(ctx)?.cast::<YieldOp>(ctx)?.value(ctx))
}

pub(super) fn check_yielded(ctx: &Context, region: Region, tensor: Type) -> Result {
    let (element, yielded) = (tensor.element_type(ctx), yielded(ctx, region));
    let is_element = yielded.is_some_and(|value| value.ty(ctx) == element);
    ensure!(is_element, "must yield a value of its element type, '{}'", element.display(ctx));
    Ok(())
}

/// Gives the element that the region of a `tensor.generate` or a `tensor.pad` has computed.
#[op(dialect = Tensor, name = "yield", traits(Pure, Terminator, HasParent(GenerateOp, PadOp)),
     format = "$value attr-dict `:` type($value)")]
pub struct YieldOp {
    value: Operand<AnyType>,
}

/// Tensors laid end to end along one dimension.
#[op(dialect = Tensor, name = "concat", verify, fold,
     traits(Pure, ResultNames("concat"), SameOperandsAndResultElementType),
     format = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")]
pub struct ConcatOp {
    dim: Attr<I64Attr>,
    inputs: Vec<Operand<AnyRankedTensor>>,
    result: OpResult<AnyRankedTensor>,
}

impl ConcatOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        if let &[only] = self.inputs(ctx) { Some(Folded::Value(only)) } else { None }
    }

    fn verify(self, ctx: &Context) -> Result {
        let (shape, dim) = (shape_of(ctx, self.result(ctx)), self.dim(ctx));
        let Some(along) = usize::try_from(dim).ok().filter(|&along| along < shape.len()) else {
            bail!("joins along dimension {dim}, but its result has rank {}", shape.len());
        };
        ensure!(!self.inputs(ctx).is_empty(), "needs at least one input");
        let (mut known, mut total) = (Dims::from_slice(shape), Dim::fixed(0));
        for (number, &input) in self.inputs(ctx).iter().enumerate() {
            let sizes = shape_of(ctx, input);
            ensure!(sizes.len() == shape.len(), "needs input {number} to have its result's rank");
            total = total.try_add(sizes[along])?;
            for (dimension, (known, &size)) in known.iter_mut().zip(sizes).enumerate() {
                ensure!(
                    dimension == along || known.is_compatible(size),
                    "needs size {known} in dimension {dimension} of input {number}, not {size}"
                );
                *known = size.get().or(known.get()).into();
            }
        }
        let size = shape[along];
        ensure!(
            total.is_compatible(size),
            "joins {} in a dimension of size {size}",
            counted(total, "element")
        );
        Ok(())
    }
}
