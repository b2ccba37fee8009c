//! The maps that MLIR allows its batched matrix products, which are fewer than named ops may have.

use ods_ir::{Context, Op, Result, ensure};

use crate::structured::{Definition, Names};
use crate::{BatchMatmulOp, BatchReduceMatmulOp};

const B: usize = 0;
const M: usize = 1;
const N: usize = 2;
const K: usize = 3;

fn check_maps(ctx: &Context, op: Op, output: &[usize]) -> Result {
    let allowed: [&[&[usize]]; 3] = [
        &[&[B, M, K], &[B, K, M], &[B, K], &[M, K], &[K]],
        &[&[B, K, N], &[B, N, K], &[B, K], &[K, N], &[K]],
        &[output],
    ];
    let maps = &Definition::of(ctx, op)?.nest.indexing_maps;
    for (operand, (map, allowed)) in maps.iter().zip(allowed).enumerate() {
        let loops = || map.results().iter().filter_map(|subscript| subscript.as_dim());
        ensure!(
            allowed.iter().any(|allowed| loops().eq(allowed.iter().copied())),
            "cannot index {} by {map}; 'linalg.contract' takes any order",
            Names::new(ctx, op).operand(operand)
        );
    }
    Ok(())
}

impl BatchMatmulOp {
    pub(crate) fn verify(self, ctx: &Context) -> Result {
        check_maps(ctx, *self, &[B, M, N])
    }
}

impl BatchReduceMatmulOp {
    pub(crate) fn verify(self, ctx: &Context) -> Result {
        check_maps(ctx, *self, &[M, N])
    }
}
