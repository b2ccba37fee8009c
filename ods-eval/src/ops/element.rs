//! Reading and writing one element, which is what inner loops do most.

use dialect_core::{memref, tensor};
use ods_ir::{Result, Value};

use super::{Table, table};
use crate::plan::Run;

pub(super) const OPS: Table = table! {;
    tensor::ExtractOp => |ctx, op: tensor::ExtractOp| load(op.tensor(ctx), op.indices(ctx), op.result(ctx)),
    memref::LoadOp => |ctx, op: memref::LoadOp| load(op.memref(ctx), op.indices(ctx), op.result(ctx)),
    memref::StoreOp => |ctx, op: memref::StoreOp| store(op.memref(ctx), op.indices(ctx), op.value(ctx))
};

fn load(source: Value, indices: &[Value], result: Value) -> Result<Run> {
    let indices = indices.to_vec();
    Ok(Box::new(move |m| {
        let array = m.frame.array(source)?;
        let at = array.address(indices.iter().map(|&index| m.frame.index(index)))?;
        m.set_scalar(result, m.heap.load(array, at)?);
        Ok(())
    }))
}

fn store(target: Value, indices: &[Value], value: Value) -> Result<Run> {
    let indices = indices.to_vec();
    Ok(Box::new(move |m| {
        let (array, element) = (m.frame.array(target)?, m.scalar(value));
        let at = array.address(indices.iter().map(|&index| m.frame.index(index)))?;
        m.heap.store(array, at, element)
    }))
}
