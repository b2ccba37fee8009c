//! The names of library functions.

use ods_ir::{AttrConstraint, Context, Op, Type};

use crate::{BinaryFn, UnaryFn};

/// The op's name, a function that it was given, and its operands' types, as in
/// `linalg_fill_f32_view4xsxf32`. `None` if a type has no short spelling.
pub fn mangled_name(ctx: &Context, op: Op) -> Option<String> {
    let mut parts = vec![op.name(ctx).replace('.', "_")];
    let declared = op.def(ctx).attrs.iter().enumerate();
    let functions = declared.filter_map(|(slot, declared)| {
        let attr = op.given_attr(ctx, slot)?;
        let function = if (UnaryFn::RULE.accepts)(ctx, attr) {
            UnaryFn::get(ctx, attr).to_string()
        } else if (BinaryFn::RULE.accepts)(ctx, attr) {
            BinaryFn::get(ctx, attr).to_string()
        } else {
            return None;
        };
        Some((declared.name, function))
    });
    parts.extend(functions.max().map(|(_, function)| function));
    for operand in op.operands(ctx) {
        parts.push(mangled_type(ctx, operand.ty(ctx))?);
    }
    Some(parts.join("_"))
}

fn mangled_type(ctx: &Context, ty: Type) -> Option<String> {
    if ty.is_signless_integer(ctx) || ty.is_float(ctx) || ty == Type::INDEX {
        return Some(ty.display(ctx).to_string());
    }
    let sizes = ty
        .shape(ctx)?
        .iter()
        .map(|size| size.get().map_or("s".to_owned(), |size| size.to_string()));
    let element = mangled_type(ctx, ty.element_type(ctx))?;
    if ty.is_vector(ctx) {
        return Some(format!("vector{}{element}", sizes.collect::<Vec<_>>().join("x")));
    }
    let space = match ty.memory_space(ctx) {
        Some(space) => format!("as{}", space.as_i64(ctx)?),
        None => String::new(),
    };
    let sizes: String = sizes.map(|size| size + "x").collect();
    ty.is_memref(ctx).then(|| format!("view{sizes}{element}{space}"))
}
