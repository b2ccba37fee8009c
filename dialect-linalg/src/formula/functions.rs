//! The op that each function becomes for each class of type.

use dialect_core::arith::{self, CmpFPredicate, CmpIPredicate};
use dialect_core::{complex, math};
use ods_ir::{AttrConstraint, Context, OpHandle, OpRef, Result, Type, bail, ensure};

use super::{Formula, Term};
use crate::{BinaryFn, Comparison, IndexOp, TernaryFn, UnaryFn};

/// The classes of type that have arithmetic, in the order of the columns of [`binary_ops`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Float,
    Integer,
    Bool,
    Complex,
}

impl Class {
    const PLURALS: [&str; 4] = ["floats", "signless integers", "i1", "complex floats"];

    pub(super) fn of(ctx: &Context, ty: Type) -> Option<Self> {
        Some(match ty {
            Type::I1 => Self::Bool,
            _ if ty.is_float(ctx) => Self::Float,
            _ if ty.is_signless_integer(ctx) => Self::Integer,
            _ if ty.as_complex(ctx)?.is_float(ctx) => Self::Complex,
            _ => return None,
        })
    }
}

fn binary_ops(function: BinaryFn) -> [Option<OpRef>; 4] {
    use arith::*;
    fn op<T: OpHandle>() -> Option<OpRef> {
        Some(T::def)
    }
    match function {
        BinaryFn::Add => [op::<AddFOp>(), op::<AddIOp>(), op::<OrIOp>(), op::<complex::AddOp>()],
        BinaryFn::Sub => [op::<SubFOp>(), op::<SubIOp>(), None, op::<complex::SubOp>()],
        BinaryFn::Mul => [op::<MulFOp>(), op::<MulIOp>(), op::<AndIOp>(), op::<complex::MulOp>()],
        BinaryFn::Div => [op::<DivFOp>(), op::<DivSIOp>(), None, op::<complex::DivOp>()],
        BinaryFn::DivUnsigned => [None, op::<DivUIOp>(), None, None],
        BinaryFn::MaxSigned => [op::<MaximumFOp>(), op::<MaxSIOp>(), op::<MaxSIOp>(), None],
        BinaryFn::MinSigned => [op::<MinimumFOp>(), op::<MinSIOp>(), op::<MinSIOp>(), None],
        BinaryFn::MaxUnsigned => [None, op::<MaxUIOp>(), None, None],
        BinaryFn::MinUnsigned => [None, op::<MinUIOp>(), None, None],
        BinaryFn::Powf => [op::<math::PowFOp>(), None, None, None],
    }
}

fn check_same_type(ctx: &Context, function: &dyn std::fmt::Display, a: Term, b: Term) -> Result {
    let (first, second) = (a.ty.display(ctx), b.ty.display(ctx));
    ensure!(
        a.ty == b.ty,
        "cannot apply '{function}' to {first} and {second}: the types must be the same"
    );
    Ok(())
}

impl Formula {
    /// A whole number, in an integer, index, float or complex type that can hold it.
    pub fn integer(&mut self, ctx: &Context, value: i64, ty: Type) -> Result<Term> {
        let width = match Class::of(ctx, ty) {
            Some(Class::Float | Class::Complex) => return self.float(ctx, value as f64, ty),
            Some(Class::Integer | Class::Bool) => ty.bit_width(ctx),
            None => (ty == Type::INDEX).then_some(64),
        };
        // A signless integer holds the numbers of both of its readings.
        let fits = |width: u32| {
            width >= 64 || matches!(value >> width, 0) || value >> width.saturating_sub(1) == -1
        };
        ensure!(width.is_some_and(fits), "cannot write the number {value} as {}", ty.display(ctx));
        Ok(self.push(arith::ConstantOp::def(), Some(ctx.integer_attr(ty, value)), &[], ty))
    }

    /// A number in a float or complex type.
    pub fn float(&mut self, ctx: &Context, value: f64, ty: Type) -> Result<Term> {
        let part = ty.as_complex(ctx).unwrap_or(ty);
        ensure!(part.is_float(ctx), "cannot write the number {value:?} as {}", ty.display(ctx));
        let real =
            self.push(arith::ConstantOp::def(), Some(ctx.float_attr(part, value)), &[], part);
        if part == ty { Ok(real) } else { self.real_to_complex(ctx, real, ty) }
    }

    /// The counter of the loop at this position, an `index`.
    pub fn index(&mut self, ctx: &Context, counter: usize) -> Term {
        self.push(
            IndexOp::def(),
            Some(ctx.integer_attr(Type::I64, counter as i64)),
            &[],
            Type::INDEX,
        )
    }

