//! The dialect that Linalg began as: flat buffers, and strided views into them.

use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::{dialect, op, type_def};

/// Buffers, ranges and views.
#[dialect]
pub struct View;

/// A start, an end and a step.
#[type_def(dialect = View)]
pub struct RangeType;

/// Contiguous memory, as in `!view.buffer<?xf32>`.
#[type_def(dialect = View, format = "`<` $shape `` $element `>`")]
pub struct BufferType {
    shape: OneDimension,
    element: TypeAttrOf<Or<AnyInteger, AnyFloat>>,
}
attr_constraint!(pub OneDimension: Shape = "one dimension", |_, shape| shape.len() == 1);

/// A window on a buffer, as in `!view.view<?x?xf32>`.
#[type_def(dialect = View, format = "`<` $shape `` $element `>`")]
pub struct ViewType {
    shape: AllDynamic,
    element: TypeAttrOf<Or<AnyInteger, AnyFloat>>,
}
attr_constraint!(pub AllDynamic: Shape = "all '?'", |_, all| all.iter().all(|dim| dim.is_dynamic()));

fn element_of(ctx: &Context, ty: Type) -> Option<Type> {
    let of_view = ty.cast::<ViewType>(ctx).map(|view| view.element(ctx));
    of_view.or_else(|| Some(ty.cast::<BufferType>(ctx)?.element(ctx)))
}

fn rank(ctx: &Context, view: Value) -> usize {
    view.ty(ctx).cast::<ViewType>(ctx).map_or(0, |view| view.shape(ctx).len())
}

fn same_elements(ctx: &Context, op: Op) -> Result {
    let [from, to] = [op.operands(ctx)[0], op.result(ctx)].map(|v| element_of(ctx, v.ty(ctx)));
    ensure!(from == to, "cannot change the type of the elements");
    Ok(())
}

/// The operands after the view must be `N` for each dimension. Only `store` has one before it.
fn per_dimension<const N: usize>(ctx: &Context, op: Op) -> Result {
    let view = usize::from(op.is::<StoreOp>(ctx));
    let (needed, given) =
        (N * rank(ctx, op.operands(ctx)[view]), op.operands(ctx).len() - view - 1);
    ensure!(given == needed, "has {} in brackets, but needs {needed}", counted(given, "operand"));
    Ok(())
}

/// Allocates a buffer. A dynamic one needs its number of elements.
#[op(dialect = View, name = "buffer_alloc", traits(Allocates(buffer),
     Holds("it has a size exactly when the buffer is dynamic", |op, ctx| op.buffer(ctx).ty(ctx)
         .cast::<BufferType>(ctx).is_some_and(|ty| ty.shape(ctx)[0].is_dynamic()) == op.size(ctx).is_some())),
     format = "($size^)? attr-dict `:` qualified(type($buffer))")]
pub struct BufferAllocOp {
    size: Option<Operand<Index>>,
    buffer: OpResult<BufferType>,
}

/// Frees a buffer.
#[op(dialect = View, name = "buffer_dealloc", traits(Frees(buffer)),
     format = "$buffer attr-dict `:` qualified(type($buffer))")]
pub struct BufferDeallocOp {
    buffer: Operand<BufferType>,
}

/// Gives the number of elements in a buffer.
#[op(dialect = View, name = "buffer_size", traits(Pure),
     format = "$buffer attr-dict `:` qualified(type($buffer))")]
pub struct BufferSizeOp {
    buffer: Operand<BufferType>,
    size: OpResult<Index>,
}

/// Makes a range.
#[op(dialect = View, name = "range", traits(Pure),
     format = "$min `` `:` `` $max `` `:` `` $step attr-dict `:` type($range)")]
pub struct RangeOp {
    min: Operand<Index>,
    max: Operand<Index>,
    step: Operand<Index>,
    #[op(infer)]
    range: OpResult<RangeType>,
}

