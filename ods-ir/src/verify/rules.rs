//! What each trait requires of an op.

use crate::{Context, Dims, Op, OpRef, Result, Slot, Trait, Type, TypeList, Value, bail, ensure};

#[inline]
pub(super) fn check_trait(ctx: &Context, op: Op, declared: &Trait) -> Result {
    let element = |ty: Type| ty.element_type(ctx);
    match *declared {
        Trait::SameOperandsAndResultType => agree_all(ctx, op, op.results(ctx), "type", |ty| ty),
        Trait::SameTypeOperands => agree_all(ctx, op, &[], "type", |ty| ty),
        Trait::SameOperandsAndResultElementType => {
            agree_all(ctx, op, op.results(ctx), "element type", element)
        }
        Trait::SameOperandsAndResultShape => compatible_shapes(ctx, op, |_| true),
        Trait::Elementwise => elementwise(ctx, op),
        Trait::AllTypesMatch(slots) => agree(ctx, op, slots, "type", |ty| ty),
        Trait::AllElementTypesMatch(slots) => agree(ctx, op, slots, "element type", element),
        Trait::AllShapesMatch(slots) => agree(ctx, op, slots, "shape", |ty| ty.shape(ctx)),
        Trait::AllRanksMatch(slots) => agree(ctx, op, slots, "rank", |ty| ty.rank(ctx)),
        Trait::TypesMatch(from, to, derive) => types_match(ctx, op, (from, to), derive),
        Trait::HasParent(parents) => has_parent(ctx, op, parents),
        Trait::Symbol => symbol(ctx, op),
        Trait::Check(check) => check(ctx, op),
        _ => Ok(()),
    }
}

impl Op {
    /// The types of some groups of its operands and results, one group's after another's.
    pub fn slot_types(self, ctx: &Context, slots: &[Slot]) -> TypeList {
        slots.iter().flat_map(|&slot| slot_types(ctx, self, slot)).collect()
    }
}

fn slot_types(ctx: &Context, op: Op, slot: Slot) -> TypeList {
    match slot {
        Slot::Operand(group) => ctx.types_of(op.operand_group(ctx, group)),
        Slot::Result(group) => ctx.types_of(op.result_group(ctx, group)),
        Slot::Attr(slot) => {
            op.def(ctx).attr_type(ctx, slot, op.given_attr(ctx, slot)).into_iter().collect()
        }
    }
}

/// Checks that the operands and `results` agree in some property of their types.
#[inline]
fn agree_all(
    ctx: &Context,
    op: Op,
    results: &[Value],
    property: &str,
    of: impl Fn(Type) -> Type,
) -> Result {
    let mut types = op.operands(ctx).iter().chain(results).map(|value| of(value.ty(ctx)));
    let first = types.next();
    if types.all(|ty| Some(ty) == first) {
        return Ok(());
    }
    let def = op.def(ctx);
    let result_groups = if results.is_empty() { 0 } else { def.results.len() };
    let slots =
        (0..def.operands.len()).map(Slot::Operand).chain((0..result_groups).map(Slot::Result));
    agree(ctx, op, &slots.collect::<Vec<_>>(), property, of)
}

fn agree<T: PartialEq>(
    ctx: &Context,
    op: Op,
    slots: &[Slot],
    property: &str,
    of: impl Fn(Type) -> T,
) -> Result {
    let mut first = None;
    for &slot in slots {
        for ty in slot_types(ctx, op, slot) {
            let (first_slot, first_type) = *first.get_or_insert((slot, ty));
            if of(ty) != of(first_type) {
                let [a, b] = [first_slot, slot].map(|slot| op.def(ctx).slot_name(slot));
                let (first_type, ty) = (first_type.display(ctx), ty.display(ctx));
                bail!(
                    "'{a}' and '{b}' must have the same {property}, but are {first_type} and {ty}"
                );
            }
        }
    }
    Ok(())
}

fn types_match(
    ctx: &Context,
    op: Op,
    (from, to): (Slot, Slot),
    derive: fn(&Context, Type) -> Option<Type>,
) -> Result {
    let sources = slot_types(ctx, op, from);
    for (position, ty) in slot_types(ctx, op, to).into_iter().enumerate() {
        let Some(&source) = sources.get(position).or(sources.first()) else { break };
        let wanted = derive(ctx, source);
        if wanted != Some(ty) {
            let [from, to] = [from, to].map(|slot| op.def(ctx).slot_name(slot));
            let (source, ty) = (source.display(ctx), ty.display(ctx));
            let Some(wanted) = wanted else {
                bail!("cannot find the type of '{to}' when '{from}' is {source}")
            };
            bail!("'{to}' must be {} when '{from}' is {source}, but is {ty}", wanted.display(ctx));
        }
    }
    Ok(())
}

