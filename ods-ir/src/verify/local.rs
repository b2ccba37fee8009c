//! The checks of one op, which builders and the verifier share. Their errors have no position.

use super::rules::check_trait;
use crate::{
    Block, Context, Error, Op, Region, Result, Trait, Value, ValueDef, bail, counted, ensure,
};

/// Checks the operands' types, which hooks rely on.
#[inline]
pub(crate) fn check_operands(ctx: &Context, op: Op) -> Result {
    let def = op.def(ctx);
    if def.operand_layout.is_fixed() {
        let mut pairs = def.operands.iter().zip(op.operands(ctx));
        return pairs
            .try_for_each(|(declared, &value)| check_type(ctx, "operand", declared, None, value));
    }
    let mut groups = def.operands.iter().enumerate();
    groups.try_for_each(|(group, declared)| {
        check_group(ctx, "operand", declared, op.operand_group(ctx, group))
    })
}

/// Checks all else that does not depend on the ops inside being valid.
#[inline]
pub(crate) fn check_parts(ctx: &Context, op: Op) -> Result {
    let def = op.def(ctx);
    for (group, declared) in def.results.iter().enumerate() {
        check_group(ctx, "result", declared, op.result_group(ctx, group))?;
    }
    // Types and attributes are made without checks. Each of these is one lookup.
    op.results(ctx).iter().try_for_each(|result| result.ty(ctx).check(ctx))?;
    if op.discardable(ctx) != crate::Attr::EMPTY_DICTIONARY {
        check_discardable(ctx, op)?;
    }
    for (index, &region) in op.regions(ctx).iter().enumerate() {
        check_region(ctx, op, index, region)?;
    }
    def.traits.iter().try_for_each(|declared| check_trait(ctx, op, declared))?;
    for interface in ctx.interfaces_of(def) {
        interface.verify.map_or(Ok(()), |verify| verify(ctx, op))?;
    }
    def.hooks.verify.map_or(Ok(()), |verify| verify(ctx, op))?;
    if def.hooks.infer.is_some() || !def.regions.is_empty() {
        check_derived_types(ctx, op)?;
    }
    Ok(())
}

fn check_discardable(ctx: &Context, op: Op) -> Result {
    op.discardable(ctx).check(ctx)?;
    op.discardable_attrs(ctx).iter().try_for_each(|&(name, value)| {
        let name = name.as_str(ctx);
        let verify = name.split_once('.').and_then(|(prefix, _)| ctx.dialect(prefix)?.verify_attr);
        verify.map_or(Ok(()), |verify| verify(ctx, op, name, value))
    })
}

/// Checks what depends on the ops inside being valid.
#[inline]
pub(crate) fn check_whole(ctx: &Context, op: Op) -> Result {
    let def = op.def(ctx);
    if def.has(Trait::SymbolTable) {
        check_distinct_symbols(ctx, op)?;
    }
    def.hooks.verify_regions.map_or(Ok(()), |verify| verify(ctx, op))
}

#[inline]
fn check_group(ctx: &Context, noun: &str, declared: &ValueDef, values: &[Value]) -> Result {
    let is_list = declared.arity == crate::Arity::Variadic;
    let mut values = values.iter().enumerate();
    values.try_for_each(|(position, &value)| {
        check_type(ctx, noun, declared, is_list.then_some(position), value)
    })
}

#[inline]
fn check_type(
    ctx: &Context,
    noun: &str,
    declared: &ValueDef,
    position: Option<usize>,
    value: Value,
) -> Result {
    let ty = value.ty(ctx);
    if (declared.rule.accepts)(ctx, ty) {
        Ok(())
    } else {
        Err(wrong_type(ctx, noun, declared, position, ty))
    }
}