/// Gives the part that two ranges share.
#[op(dialect = View, name = "range_intersect", traits(Pure, Commutative, SameOperandsAndResultType),
     format = "$lhs `,` $rhs attr-dict `:` type($shared)")]
pub struct RangeIntersectOp {
    lhs: Operand<RangeType>,
    rhs: Operand<RangeType>,
    shared: OpResult<RangeType>,
}

/// Views a buffer, with a dimension for each range.
#[op(dialect = View, name = "view", traits(Pure, Check(same_elements),
     Holds("it has a range for each dimension", |op, ctx| op.ranges(ctx).len() == rank(ctx, op.view(ctx)))),
     format = "$buffer `[` $ranges `]` attr-dict `:` qualified(type($buffer)) `->` qualified(type($view))")]
pub struct ViewOp {
    buffer: Operand<BufferType>,
    ranges: Vec<Operand<RangeType>>,
    view: OpResult<ViewType>,
}

/// Narrows a view. A range keeps its dimension, and an index drops it.
#[op(dialect = View, name = "slice", traits(Pure, Check(per_dimension::<1>), Check(same_elements),
     Holds("its result has a dimension for each range", |op, ctx| rank(ctx, op.slice(ctx))
         == op.parts(ctx).iter().filter(|part| part.ty(ctx) != Type::INDEX).count())),
     format = "$view `[` $parts `]` attr-dict `:` qualified(type($view))
               `[` type($parts) `]` `->` qualified(type($slice))")]
pub struct SliceOp {
    view: Operand<ViewType>,
    parts: Vec<Operand<Or<RangeType, Index>>>,
    slice: OpResult<ViewType>,
}

/// Narrows a view by a start, an end and a step for each dimension.
#[op(dialect = View, name = "subview", traits(Pure, AllTypesMatch(view, part), Check(per_dimension::<3>)),
     format = "$view `[` $bounds `]` attr-dict `:` qualified(type($view))")]
pub struct SubViewOp {
    view: Operand<ViewType>,
    bounds: Vec<Operand<Index>>,
    part: OpResult<ViewType>,
}

/// Gives the size of one of a view's dimensions.
#[op(dialect = View, name = "dim", traits(Pure,
     Holds("the view has that dimension", |op, ctx| op.position(ctx) < rank(ctx, op.view(ctx)) as i64)),
     format = "$view `,` $position attr-dict `:` qualified(type($view))")]
pub struct DimOp {
    view: Operand<ViewType>,
    position: Attr<NonNegative<I64Attr>>,
    size: OpResult<Index>,
}

/// Reads an element.
#[op(dialect = View, name = "load", traits(Reads(view), TypesMatch(view, value, element_of)),
     verify = per_dimension::<1>, format = "$view `[` $indices `]` attr-dict `:` qualified(type($view))")]
pub struct LoadOp {
    view: Operand<ViewType>,
    indices: Vec<Operand<Index>>,
    value: OpResult<AnyType>,
}

/// Writes an element.
#[op(dialect = View, name = "store", traits(Writes(view), TypesMatch(view, value, element_of)),
     verify = per_dimension::<1>,
     format = "$value `,` $view `[` $indices `]` attr-dict `:` qualified(type($view))")]
pub struct StoreOp {
    value: Operand<AnyType>,
    view: Operand<ViewType>,
    indices: Vec<Operand<Index>>,
}

/// Runs its body for each index from `lower` up to, but not including, `upper`.
#[op(dialect = View, name = "for", traits(RecursiveMemoryEffects, ImplicitTerminator(EndOp),
     Holds("a constant step is positive", |op, ctx| op.step(ctx).constant_integer(ctx).unwrap_or(1) > 0)),
     format = "custom<Loop>($lower, $upper, $step, $body) attr-dict")]
pub struct ForOp {
    lower: Operand<Index>,
    upper: Operand<Index>,
    step: Operand<Index>,
    #[op(blocks = 1, arguments(lower))]
    body: Region,
}

