//! The ops of a body, on vectors.

use dialect_core::affine::ApplyOp;
use dialect_core::arith::{AddIOp, CeilDivSIOp, ConstantOp, FloorDivSIOp, MulIOp, SubIOp};
use dialect_core::vector::StepOp;
use ods_affine::{AffineExpr, BinaryOp};
use ods_ir::{Builder, Mapping, Op, Result, Trait, Type, TypeList, Value, ValueList};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lanes::{Lanes, Loops, Space, common_loops, is_lane_type};
use crate::IndexOp;
use crate::transform::{Outcome, Refusal};

/// What has become of the values of a body so far.
pub(super) struct Body<'s> {
    space: &'s Space,
    values: FxHashMap<Value, Lanes>,
}

impl<'s> Body<'s> {
    pub(super) fn new(space: &'s Space) -> Self {
        Self { space, values: FxHashMap::default() }
    }

    pub(super) fn define(&mut self, scalar: Value, lanes: Lanes) {
        self.values.insert(scalar, lanes);
    }

    /// A value from outside the body is the same at every point.
    pub(super) fn get(&self, scalar: Value) -> Lanes {
        self.values.get(&scalar).cloned().unwrap_or_else(|| scalar.into())
    }

    /// Builds what one op of the body computes.
    pub(super) fn add(&mut self, b: &mut Builder<'_>, op: Op) -> Outcome {
        let refusal = Refusal::NoVectorForm { op: op.def(b) };
        refusal.unless(op.regions(b).is_empty() && op.is_pure(b))?;
        let (results, loops) = match op.cast::<IndexOp>(b) {
            Some(index) => {
                let loops = Loops::from_slice(&[index.dim(b) as usize]);
                let step = StepOp::build(b, self.space.vector_type(b, &loops, Type::INDEX))?;
                (ValueList::from_slice(step.results(b)), loops)
            }
            None => {
                let operands: SmallVec<[_; 3]> =
                    op.operands(b).iter().map(|&it| self.get(it)).collect();
                let loops = common_loops(&operands);
                (self.widen(b, op, &operands, &loops).ok_or(refusal)?, loops)
            }
        };
        for (&scalar, value) in op.results(b).iter().zip(results) {
            self.define(scalar, Lanes { value, loops: loops.clone() });
        }
        Ok(())
    }

    /// The op's results for all steps of `loops`, if it can work on vectors.
    fn widen(
        &self,
        b: &mut Builder<'_>,
        op: Op,
        operands: &[Lanes],
        loops: &[usize],
    ) -> Option<ValueList> {
        if loops.is_empty() {
            let mut mapping = Mapping::new();
            for (&old, new) in op.operands(b).iter().zip(operands) {
                mapping.insert(old, new.value);
            }
            let copy = b.clone_op(op, &mut mapping);
            return Some(ValueList::from_slice(copy.results(b)));
        }
        if !op.operands(b).iter().chain(op.results(b)).all(|value| is_lane_type(b, value.ty(b))) {
            return None;
        }
        b.set_location(op.location(b));
        let arranged = operands.iter().map(|lanes| self.space.arrange(b, lanes, loops));
        let operands = arranged.collect::<Result<ValueList>>().ok()?;
        if let Some(apply) = op.cast::<ApplyOp>(b) {
            let map = apply.map(b).clone();
            let value = expand(b, &map.results()[0], &operands, map.dim_count()).ok()?;
            return Some(ValueList::from_slice(&[value]));
        }
        if !op.has(b, Trait::Elementwise) {
            return None;
        }
        let mut state = op.to_state(b);
        state.operands_mut().copy_from_slice(&operands);
        for group in 0..op.def(b).results.len() {
            let widened = |result: &Value| self.space.vector_type(b, loops, result.ty(b));
            state.results(&op.result_group(b, group).iter().map(widened).collect::<TypeList>());
        }
        let wide = b.create(&mut state).ok()?;
        Some(ValueList::from_slice(wide.results(b)))
    }
}

/// An affine expression as arithmetic on vectors: the first `dims` of `inputs`, then its symbols.
fn expand(b: &mut Builder<'_>, expr: &AffineExpr, inputs: &[Value], dims: usize) -> Result<Value> {
    let binary = match *expr {
        AffineExpr::Dim(position) => return Ok(inputs[position]),
        AffineExpr::Symbol(position) => return Ok(inputs[dims + position]),
        AffineExpr::Constant(value) => return ConstantOp::integer(b, inputs[0].ty(b), value),
        AffineExpr::Binary(ref binary) => binary,
    };
    let (lhs, rhs) = (expand(b, &binary.lhs, inputs, dims)?, expand(b, &binary.rhs, inputs, dims)?);
    Ok(match binary.op {
        BinaryOp::Add => AddIOp::build(b, lhs, rhs)?.result(b),
        BinaryOp::Mul => MulIOp::build(b, lhs, rhs)?.result(b),
        BinaryOp::FloorDiv => FloorDivSIOp::build(b, lhs, rhs)?.result(b),
        BinaryOp::CeilDiv => CeilDivSIOp::build(b, lhs, rhs)?.result(b),
        BinaryOp::Mod => {
            let quotient = FloorDivSIOp::build(b, lhs, rhs)?.result(b);
            let whole = MulIOp::build(b, quotient, rhs)?.result(b);
            SubIOp::build(b, lhs, whole)?.result(b)
        }
    })
}
