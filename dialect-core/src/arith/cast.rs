//! Conversions between types of numbers.

use std::cmp::Ordering;

use ods_ir::constraint::{
    AnyFloat, AnySignlessInteger, FloatLike, Index, MemRefOf, Or,
    SignlessIntegerLike as IntegerLike, SignlessIntegerOrIndexLike,
};
use ods_ir::{Context, Op, OpHandle, Result, Type, ensure};
use ods_macros::op;

use super::rounding::{Rounded, Truncated, Whole};
use super::{Arith, FastMath, Overflow, RoundingMode};
use crate::scalar::laws::Law::Undoes;
use crate::scalar::laws::{Laws, fold};
use crate::scalar::{Kernel, ScalarSemantics, scalar_family};

type IndexCastable = Or<SignlessIntegerOrIndexLike, MemRefOf<Or<AnySignlessInteger, Index>>>;
type Bitcastable = Or<Or<IntegerLike, FloatLike>, MemRefOf<Or<AnySignlessInteger, AnyFloat>>>;

scalar_family! {
    /// A conversion that has no attributes.
    #[op(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultShape, Check(keeps_container)),
         fold = fold, format = "$input attr-dict `:` type($input) `to` type($result)")]
    pub struct CastOp<From, To> {
        input: Operand<From>,
        result: OpResult<To>,
    }

    /// Widens an integer, filling with its sign.
    ExtSIOp<IntegerLike, IntegerLike> = "extsi" [Check(widens)] => |x: i128| x;
    /// Widens an integer, filling with zeros.
    ExtUIOp<IntegerLike, IntegerLike> = "extui" [Check(widens)] => |x: u128| x;
    /// The float that is nearest to a signed integer.
    SIToFPOp<IntegerLike, FloatLike> = "sitofp" => |x: i128| Whole { negative: x < 0, magnitude: x.unsigned_abs() };
    /// The float that is nearest to an unsigned integer.
    UIToFPOp<IntegerLike, FloatLike> = "uitofp" => |magnitude: u128| Whole { negative: false, magnitude };
    /// A float as a signed integer, rounded toward zero. It has to fit.
    FPToSIOp<FloatLike, IntegerLike> = "fptosi" => |value: f64| Truncated { value, signed: true };
    /// A float as an unsigned integer, rounded toward zero. It has to fit.
    FPToUIOp<FloatLike, IntegerLike> = "fptoui" => |value: f64| Truncated { value, signed: false };
    /// Converts between `index` and a signed integer.
    IndexCastOp<IndexCastable, IndexCastable> = "index_cast"
        [Check(has_one_index)] {Undoes(IndexCastOp::def)} => |x: i128| x;
    /// Converts between `index` and an unsigned integer.
    IndexCastUIOp<IndexCastable, IndexCastable> = "index_castui"
        [Check(has_one_index)] {Undoes(IndexCastUIOp::def)} => |x: u128| x;
    /// Reads the same bits as another type of the same width.
    BitcastOp<Bitcastable, Bitcastable> = "bitcast"
        [Check(keeps_width)] {Undoes(BitcastOp::def)} => |x: u128| x;
}

/// Narrows an integer, dropping its high bits.
#[op(dialect = Arith, name = "trunci", implements(ScalarSemantics), fold = fold,
     traits(Pure, Elementwise, SameOperandsAndResultShape, Check(keeps_container), Check(narrows)),
     tables(Laws(&[Undoes(ExtSIOp::def), Undoes(ExtUIOp::def)])),
     format = "$input (`overflow` `` $overflow^)? attr-dict `:` type($input) `to` type($result)")]
pub struct TruncIOp {
    input: Operand<IntegerLike>,
    #[op(name = "overflowFlags", default = Overflow::NONE)]
    overflow: Attr<Overflow>,
    result: OpResult<IntegerLike>,
}

impl ScalarSemantics for TruncIOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |x: u128| x)
    }
}

/// Widens a float.
#[op(dialect = Arith, name = "extf", implements(ScalarSemantics), fold = fold,
     traits(Pure, Elementwise, SameOperandsAndResultShape, Check(keeps_container), Check(widens)),
     format = "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)")]
