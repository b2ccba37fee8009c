//! What a named op's description demands beyond what every structured op must meet.

use ods_ir::{Context, Op, Result, bail};

use super::{NamedOp, SizeRule};
use crate::Axis;
use crate::structured::Names;

pub(super) fn verify(ctx: &Context, op: Op) -> Result {
    let spec = NamedOp::of(op.def(ctx));
    // The rules are about dimensions that other maps may have moved.
    if spec.given_maps(ctx, op).is_none() {
        spec.size_rules.iter().try_for_each(|&rule| check_size(ctx, op, rule))?;
    }
    spec.verify.map_or(Ok(()), |verify| verify(ctx, op))
}

fn check_size(ctx: &Context, op: Op, rule: SizeRule) -> Result {
    let known = |(operand, dimension)| {
        let axis = Axis { operand, dimension };
        Some((Names::new(ctx, op).axis(axis), axis.size(ctx, op).get()?))
    };
    match rule {
        SizeRule::Exactly(axis, wanted) => match known(axis) {
            Some((name, size)) if size != wanted => {
                bail!("{name} must have size {wanted}, but has {size}")
            }
            _ => Ok(()),
        },
        SizeRule::Same(first, second) => match known(first).zip(known(second)) {
            Some(((first, wanted), (second, size))) if size != wanted => {
                bail!("{second} has size {size}, but must match {first}, which has size {wanted}")
            }
            _ => Ok(()),
        },
    }
}
