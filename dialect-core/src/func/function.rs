//! Functions and their terminator.

use ods_ir::constraint::{
    AnyFunction, AnyType, ArrayOf, DictionaryAttr, StrAttr, SymbolName, TypeAttrOf,
};
use ods_ir::{
    Attr, Builder, Context, FunctionType, Result, Type, TypeList, Value, counted, ensure,
};
use ods_macros::op;

use super::Func;

/// A named function, or with no body the declaration of one that is defined elsewhere.
///
/// ```
/// use dialect_core::func::{FuncOp, ReturnOp};
/// use ods_ir::{Builder, Context, Type};
///
/// let mut ctx = Context::new();
/// let mut b = Builder::new(&mut ctx);
/// let identity = FuncOp::define(&mut b, "identity", &[Type::F32], &[Type::F32], |b, arguments| {
///     ReturnOp::build(b, arguments).map(drop)
/// })?;
/// assert_eq!(
///     identity.display(&ctx).to_string(),
///     "func.func @identity(%arg0: f32) -> f32 {\n  return %arg0 : f32\n}"
/// );
/// # Ok::<(), ods_ir::Error>(())
/// ```
#[op(dialect = Func, name = "func", syntax, verify,
     traits(AutomaticAllocationScope, Symbol, IsolatedFromAbove, DefaultDialect("func")))]
pub struct FuncOp {
    /// The name by which it is called.
    sym_name: Attr<SymbolName>,
    /// The types of its arguments and results.
    function_type: Attr<TypeAttrOf<AnyFunction>>,
    /// `public`, which is also what none means, `private` or `nested`.
    sym_visibility: Option<Attr<StrAttr>>,
    /// A dictionary for each argument.
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// A dictionary for each result.
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// Whether calls to it must stay calls.
    no_inline: Flag,
    /// Its blocks, of which a declaration has none.
    #[op(arguments)]
    body: Option<Region>,
}

impl FuncOp {
    /// Builds a public function. `body` is given the arguments, and ends with a [`ReturnOp`].
    pub fn define(
        b: &mut Builder<'_>,
        name: &str,
        inputs: &[Type],
        results: &[Type],
        body: impl FnOnce(&mut Builder<'_>, &[Value]) -> Result,
    ) -> Result<Self> {
        Self::builder(name, b.function_type(inputs, results)).body(body).build(b)
    }

    /// Builds the declaration of a function that is defined elsewhere.
    pub fn declare(
        b: &mut Builder<'_>,
        name: &str,
        inputs: &[Type],
        results: &[Type],
    ) -> Result<Self> {
        Self::builder(name, b.function_type(inputs, results)).sym_visibility("private").build(b)
    }

    /// The types of its arguments and results.
    pub fn signature(self, ctx: &Context) -> &FunctionType {
        self.function_type(ctx).as_function(ctx).expect("its constraint admits only function types")
    }

    /// Whether it has no body.
    pub fn is_declaration(self, ctx: &Context) -> bool {
        self.body(ctx).entry(ctx).is_none()
    }

    fn body_arguments(self, ctx: &Context) -> Result<TypeList> {
        Ok(TypeList::from_slice(&self.signature(ctx).inputs))
    }

    fn verify(self, ctx: &Context) -> Result {
        ensure!(
            !self.is_declaration(ctx) || self.sym_visibility(ctx).is_some_and(|v| v != "public"),
            "has no body, so it cannot be public; write 'private' before its name"
        );
        let signature = self.signature(ctx);
        verify_dictionaries(ctx, "argument", self.arg_attrs(ctx), &signature.inputs)?;
        verify_dictionaries(ctx, "result", self.res_attrs(ctx), &signature.results)
    }
}

fn verify_dictionaries(
    ctx: &Context,
    noun: &str,
    given: Option<&[Attr]>,
    types: &[Type],
) -> Result {
    let Some(dictionaries) = given else { return Ok(()) };
    let (count, wanted) = (dictionaries.len(), types.len());
    ensure!(
        count == wanted,
        "has attributes for {}, but its type has {wanted}",
        counted(count, noun)
    );
    for (name, _) in dictionaries.iter().filter_map(|one| one.as_dictionary(ctx)).flatten() {
        let name = name.as_str(ctx);
        ensure!(
            name.contains('.'),
            "{noun} attribute '{name}' needs a dialect's prefix, as in 'my.{name}'"
        );
    }
    Ok(())
}

/// Leaves a function, with its results.
#[op(dialect = Func, name = "return", verify, traits(Pure, Terminator, HasParent(FuncOp)),
     format = "attr-dict ($values^ `:` type($values))?")]
pub struct ReturnOp {
    /// The function's results.
    values: Vec<Operand<AnyType>>,
}

impl ReturnOp {
    fn verify(self, ctx: &Context) -> Result {
        let Some(function) = self.parent(ctx).and_then(|parent| parent.cast::<FuncOp>(ctx)) else {
            return Ok(());
        };
        ctx.expect_types(self.values(ctx), &function.signature(ctx).results, || {
            format!("operands, the results of @{},", function.sym_name(ctx))
        })
    }
}
