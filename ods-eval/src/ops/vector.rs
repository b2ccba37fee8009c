//! The ops of `vector` that make vectors and move their elements.

use dialect_core::scalar::{Scalar, ScalarType};
use dialect_core::vector;
use ods_ir::{Op, Result, Value};

use super::tensor::from_elements;
use super::{Table, table};
use crate::datum::index_bits;
use crate::{Array, Datum, Indices, Machine};

pub(super) const OPS: Table = table! {
    vector::FromElementsOp => from_elements,
    vector::StepOp => step,
    vector::CreateMaskOp => create_mask,
    vector::ConstantMaskOp => constant_mask,
    vector::BroadcastOp => broadcast,
    vector::ShapeCastOp => shape_cast,
    vector::TransposeOp => transpose,
    vector::ExtractOp => extract,
    vector::InsertOp => insert
};

impl Machine<'_> {
    /// An operand as an array, which has rank zero if the operand is a number.
    pub(super) fn as_array(&mut self, value: Value) -> Result<Array> {
        match self.get(value) {
            Datum::Array(array) => Ok(array),
            number => {
                self.splat(ScalarType::of(self.ctx, value.ty(self.ctx))?, &[], number.scalar()?)
            }
        }
    }

    pub(super) fn result_sizes(&self, op: Op) -> Result<Indices> {
        self.sizes_of(op.result(self.ctx).ty(self.ctx), &[])
    }
}

fn step(m: &mut Machine<'_>, op: vector::StepOp) -> Result<Array> {
    m.generate(ScalarType::INDEX, &m.result_sizes(*op)?, |_, index| Ok(index_bits(index[0])))
}

fn mask(m: &mut Machine<'_>, op: Op, bounds: &[i64]) -> Result<Array> {
    m.generate(ScalarType::Integer(1), &m.result_sizes(op)?, |_, index| {
        // A mask of rank zero has one bound all the same.
        let positions = index.iter().chain([&0]);
        Ok(Scalar(positions.zip(bounds).all(|(position, bound)| position < bound).into()))
    })
}

fn create_mask(m: &mut Machine<'_>, op: vector::CreateMaskOp) -> Result<Array> {
    mask(m, *op, &m.indices(op.bounds(m.ctx)))
}

fn constant_mask(m: &mut Machine<'_>, op: vector::ConstantMaskOp) -> Result<Array> {
    mask(m, *op, op.bounds(m.ctx))
}

fn broadcast(m: &mut Machine<'_>, op: vector::BroadcastOp) -> Result<Array> {
    Ok(m.as_array(op.source(m.ctx))?.broadcast(&m.result_sizes(*op)?))
}

fn shape_cast(m: &mut Machine<'_>, op: vector::ShapeCastOp) -> Result<Array> {
    let source = m.array(op.source(m.ctx))?.clone();
    m.reshaped(&source, &m.result_sizes(*op)?)
}

fn transpose(m: &mut Machine<'_>, op: vector::TransposeOp) -> Result<Array> {
    let dims = op.permutation(m.ctx).iter().map(|&dim| dim as usize);
    Ok(m.array(op.source(m.ctx))?.pick_dims(dims))
}

/// The part at a position in the leading dimensions. `None` if the position is the one, -1, that
/// stands for any value.
fn part(whole: &Array, position: &[i64]) -> Result<Option<Array>> {
    if position.contains(&-1) {
        return Ok(None);
    }
    let (rank, leading) = (whole.sizes.len(), position.len());
    let offset = whole.pick_dims(0..leading).address(position.iter().copied())? as i64;
    Ok(Some(Array { offset, ..whole.pick_dims(leading..rank) }))
}

fn extract(m: &mut Machine<'_>, op: vector::ExtractOp) -> Result<Array> {
    let (whole, sizes) = (m.array(op.source(m.ctx))?, m.result_sizes(*op)?);
    match part(whole, &m.resolve(&op.position(m.ctx)))? {
        Some(part) => m.reshaped(&part, &sizes),
        None => m.splat(whole.element, &sizes, Scalar::default()),
    }
}

fn insert(m: &mut Machine<'_>, op: vector::InsertOp) -> Result<Array> {
    let (value, whole) = (m.as_array(op.value(m.ctx))?, m.destination(*op, op.dest(m.ctx))?);
    if let Some(part) = part(&whole, &m.resolve(&op.position(m.ctx)))? {
        let value = m.reshaped(&value, &part.sizes)?;
        m.copy(&value, &part)?;
    }
    Ok(whole)
}
