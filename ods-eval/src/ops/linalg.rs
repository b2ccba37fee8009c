//! The ops of `linalg` that are not structured.

use dialect_core::arith::{AddFOp, DivFOp, MaxNumFOp, SubFOp};
use dialect_core::math::ExpOp;
use dialect_core::mixed::MixedIndices;
use dialect_core::scalar::{Kernel, ScalarType};
use dialect_linalg::{IndexOp, PackOp, Packing, SoftmaxOp, UnpackOp};
use ods_ir::{Context, Result, bail, ensure};

use super::{Results, Table, table};
use crate::plan::Run;
use crate::program::Program;
use crate::{Array, Datum, Indices, Machine};

pub(super) const OPS: Table = table! {
    IndexOp => loop_index,
    PackOp => pack,
    UnpackOp => unpack;
    SoftmaxOp => softmax
};

fn loop_index(m: &mut Machine<'_>, op: IndexOp) -> Result<i64> {
    let Some(&counter) = m.point.get(op.dim(m.ctx) as usize) else {
        bail!("has a value only while the op around it runs")
    };
    Ok(counter)
}

fn softmax(ctx: &Context, op: SoftmaxOp) -> Result<Run> {
    let (ty, along) = (ScalarType::of(ctx, op.input(ctx).ty(ctx))?, op.dimension(ctx) as usize);
    ensure!(matches!(ty, ScalarType::Float(_)), "can be run only on floats");
    let binary = |kernel: fn(&[ScalarType]) -> Result<Kernel>| kernel(&[ty; 3]);

    let (mut greatest, [x, most]) = Program::new();
    let most = greatest.push(*op, binary(MaxNumFOp::kernel_on)?, &[most, x]);
    let greatest = greatest.yielding(&[most]);

    let (mut weigh, [x, most, _, sum]) = Program::new();
    let shifted = weigh.push(*op, binary(SubFOp::kernel_on)?, &[x, most]);
    let weight = weigh.push(*op, ExpOp::kernel_on(&[ty; 2])?, &[shifted]);
    let sum = weigh.push(*op, binary(AddFOp::kernel_on)?, &[sum, weight]);
    let weigh = weigh.yielding(&[weight, sum]);

    let divide = Program::of_kernel(*op, binary(DivFOp::kernel_on)?, 2, 1);

    Ok(Box::new(move |m| {
        let (input, output) =
            (m.array(op.input(m.ctx))?.clone(), m.destination(*op, op.output(m.ctx))?);
        let sizes = input.sizes.clone();
        ensure!(sizes == output.sizes, "has operands of sizes {sizes:?} and {:?}", output.sizes);
        m.heap.check_readable(&input.buffer)?;
        let mut rest = sizes.clone();
        rest.remove(along);
        let mut for_each_line = |start: f64| {
            let start = m.splat(ty, &rest, ty.nearest(start))?;
            Result::<_>::Ok(Datum::Array(m.duplicate(&start)?.repeated(&sizes, |dim| dim == along)))
        };
        let (most, sum) = (for_each_line(f64::NEG_INFINITY)?, for_each_line(0.0)?);
        let (x, weights) = (Datum::Array(input), Datum::Array(output.clone()));
        m.run_nest(*op, &greatest, &sizes, &[x.clone(), most.clone()])?;
        m.run_nest(*op, &weigh, &sizes, &[x, most, weights.clone(), sum.clone()])?;
        m.run_nest(*op, &divide, &sizes, &[weights.clone(), sum, weights])?;
        output.define(m, *op)
    }))
}

/// How an array is cut into tiles.
struct Tiling {
    /// The whole array's sizes, rounded up to whole tiles.
    padded: Indices,
    /// The same, with each dimension that is cut as a number of tiles and the size of one.
    split: Indices,
    /// For each dimension of the packed array, the dimension of `split` that it is.
    order: Vec<usize>,
}

impl Tiling {
    fn new(m: &Machine<'_>, packing: &Packing, whole: &[i64], packed: &[i64]) -> Result<Self> {
        let (cut, tiles): (Vec<_>, MixedIndices) = packing.tiles.iter().copied().unzip();
        let tiles = m.resolve(&tiles);
        ensure!(
            tiles.iter().all(|&tile| tile > 0),
            "has tile sizes {tiles:?}, which are not all positive"
        );
        let (mut padded, mut split, mut starts) = (Indices::new(), Indices::new(), Vec::new());
        for (dim, &size) in whole.iter().enumerate() {
            let tile = cut.iter().position(|&cut| cut == dim).map(|position| tiles[position]);
            let count =
                size.cast_unsigned().div_ceil(tile.unwrap_or(1).cast_unsigned()).cast_signed();
            starts.push(split.len());
            split.extend([count].into_iter().chain(tile));
            padded.push(count.saturating_mul(tile.unwrap_or(1)));
        }
        let outer = packing.outer.iter().map(|&dim| starts[dim]);
        let order: Vec<_> = outer.chain(cut.iter().map(|&dim| starts[dim] + 1)).collect();
        let needed: Indices = order.iter().map(|&dim| split[dim]).collect();
        ensure!(
            *needed == *packed,
            "has sizes that disagree: {whole:?} in tiles is {needed:?}, not {packed:?}"
        );
        Ok(Self { padded, split, order })
    }
}

fn corner(array: &Array, sizes: &[i64]) -> Result<Array> {
    array.block(&Indices::from_elem(0, sizes.len()), sizes)
}

fn pack(m: &mut Machine<'_>, op: PackOp) -> Result<Array> {
    let ctx = m.ctx;
    let (mut whole, packed) = (m.array(op.source(ctx))?.clone(), m.destination(*op, op.dest(ctx))?);
    let tiling = Tiling::new(m, &op.packing(ctx)?, &whole.sizes, &packed.sizes)?;
    if tiling.padded != whole.sizes {
        let Some(padding) = op.padding_value(ctx) else {
            bail!(
                "needs a 'padding_value', since the sizes {:?} are no whole number of tiles",
                whole.sizes
            )
        };
        let padding = m.splat(whole.element, &tiling.padded, m.scalar(padding))?;
        let padded = m.duplicate(&padding)?;
        m.copy(&whole, &corner(&padded, &whole.sizes)?)?;
        whole = padded;
    }
    let split = m.reshaped(&whole, &tiling.split)?;
    m.copy(&split.pick_dims(tiling.order), &packed)?;
    Ok(packed)
}

fn unpack(m: &mut Machine<'_>, op: UnpackOp) -> Result<Array> {
    let ctx = m.ctx;
    let (packed, whole) = (m.array(op.source(ctx))?.clone(), m.destination(*op, op.dest(ctx))?);
    let tiling = Tiling::new(m, &op.packing(ctx)?, &whole.sizes, &packed.sizes)?;
    let split = m.allocate(whole.element, &tiling.split)?;
    m.copy(&packed, &split.pick_dims(tiling.order))?;
    let padded = m.reshaped(&split, &tiling.padded)?;
    m.copy(&corner(&padded, &whole.sizes)?, &whole)?;
    Ok(whole)
}