#[cold]
fn wrong_type(
    ctx: &Context,
    noun: &str,
    declared: &ValueDef,
    position: Option<usize>,
    ty: crate::Type,
) -> Error {
    let member = position.map(|position| format!(" #{position}")).unwrap_or_default();
    let (name, wanted) = (declared.name, (declared.rule.describe)());
    Error::new(format!("{noun} '{name}'{member} must be {wanted}, but is {}", ty.display(ctx)))
}

fn check_region(ctx: &Context, op: Op, index: usize, region: Region) -> Result {
    let (def, declared, blocks) = (op.def(ctx), op.region_def(ctx, index), region.blocks(ctx));
    let (name, count) = (declared.name, blocks.len());
    if let Some(wanted) = declared.blocks {
        ensure!(
            count == wanted,
            "region '{name}' must have {}, but has {count}",
            counted(wanted, "block")
        );
    }
    ensure!(
        count <= 1 || !def.has(Trait::SingleBlock) && !def.has(Trait::GraphRegions),
        "region '{name}' must have at most one block, but has {count}"
    );
    ensure!(
        !def.has(Trait::NoRegionArguments) || region.arguments(ctx).is_empty(),
        "region '{name}' must have no arguments"
    );
    for block in blocks {
        block.arguments(ctx).iter().try_for_each(|argument| argument.ty(ctx).check(ctx))?;
    }
    if count == 1 && (def.has(Trait::NoTerminator) || !op.is_registered(ctx)) {
        return Ok(());
    }
    blocks.iter().try_for_each(|&block| check_ending(ctx, op, name, block))
}

fn check_ending(ctx: &Context, op: Op, region: &str, block: Block) -> Result {
    let Some(last) = block.last_op(ctx) else {
        bail!("region '{region}' has a block with no terminator")
    };
    let wanted = match op.def(ctx).implicit_terminator() {
        Some(implicit) if implicit != last.def(ctx) => format!("'{implicit}'"),
        None if last.is_registered(ctx) && !last.has(ctx, Trait::Terminator) => {
            "a terminator".to_owned()
        }
        _ => return Ok(()),
    };
    bail!("region '{region}' must end in {wanted}, but ends in '{}'", last.name(ctx))
}

/// Runs after the op's own verifier, whose message for the same fault is the more exact.
fn check_derived_types(ctx: &Context, op: Op) -> Result {
    if let Some(infer) = op.def(ctx).hooks.infer {
        ctx.expect_types(op.results(ctx), &infer(ctx, op)?, || "results".to_owned())?;
    }
    for (index, region) in op.regions(ctx).iter().enumerate() {
        let Some(entry) = region.entry(ctx) else { continue };
        if let Some(wanted) = op.declared_arguments(ctx, index)? {
            let what = || format!("arguments of region '{}'", op.region_def(ctx, index).name);
            ctx.expect_types(entry.arguments(ctx), &wanted, what)?;
        }
    }
    Ok(())
}

impl Context {
    /// Checks that values have these types. `what` names them in the error, in the plural.
    pub fn expect_types(
        &self,
        values: &[Value],
        wanted: &[crate::Type],
        what: impl FnOnce() -> String,
    ) -> Result {
        if values.iter().map(|value| value.ty(self)).eq(wanted.iter().copied()) {
            return Ok(());
        }
        let list = |types: &[crate::Type]| {
            types.iter().map(|ty| ty.display(self).to_string()).collect::<Vec<_>>().join(", ")
        };
        bail!("{} must be ({}), but are ({})", what(), list(wanted), list(&self.types_of(values)))
    }
}

fn check_distinct_symbols(ctx: &Context, table: Op) -> Result {
    let mut seen = rustc_hash::FxHashMap::default();
    for (name, op) in table.symbols(ctx) {
        if let Some(earlier) = seen.insert(name, op) {
            let error =
                op.error(ctx, format!("defines the symbol {} a second time", name.display(ctx)));
            return Err(error
                .with_note(earlier.location(ctx).position(ctx), "the first definition is here"));
        }
    }
    Ok(())
}
