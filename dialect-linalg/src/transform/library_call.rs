//! Turns an op on buffers into a call of a library function.

use dialect_core::func::{CallOp, FuncOp};
use dialect_core::memref::CastOp;
use ods_ir::{
    Attr, Builder, Context, Dim, Dims, Mapping, Op, Pass, Result, StridedLayout, SymbolTables,
    Trait, Type, TypeList, ValueList,
};
use rustc_hash::FxHashMap;

use super::analysis::{check_types, is_viewable};
use super::{Outcome, Refusal, apply_to_all};
use crate::Structured;
use crate::structured::{Definition, mangled_name};

/// The pass that runs [`to_library_call`] on every structured op.
pub const TO_LIBRARY_CALLS: Pass = Pass::new(
    "convert-linalg-to-std",
    "Turns structured ops on buffers into calls of library functions",
    |ctx, root| {
        let mut library = Library::default();
        apply_to_all(ctx, root, |ctx, op| to_library_call(ctx, op, &mut library))
    },
);

/// The functions that [`to_library_call`] has found or declared, so that it reads each module
/// once. Make a new one after anything else changes a module's symbols.
#[derive(Default)]
pub struct Library {
    existing: SymbolTables,
    declared: FxHashMap<(Op, String), Op>,
}

/// Replaces an op on buffers with a call of its [library function](Structured::library_call_name),
/// which is declared if the module lacks it. Buffers are passed with dynamic strides and offset.
///
/// # Errors
/// Refuses an op on tensors or on a buffer without strides, one with no such function, one that
/// has an attribute which the function would not learn of, and one whose function's name is taken.
pub fn to_library_call(
    ctx: &mut Context,
    op: &Structured,
    library: &mut Library,
) -> Outcome<CallOp> {
    Refusal::NeedsBuffers.unless(op.has_buffer_semantics(ctx))?;
    let name = op.library_call_name(ctx).filter(|name| !name.is_empty());
    let module = op.ancestors(ctx).find(|outer| outer.has(ctx, Trait::SymbolTable));
    let (name, module) = name.zip(module).ok_or(Refusal::NoLibraryFunction)?;
    check_types(ctx, op, |_, ty| ty.as_memref(ctx).is_none() || is_viewable(ctx, ty))?;
    Refusal::AttributeNotInName.unless(name_says_all(ctx, op, &name)?)?;
    let types: TypeList =
        op.operands(ctx).iter().map(|operand| passed_type(ctx, operand.ty(ctx))).collect();
    library.provide(ctx, module, **op, &name, &types)?;

    let b = &mut Builder::before(ctx, **op);
    let mut arguments = ValueList::from_slice(op.operands(b));
    for (argument, ty) in arguments.iter_mut().zip(types) {
        if argument.ty(b) != ty {
            *argument = CastOp::build(b, ty, *argument)?.dest(b);
        }
    }
    let call = CallOp::build(b, &[], &name, &arguments)?;
    b.erase(**op)?;
    Ok(call)
}

impl Library {
    /// Sees to it that `module` has a function which `user` can call.
    fn provide(
        &mut self,
        ctx: &mut Context,
        module: Op,
        user: Op,
        name: &str,
        types: &[Type],
    ) -> Outcome {
        let key = (module, name.to_owned());
        if let Some(symbol) =
            self.declared.get(&key).copied().or_else(|| self.existing.lookup_in(ctx, module, name))
        {
            let has_type =
                |function: FuncOp| function.function_type(ctx) == ctx.function_type(types, &[]);
            // The op may be how the module implements that very function.
            return Refusal::NameTaken
                .unless(symbol.cast(ctx).is_some_and(has_type) && !symbol.contains(ctx, user));
        }
        let holder = user.ancestors(ctx).take_while(|&outer| outer != module).last();
        let function =
            FuncOp::declare(&mut Builder::before(ctx, holder.unwrap_or(user)), name, types, &[])?;
        function.set_attr_named(ctx, "llvm.emit_c_interface", Some(Attr::UNIT))?;
        self.declared.insert(key, *function);
        Ok(())
    }
}

fn passed_type(ctx: &Context, ty: Type) -> Type {
    let Some(memref) = ty.as_memref(ctx) else { return ty };
    let strides = Dims::from_elem(Dim::DYNAMIC, memref.shape.len());
    let layout = ctx.strided_attr(StridedLayout { strides, offset: Dim::DYNAMIC });
    ctx.memref_type_with(&memref.shape, memref.element, Some(layout), memref.memory_space)
}

/// Whether the op computes what it would without the attributes that its name leaves out. A
/// convolution with strides has the same name as one without.
fn name_says_all(ctx: &mut Context, op: &Structured, name: &str) -> Result<bool> {
    let is_given = |&slot: &usize| op.given_attr(ctx, slot).is_some();
    let given: Vec<usize> = (0..op.def(ctx).attrs.len()).filter(is_given).collect();
    if given.is_empty() || mangled_name(ctx, **op).as_deref() != Some(name) {
        return Ok(true);
    }
    let plain = op.clone_with(ctx, &mut Mapping::new());
    let mut is_same = true;
    for slot in given {
        is_same &= plain.set_attr(ctx, slot, None).is_ok();
        if mangled_name(ctx, plain).as_deref() != Some(name) {
            plain.set_attr(ctx, slot, op.given_attr(ctx, slot))?;
        }
    }
    is_same = is_same
        && Definition::of(ctx, plain).is_ok_and(|definition| {
            let fits =
                |formula: &crate::Formula| formula.check_body(ctx, **op, op.body(ctx)).is_ok();
            *definition.nest == *op.nest() && definition.formula.as_deref().is_none_or(fits)
        });
    plain.erase(ctx).map(|()| is_same)
}