#[inline]
fn elementwise(ctx: &Context, op: Op) -> Result {
    let is_container = |ty: Type| ty.is_tensor(ctx) || ty.is_vector(ctx);
    let (operands, results) = (op.operands(ctx), op.results(ctx));
    let mut types = operands.iter().chain(results).map(|value| value.ty(ctx));
    let Some(first) = types.find(|&ty| is_container(ty)) else { return Ok(()) };
    ensure!(
        operands.iter().any(|value| is_container(value.ty(ctx))),
        "gives {}, but has only scalar operands",
        first.display(ctx)
    );
    ensure!(
        !results.is_empty() && results.iter().all(|value| is_container(value.ty(ctx))),
        "takes {}, so its results must have that shape",
        first.display(ctx)
    );
    let is_other_kind = |ty: Type| {
        ty.is_vector(ctx) != first.is_vector(ctx)
            || ty.shape(ctx).is_some() != first.shape(ctx).is_some()
    };
    if let Some(other) = types.find(|&ty| is_container(ty) && is_other_kind(ty)) {
        bail!("cannot mix {} with {}", first.display(ctx), other.display(ctx));
    }
    compatible_shapes(ctx, op, is_container)
}

/// Checks that the chosen operands and results can have one shape at run time.
fn compatible_shapes(ctx: &Context, op: Op, chosen: impl Fn(Type) -> bool) -> Result {
    let values = op.operands(ctx).iter().chain(op.results(ctx));
    let mut types = values.map(|value| value.ty(ctx)).filter(|&ty| chosen(ty));
    let Some(first) = types.next() else { return Ok(()) };
    let mut known = first.shape(ctx).map(Dims::from_slice);
    for ty in types.filter(|&ty| ty != first) {
        let mut fits =
            ty.is_shaped(ctx) == first.is_shaped(ctx) && same_scalability(ctx, ty, first);
        if let Some(shape) = ty.shape(ctx) {
            let known = known.get_or_insert_with(|| Dims::from_slice(shape));
            fits &= known.len() == shape.len();
            for (known, &size) in
                known.iter_mut().zip(shape).filter(|(_, size)| size.get().is_some())
            {
                fits &= known.get().is_none() || *known == size;
                *known = size;
            }
        }
        ensure!(
            fits,
            "needs one shape throughout, but has {} and {}",
            first.display(ctx),
            ty.display(ctx)
        );
    }
    Ok(())
}

fn same_scalability(ctx: &Context, a: Type, b: Type) -> bool {
    !(a.is_vector(ctx) && b.is_vector(ctx))
        || a.with_element(ctx, Type::I1) == b.with_element(ctx, Type::I1)
}

/// An op that is being built outside any other is checked once it is put in place.
fn has_parent(ctx: &Context, op: Op, parents: &[OpRef]) -> Result {
    let Some(parent) = op.parent(ctx) else { return Ok(()) };
    if parents.iter().any(|allowed| allowed() == parent.def(ctx)) {
        return Ok(());
    }
    let names: Vec<String> = parents.iter().map(|allowed| format!("'{}'", allowed())).collect();
    bail!("must be directly inside {}, but is inside '{}'", names.join(" or "), parent.name(ctx))
}

fn symbol(ctx: &Context, op: Op) -> Result {
    if op.symbol_name(ctx).is_none() {
        return Ok(());
    }
    if let Some(visibility) = op.attr_named(ctx, "sym_visibility") {
        ensure!(
            matches!(visibility.as_str(ctx), Some("public" | "private" | "nested")),
            "visibility must be \"public\", \"private\" or \"nested\", but is {}",
            visibility.display(ctx)
        );
    }
    match op
        .parent(ctx)
        .filter(|parent| parent.is_registered(ctx) && !parent.has(ctx, Trait::SymbolTable))
    {
        Some(parent) => bail!("defines a symbol, but '{}' around it holds none", parent.name(ctx)),
        None => Ok(()),
    }
}