    /// A function of one float.
    pub fn unary(&mut self, ctx: &Context, function: UnaryFn, x: Term) -> Result<Term> {
        ensure!(
            x.ty.is_float(ctx),
            "cannot apply '{function}' to {}: it takes floats",
            x.ty.display(ctx)
        );
        let def = match function {
            UnaryFn::Exp => math::ExpOp::def(),
            UnaryFn::Log => math::LogOp::def(),
            UnaryFn::Abs => math::AbsFOp::def(),
            UnaryFn::Ceil => math::CeilOp::def(),
            UnaryFn::Floor => math::FloorOp::def(),
            UnaryFn::Negf => arith::NegFOp::def(),
            UnaryFn::Round => math::RoundOp::def(),
            UnaryFn::Sqrt => math::SqrtOp::def(),
            UnaryFn::Rsqrt => math::RsqrtOp::def(),
            UnaryFn::Tanh => math::TanhOp::def(),
            UnaryFn::Erf => math::ErfOp::def(),
            UnaryFn::Square => return self.binary(ctx, BinaryFn::Mul, x, x),
            UnaryFn::Reciprocal => {
                let one = self.float(ctx, 1.0, x.ty)?;
                return self.binary(ctx, BinaryFn::Div, one, x);
            }
        };
        Ok(self.push(def, None, &[x], x.ty))
    }

    /// A function of two values of one type.
    pub fn binary(&mut self, ctx: &Context, function: BinaryFn, a: Term, b: Term) -> Result<Term> {
        check_same_type(ctx, &function, a, b)?;
        let ops = binary_ops(function);
        let Some(def) = Class::of(ctx, a.ty).and_then(|class| ops[class as usize]) else {
            let taken: Vec<_> = ops
                .iter()
                .zip(Class::PLURALS)
                .filter_map(|(op, name)| op.and(Some(name)))
                .collect();
            let wider = if ops[Class::Bool as usize].is_none() && a.ty == Type::I1 {
                ", but not i1"
            } else {
                ""
            };
            bail!(
                "cannot apply '{function}' to {}: it takes {}{wider}",
                a.ty.display(ctx),
                taken.join(", ")
            );
        };
        Ok(self.push(def(), None, &[a, b], a.ty))
    }

    /// A function of an `i1` and two values of one type. Vectors may have an `i1` for each element.
    pub fn ternary(
        &mut self,
        ctx: &Context,
        function: TernaryFn,
        [condition, a, b]: [Term; 3],
    ) -> Result<Term> {
        let given = condition.ty.display(ctx);
        let is_mask = a.ty.is_vector(ctx) && condition.ty == a.ty.with_element(ctx, Type::I1);
        ensure!(
            condition.ty == Type::I1 || is_mask,
            "cannot apply '{function}' to a condition of {given}: it takes i1"
        );
        check_same_type(ctx, &function, a, b)?;
        let TernaryFn::Select = function;
        Ok(self.push(arith::SelectOp::def(), None, &[condition, a, b], a.ty))
    }

    /// Compares two floats, signless integers or indices of one type, giving an `i1`.
    pub fn compare(
        &mut self,
        ctx: &Context,
        comparison: Comparison,
        a: Term,
        b: Term,
    ) -> Result<Term> {
        let (symbol, float, integer) = match comparison {
            Comparison::Eq => ("==", CmpFPredicate::Oeq, CmpIPredicate::Eq),
            Comparison::Ne => ("!=", CmpFPredicate::Une, CmpIPredicate::Ne),
            Comparison::Lt => ("<", CmpFPredicate::Olt, CmpIPredicate::Slt),
            Comparison::Le => ("<=", CmpFPredicate::Ole, CmpIPredicate::Sle),
            Comparison::Gt => (">", CmpFPredicate::Ogt, CmpIPredicate::Sgt),
            Comparison::Ge => (">=", CmpFPredicate::Oge, CmpIPredicate::Sge),
        };
        check_same_type(ctx, &symbol, a, b)?;
        let (def, predicate) = match a.ty {
            ty if ty.is_float(ctx) => (arith::CmpFOp::def(), CmpFPredicate::make(ctx, float)),
            ty if ty.is_signless_integer(ctx) || ty == Type::INDEX => {
                (arith::CmpIOp::def(), CmpIPredicate::make(ctx, integer))
            }
            ty => bail!(
                "cannot apply '{symbol}' to {}: it takes floats, signless integers, index",
                ty.display(ctx)
            ),
        };
        Ok(self.push(def, Some(predicate), &[a, b], Type::I1))
    }
}