fn parse_loop(p: &mut OpParser<'_>) -> Result<(OperandName, OperandName, OperandName, Region)> {
    let index = Argument { name: p.argument_name()?, ty: Type::INDEX, location: None };
    let lower = p.expect(TokenKind::Equal).and_then(|_| p.operand())?;
    let upper = p.expect_keyword("to").and_then(|()| p.operand())?;
    let step = p.expect_keyword("step").and_then(|()| p.operand())?;
    Ok((lower, upper, step, p.region(&[index])?))
}

fn print_loop(p: &mut OpPrinter<'_>, lower: Value, upper: Value, step: Value, body: Region) {
    let index = body.arguments(p.ctx())[0];
    for (value, then) in [(index, " = "), (lower, " to "), (upper, " step "), (step, " ")] {
        p.value(value);
        p.str(then);
    }
    p.region(body, RegionStyle { hide_arguments: true, hide_terminators: true });
}

/// Ends the body of a loop.
#[op(dialect = View, name = "end", traits(Pure, Terminator, HasParent(ForOp)), format = "attr-dict")]
pub struct EndOp {}

/// Gives the element that a `fill` or a `copy` writes.
#[op(dialect = View, name = "yield", traits(Pure, Terminator, HasParent(FillOp, CopyOp)),
     format = "$value attr-dict `:` type($value)")]
pub struct YieldOp {
    value: Operand<AnyType>,
}

/// Writes one value to every element of a view.
#[op(dialect = View, name = "fill", verify_regions = check_body,
     traits(Writes(output), SealedRegions, TypesMatch(output, value, element_of)),
     format = "`(` $value `,` $output `)` attr-dict `:` type($value) `,` qualified(type($output))
               `` custom<Body>($body, ref(type($output)))")]
pub struct FillOp {
    value: Operand<AnyType>,
    output: Operand<ViewType>,
    #[op(blocks = 1, arguments(value, value), body = |b, _, arguments| yield_first(b, arguments))]
    body: Region,
}

/// Copies one view to another. Each may be indexed through a permutation.
#[op(dialect = View, name = "copy", verify_regions = check_body,
     traits(Reads(input), Writes(output), SealedRegions, SameTypeOperands,
     Holds("its permutations have the views' rank", |op, ctx| op.input_permutation(ctx).into_iter()
         .chain(op.output_permutation(ctx)).all(|map| map.dim_count() == rank(ctx, op.input(ctx))))),
     format = "`(` $input `,` $output `)` attr-dict `:` qualified(type($output))
               `` custom<Body>($body, ref(type($output)))")]
pub struct CopyOp {
    input: Operand<ViewType>,
    output: Operand<ViewType>,
    input_permutation: Option<Attr<PermutationMap>>,
    output_permutation: Option<Attr<PermutationMap>>,
    #[op(blocks = 1, arguments = |ctx, op, _| Ok(new_and_old_element(ctx, op.operands(ctx)[1].ty(ctx))),
         body = |b, _, arguments| yield_first(b, arguments))]
    body: Region,
}

fn new_and_old_element(ctx: &Context, output: Type) -> TypeList {
    TypeList::from_elem(element_of(ctx, output).unwrap_or(output), 2)
}

fn yield_first(b: &mut Builder<'_>, arguments: &[Value]) -> Result {
    YieldOp::build(b, arguments[0]).map(drop)
}

fn parse_body(p: &mut OpParser<'_>, output: Type) -> Result<Region> {
    p.build_region(&new_and_old_element(p.ctx(), output), yield_first)
}

fn print_body(_: &mut OpPrinter<'_>, _: Region, _: Type) {}

/// The body is not printed, so one that the generic form gives must be the one that we would build.
fn check_body(ctx: &Context, op: Op) -> Result {
    let body = op.regions(ctx)[0].blocks(ctx)[0];
    let yielded = body.first_op(ctx).and_then(|first| Some(first.cast::<YieldOp>(ctx)?.value(ctx)));
    ensure!(yielded == Some(body.arguments(ctx)[0]), "must only yield its body's first argument");
    Ok(())
}
