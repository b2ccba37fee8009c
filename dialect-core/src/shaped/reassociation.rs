//! How the dimensions of a reshape are grouped.

use std::ops::Range;

use ods_ir::constraint::{ArrayAttr, ArrayOf, I64Attr};
use ods_ir::{Attr, AttrConstraint, AttrRule, Context, Dim, Dims, Result, Value, counted, ensure};
use smallvec::SmallVec;

use crate::mixed;

/// For each dimension of a collapsed type, the dimensions of the expanded type that it stands for.
/// The text is `[[0, 1], [2]]`, and Rust sees `[0..2, 2..3]`.
pub enum Reassociation {}

type Groups = SmallVec<[Range<usize>; 6]>;

impl Reassociation {
    /// The groups of these numbers of dimensions.
    pub fn of_lengths(lengths: impl IntoIterator<Item = usize>) -> Groups {
        let mut end = 0;
        let group = |length| {
            end += length;
            end - length..end
        };
        lengths.into_iter().map(group).collect()
    }
}

fn lists(ctx: &Context, attr: Attr) -> impl Iterator<Item = &[Attr]> {
    let groups = attr.as_array(ctx).unwrap_or_default();
    groups.iter().map(|group| group.as_array(ctx).unwrap_or_default())
}

impl AttrConstraint for Reassociation {
    type Value<'c> = Groups;

    const RULE: AttrRule = AttrRule {
        accepts: |ctx, attr| {
            let mut numbers = lists(ctx, attr).flatten().zip(0..);
            (<ArrayOf<ArrayOf<I64Attr>>>::RULE.accepts)(ctx, attr)
                && lists(ctx, attr).all(|group| !group.is_empty())
                && numbers.all(|(number, position)| number.as_i64(ctx) == Some(position))
        },
        describe: || "lists that count up from 0 and are not empty, as in [[0, 1], [2]]".into(),
        ..ArrayAttr::RULE
    };

    fn get(ctx: &Context, attr: Attr) -> Groups {
        Self::of_lengths(lists(ctx, attr).map(<[Attr]>::len))
    }

    fn make(ctx: &Context, groups: Groups) -> Attr {
        let array = |elements: &mut dyn Iterator<Item = Attr>| {
            ctx.array_attr(&elements.collect::<SmallVec<[Attr; 8]>>())
        };
        let group =
            |group: Range<usize>| array(&mut group.map(|dim| I64Attr::make(ctx, dim as i64)));
        array(&mut groups.into_iter().map(group))
    }
}

/// The groups of two reshapes in a row: `coarse` groups the dimensions that `fine` makes.
pub(crate) fn composed(coarse: &[Range<usize>], fine: &[Range<usize>]) -> Groups {
    coarse.iter().map(|group| fine[group.start].start..fine[group.end - 1].end).collect()
}

/// The shape that the groups make of `expanded`.
pub(crate) fn collapsed_shape(expanded: &[Dim], groups: &[Range<usize>]) -> Result<Dims> {
    let (rank, grouped) = (expanded.len(), groups.last().map_or(0, |group| group.end));
    if groups.is_empty() {
        let is_one_element = expanded.iter().all(|dim| dim.is_compatible(Dim::fixed(1)));
        ensure!(is_one_element, "reshapes to or from rank 0, so every size must be 1");
        return Ok(Dims::new());
    }
    ensure!(
        grouped == rank,
        "groups {}, but the expanded type has {rank}",
        counted(grouped, "dimension")
    );
    let product = |group: &Range<usize>| {
        let sizes = expanded.get(group.clone()).unwrap_or_default();
        if sizes.contains(&Dim::DYNAMIC) {
            return Ok(Dim::DYNAMIC);
        }
        let product = sizes.iter().fold(Dim::fixed(1), |product, &size| product * size);
        ensure!(!product.is_dynamic(), "makes a dimension that is too large of {sizes:?}");
        Ok(product)
    };
    groups.iter().map(product).collect()
}

/// Checks that the groups make the shape of `collapsed` out of that of `expanded`.
pub(crate) fn check_groups(
    ctx: &Context,
    expanded: Value,
    collapsed: Value,
    groups: &[Range<usize>],
) -> Result {
    let shape = collapsed_shape(super::shape_of(ctx, expanded), groups)?;
    let (expanded, actual) = (expanded.ty(ctx).display(ctx), super::shape_of(ctx, collapsed));
    ensure!(
        *shape == *actual,
        "groups '{expanded}' into the sizes {shape:?}, but the collapsed type has {actual:?}"
    );
    Ok(())
}

/// Checks the `output_shape` of an expansion against its result.
pub(crate) fn check_output_shape(values: &[Value], constants: &[i64], shape: &[Dim]) -> Result {
    mixed::verify("output size", values, constants, shape.len())?;
    for (dimension, (&given, &size)) in constants.iter().zip(shape).enumerate() {
        let given = Dim::fixed(given);
        ensure!(
            given == size || size.is_dynamic() && given.get().is_some_and(|given| given >= 0),
            "has the output size {given} for dimension {dimension}, where its result has {size}"
        );
    }
    Ok(())
}