pub struct ExtFOp {
    input: Operand<FloatLike>,
    fastmath: Option<Attr<FastMath>>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for ExtFOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |x: f64| x)
    }
}

/// Narrows a float, by default to the nearest value.
#[op(dialect = Arith, name = "truncf", implements(ScalarSemantics), fold = fold,
     traits(Pure, Elementwise, SameOperandsAndResultShape, Check(keeps_container), Check(narrows)),
     tables(Laws(&[Undoes(ExtFOp::def)])),
     format = "$input ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)")]
pub struct TruncFOp {
    input: Operand<FloatLike>,
    #[op(name = "roundingmode")]
    rounding: Option<Attr<RoundingMode>>,
    fastmath: Option<Attr<FastMath>>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for TruncFOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        let mode = self.rounding(ctx);
        Kernel::new(ctx, *self, move |value: f64| Rounded { value, mode })
    }
}

/// Widens a float and multiplies it by a scale, of which only the exponent counts.
#[op(dialect = Arith, name = "scaling_extf", implements(ScalarSemantics),
     traits(Pure, Elementwise, Check(keeps_container), Check(widens)),
     format = "$input `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `,` type($scale) `to` type($result)")]
pub struct ScalingExtFOp {
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    fastmath: Option<Attr<FastMath>>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for ScalingExtFOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |x: f64, scale: f64| x * power_of_two(scale))
    }
}

/// Divides a float by a scale, of which only the exponent counts, and narrows it.
#[op(dialect = Arith, name = "scaling_truncf", implements(ScalarSemantics),
     traits(Pure, Elementwise, Check(keeps_container), Check(narrows)),
     format = "$input `,` $scale ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `,` type($scale) `to` type($result)")]
pub struct ScalingTruncFOp {
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    #[op(name = "roundingmode")]
    rounding: Option<Attr<RoundingMode>>,
    fastmath: Option<Attr<FastMath>>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for ScalingTruncFOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        let mode = self.rounding(ctx);
        Kernel::new(ctx, *self, move |x: f64, scale: f64| Rounded {
            value: x / power_of_two(scale),
            mode,
        })
    }
}

/// A scale without its sign and its fraction.
fn power_of_two(scale: f64) -> f64 {
    if scale.is_finite() {
        f64::from_bits(scale.to_bits() & f64::INFINITY.to_bits())
    } else {
        f64::NAN
    }
}

/// The types of a cast's input and result.
fn ends(ctx: &Context, op: Op) -> [Type; 2] {
    [op.operands(ctx)[0].ty(ctx), op.result(ctx).ty(ctx)]
}

fn require(ctx: &Context, op: Op, holds: bool, rule: &str) -> Result {
    let [from, to] = ends(ctx, op);
    ensure!(holds, "cannot cast {} to {}: {rule}", from.display(ctx), to.display(ctx));
    Ok(())
}

fn keeps_container(ctx: &Context, op: Op) -> Result {
    let [from, to] = ends(ctx, op);
    if from.is_memref(ctx) && to.is_memref(ctx) {
        return Ok(());
    }
    let same_container = from.with_element(ctx, to.element_type(ctx)) == to;
    require(ctx, op, same_container, "only the element type may change")?;
    require(ctx, op, !from.is_tensor(ctx) || from.shape(ctx).is_some(), "a tensor needs a rank")
}

fn compare_widths(ctx: &Context, op: Op) -> Ordering {
    let [from, to] = ends(ctx, op).map(|ty| ty.element_type(ctx).bit_width(ctx));
    to.cmp(&from)
}

fn widens(ctx: &Context, op: Op) -> Result {
    require(ctx, op, compare_widths(ctx, op).is_gt(), "the result has to be wider")
}

fn narrows(ctx: &Context, op: Op) -> Result {
    require(ctx, op, compare_widths(ctx, op).is_lt(), "the result has to be narrower")
}

fn keeps_width(ctx: &Context, op: Op) -> Result {
    require(ctx, op, compare_widths(ctx, op).is_eq(), "the widths have to be equal")
}

fn has_one_index(ctx: &Context, op: Op) -> Result {
    let [from, to] = ends(ctx, op).map(|ty| ty.element_type(ctx) == Type::INDEX);
    require(ctx, op, from != to, "exactly one of them has to be of index")
}
