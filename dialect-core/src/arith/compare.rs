//! Comparing, and choosing by the outcome.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use ods_ir::constraint::{AnyType, BoolLike, FloatLike, SignlessIntegerOrIndexLike as IntegerLike};
use ods_ir::{Context, Folded, OpParser, OpPrinter, Result, TokenKind, Type, ensure};
use ods_macros::{enum_def, op};

use super::{Arith, FastMath};
use crate::scalar::laws::Special;
use crate::scalar::{Elements, Kernel, Scalar, ScalarSemantics, fold_constants};

/// `i1`, or the vector or tensor of `i1` that has the shape of `ty`.
pub(crate) fn bool_like(ctx: &Context, ty: Type) -> Option<Type> {
    Some(ty.with_element(ctx, Type::I1))
}

/// How [`CmpIOp`] compares: `S` is for signed and `U` for unsigned.
#[enum_def]
#[allow(missing_docs, reason = "the names are the usual ones")]
pub enum CmpIPredicate {
    Eq = 0,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

impl CmpIPredicate {
    fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }
}

/// Compares two integers.
#[op(dialect = Arith, name = "cmpi", implements(ScalarSemantics), fold,
     traits(Pure, Elementwise, SameTypeOperands, TypesMatch(lhs, result, bool_like)),
     format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct CmpIOp {
    predicate: Attr<CmpIPredicate>,
    lhs: Operand<IntegerLike>,
    rhs: Operand<IntegerLike>,
    result: OpResult<BoolLike>,
}

impl CmpIOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        if self.lhs(ctx) != self.rhs(ctx) {
            return fold_constants(ctx, *self);
        }
        let holds = Scalar(self.predicate(ctx).holds(Equal).into());
        Elements::to_attr(ctx, self.result(ctx).ty(ctx), [holds]).map(Folded::Constant)
    }
}

impl ScalarSemantics for CmpIOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        use CmpIPredicate::{Sge, Sgt, Sle, Slt};
        match self.predicate(ctx) {
            signed @ (Slt | Sle | Sgt | Sge) => {
                Kernel::new(ctx, *self, move |a: i128, b: i128| signed.holds(a.cmp(&b)))
            }
            other => Kernel::new(ctx, *self, move |a: u128, b: u128| other.holds(a.cmp(&b))),
        }
    }
}

/// How [`CmpFOp`] compares. When an operand is NaN, the ordered ones (`O`) are false and the
/// unordered ones (`U`) are true.
#[enum_def]
#[allow(missing_docs, reason = "the names are the usual ones")]
pub enum CmpFPredicate {
    False = 0,
    Oeq,
    Ogt,
    Oge,
    Olt,
    Ole,
    One,
    Ord,
    Ueq,
    Ugt,
    Uge,
    Ult,
    Ule,
    Une,
    Uno,
    True,
}

impl CmpFPredicate {
    fn holds(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        match order {
            Some(Less) => matches!(self, Olt | Ole | One | Ord | Ult | Ule | Une | True),
            Some(Equal) => matches!(self, Oeq | Oge | Ole | Ord | Ueq | Uge | Ule | True),
            Some(Greater) => matches!(self, Ogt | Oge | One | Ord | Ugt | Uge | Une | True),
            None => matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | True),
        }
    }
}

/// Compares two floats.
#[op(dialect = Arith, name = "cmpf", implements(ScalarSemantics), fold = fold_constants,
     traits(Pure, Elementwise, SameTypeOperands, TypesMatch(lhs, result, bool_like)),
     format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")]
pub struct CmpFOp {
    predicate: Attr<CmpFPredicate>,
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    #[op(default = FastMath::NONE)]
    fastmath: Attr<FastMath>,
    result: OpResult<BoolLike>,
}

impl ScalarSemantics for CmpFOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        let predicate = self.predicate(ctx);
        Kernel::new(ctx, *self, move |a: f64, b: f64| predicate.holds(a.partial_cmp(&b)))
    }
}

/// Chooses one of two values, as a whole by an `i1`, or element by element by a mask.
#[op(dialect = Arith, name = "select", implements(ScalarSemantics), fold, verify,
     traits(Pure, Elementwise, AllTypesMatch(true_value, false_value, result)),
     format = "operands attr-dict `:` custom<SelectTypes>(type($condition), type($result))")]
pub struct SelectOp {
    condition: Operand<BoolLike>,
    true_value: Operand<AnyType>,
    false_value: Operand<AnyType>,
    result: OpResult<AnyType>,
}

impl SelectOp {
    fn verify(self, ctx: &Context) -> Result {
        let (condition, result) = (self.condition(ctx).ty(ctx), self.result(ctx).ty(ctx));
        ensure!(
            condition == Type::I1 || Some(condition) == bool_like(ctx, result),
            "needs a condition that is i1 or has the shape of {}, but it is {}",
            result.display(ctx),
            condition.display(ctx)
        );
        Ok(())
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (condition, yes, no) =
            (self.condition(ctx), self.true_value(ctx), self.false_value(ctx));
        let is = |number: Special, value| number.fills(ctx, value);
        if yes == no || is(Special::One, condition) {
            Some(Folded::Value(yes))
        } else if is(Special::Zero, condition) {
            Some(Folded::Value(no))
        } else if yes.ty(ctx) == condition.ty(ctx) && is(Special::One, yes) && is(Special::Zero, no)
        {
            Some(Folded::Value(condition))
        } else {
            fold_constants(ctx, *self)
        }
    }
}

impl ScalarSemantics for SelectOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(
            ctx,
            *self,
            |condition: bool, yes: u128, no: u128| if condition { yes } else { no },
        )
    }
}

/// `result` alone when the condition is `i1`, else `condition, result`.
fn parse_select_types(p: &mut OpParser<'_>) -> Result<(Type, Type)> {
    let first = p.ty()?;
    Ok(if p.eat(TokenKind::Comma) { (first, p.ty()?) } else { (Type::I1, first) })
}

fn print_select_types(p: &mut OpPrinter<'_>, condition: Type, result: Type) {
    p.types(&[condition, result][usize::from(condition == Type::I1)..]);
}
