//! Nests an op's loops in another order.

use ods_affine::AffineExpr;
use ods_ir::{AttrConstraint, Context, Error, Pass, PassOption, Result, ensure};

use super::order::Order;
use super::rebuild::{read_counter, replace_counters};
use super::{Outcome, Refusal, apply_to_all, generalize};
use crate::{GenericOp, IndexingMaps, IteratorTypes, Structured};

/// The pass that runs [`interchange`] on every structured op.
pub const INTERCHANGE: Pass = Pass::with_options(
    "linalg-interchange",
    "Permutes the loops of structured ops",
    &[PassOption {
        name: "order",
        help: "For each new loop, the old loop that it is, as in 2,0,1",
    }],
    |options| {
        let order = options.list("order")?;
        new_positions(&order)?;
        Ok(Box::new(move |ctx, root| {
            apply_to_all(ctx, root, |ctx, op| interchange(ctx, op, &order))
        }))
    },
);

/// Makes loop `order[i]` of an op its loop `i`. A named op becomes generic.
///
/// # Errors
/// Fails if `order` is no permutation. Refuses an op with another number of loops, and one whose
/// result the new order could change.
pub fn interchange(ctx: &mut Context, op: &Structured, order: &[usize]) -> Outcome<GenericOp> {
    let positions = new_positions(order)?;
    let loops = op.loop_count();
    Refusal::OtherLoopCount { loops }.unless(loops == order.len())?;
    Refusal::NothingToDo.unless(!order.is_sorted())?;
    Order::of(ctx, op).check(|loops| loops.is_sorted_by_key(|&counter| positions[counter]))?;

    let counters: Vec<_> = positions.iter().copied().map(AffineExpr::Dim).collect();
    let maps = op.indexing_maps().iter().map(|map| map.substitute(&counters, &[], loops, 0));
    let maps = maps.collect::<Result<Vec<_>, _>>().map_err(Error::from)?;
    let kinds: Vec<_> = order.iter().map(|&counter| op.iterator_types()[counter]).collect();
    let generic = generalize(ctx, **op)?;
    generic.set_attr(ctx, GenericOp::MAPS, Some(IndexingMaps::make(ctx, &maps)))?;
    generic.set_attr(ctx, GenericOp::ITERATORS, Some(IteratorTypes::make(ctx, &kinds)))?;
    replace_counters(ctx, *generic, |b, counter| read_counter(b, positions[counter]).map(Some))?;
    Ok(generic)
}

/// Where each old loop goes.
fn new_positions(order: &[usize]) -> Result<Vec<usize>> {
    let mut positions = vec![None; order.len()];
    for (position, &counter) in order.iter().enumerate() {
        ensure!(
            positions.get_mut(counter).is_some_and(|slot| slot.replace(position).is_none()),
            "the order {order:?} is no permutation: it must have each number from 0 to {} once",
            order.len() - 1
        );
    }
    Ok(positions.into_iter().flatten().collect())
}
