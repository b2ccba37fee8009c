//! Attribute macros that declare MLIR dialects, ops, types and attributes in Rust.

mod dialect;
mod enums;
mod interface;
mod op;
mod options;
mod parametric;
#[cfg(feature = "structured")]
mod structured;
mod text_name;

use ods_codegen::errors::Errors;
use ods_codegen::parametric::Sort;
use proc_macro::TokenStream;

/// Runs a macro, which records its mistakes and still gives what it can for the editor's sake.
fn expand(expansion: impl FnOnce(&mut Errors) -> proc_macro2::TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let mut output = expansion(&mut errors);
    output.extend(errors.into_tokens());
    output.into()
}

/// Declares a dialect, as a unit struct that `ctx.load::<Toy>()` loads.
///
/// | Option | Meaning |
/// |---|---|
/// | `name = "toy"` | Its name in the text; by default the struct's, in snake case |
/// | `requires(A, B)` | Dialects that are loaded with it |
/// | `on_load = f` | `fn(&mut Context)`, run when a context loads it |
/// | `materialize = f` | `fn(&mut Builder, Attr, Type) -> Result<Value>`, for folded constants |
/// | `verify_attr = f` | `fn(&Context, Op, &str, Attr) -> Result`, for attributes with its prefix |
/// | `crate = path` | The runtime crate, if it is not `::ods_ir` |
#[proc_macro_attribute]
pub fn dialect(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| dialect::expand(options.into(), item.into(), errors))
}

/// Declares a dialect's type, as a struct whose fields are its parameters.
///
/// Each field's type is an attribute constraint, in `Option<...>` if the parameter may be absent.
/// `#[param(default = value)]` gives it a default. The struct becomes a handle with `new`, an
/// accessor for each parameter, and a type constraint.
///
/// | Option | Meaning |
/// |---|---|
/// | `dialect = Toy` | Its dialect |
/// | `name = "view"` | Its name in the text; by default the struct's, in snake case without `Type` |
/// | `format = "..."` | What follows the name; by default `` `<` params `>` `` |
/// | `verify` | Runs the method `fn verify(self, &Context) -> Result` on each new instance |
/// | `crate = path` | The runtime crate, if it is not `::ods_ir` |
#[proc_macro_attribute]
pub fn type_def(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| parametric::expand(Sort::Type, options.into(), item.into(), errors))
}

/// Declares a dialect's attribute, as [`macro@type_def`] does a type.
#[proc_macro_attribute]
pub fn attr_def(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| parametric::expand(Sort::Attr, options.into(), item.into(), errors))
}

/// Declares an enum that attributes hold. It is its own attribute constraint.
///
/// A case's keyword is its name in snake case, unless it has `#[keyword = "..."]`.
///
/// | Option | Meaning |
/// |---|---|
/// | `dialect = Toy` | The attribute is `#toy.name<keyword>`, and not a plain integer |
/// | `name = "kind"` | That attribute's name; by default the enum's, in snake case |
/// | `bare` | That attribute is written `#toy<name keyword>` |
/// | `width = 32` | The integer is an `i32`, and not an `i64` |
/// | `bits` | Cases are bits and unions of bits; the type becomes a set with a constant for each |
/// | `separator = ", "` | What stands between bits; by default a vertical bar |
/// | `crate = path` | The runtime crate, if it is not `::ods_ir` |
#[proc_macro_attribute]
pub fn enum_def(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| enums::expand(options.into(), item.into(), errors))
}

/// Makes a trait an op interface, which `op.interface::<dyn Foo>(ctx)` finds as an `AnyFoo`.
///
/// Methods take `self` by value, and in default methods it dereferences to the op. An op has the
/// interface if its declaration says `implements(Foo)`, or after `ctx.attach::<dyn Foo, TheOp>()`.
///
/// | Option | Meaning |
/// |---|---|
/// | `verify = f` | `fn(&Context, AnyFoo) -> Result`, which checks each op that implements it |
/// | `crate = path` | The runtime crate, if it is not `::ods_ir` |
#[proc_macro_attribute]
pub fn interface(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| interface::expand(options.into(), item.into(), errors))
}

/// Declares an op, as a struct whose fields are its operands, results, attributes, regions and
/// successors.
///
/// The struct becomes a `Copy` handle that dereferences to the untyped op, with an accessor for
/// each field, setters, `build`, and `builder` if some parts are optional.
///
/// | Field | Meaning |
/// |---|---|
/// | `Operand<C>`, `OpResult<C>` | A value whose type meets the constraint `C` |
/// | `Attr<C>`, `Flag` | An attribute that meets `C`; a unit attribute |
/// | `Region`, `Successor` | A region; a block to branch to |
/// | `Option<...>`, `Vec<...>` | None or one; any number |
///
/// | Option | Meaning |
/// |---|---|
/// | `dialect = Toy`, `name = "add"` | Its name in the text is `toy.add` |
/// | `format = "..."` | Its assembly format, in the syntax of ODS |
/// | `syntax` | Its methods `parse` and `print` read and write it |
/// | `traits(Pure, AllTypesMatch(a, b))` | Its traits |
/// | `implements(Foo)`, `tables(DATA)` | Its interfaces: traits, and constants found by type |
/// | `verify`, `verify_regions`, `verify_symbols`, `infer`, `fold`, `canonicalize`, `result_names`, `argument_names`, `effects` | Hooks. Each calls the method of that name, or with `= f` a function that takes the untyped op |
/// | `crate = path` | The runtime crate, if it is not `::ods_ir` |
///
/// | `#[op(...)]` on a field | Meaning |
/// |---|---|
/// | `name = "isExact"` | Its name in IR |
/// | `default = value`, `discardable` | An attribute's default; it is printed outside `<{...}>` |
/// | `infer` | A result's constraint admits one type, so builders do not ask for it |
/// | `blocks = 1` | How many blocks a region has |
/// | `arguments(a, b)`, `arguments = f` | A region's argument types: those of fields, or from a hook |
/// | `body = f` | A hook that fills a region |
#[proc_macro_attribute]
pub fn op(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| op::op(options.into(), item.into(), errors))
}

/// Declares ops that have the same fields: a struct as for [`macro@op`], and a row for each op.
///
/// A row is `Name<Constraints> = "name", options;` after its doc comment. Its constraints take the
/// place of the struct's type parameters. Its traits, interfaces and tables join the family's, and
/// its format and hooks replace the family's. The struct itself becomes a handle for any member,
/// with the accessors and `of(ctx, op)`; the family's hooks are its methods.
#[proc_macro]
pub fn op_family(input: TokenStream) -> TokenStream {
    expand(|errors| op::family(input.into(), errors))
}

/// Declares a named structured op, as a function in the comprehension language.
///
/// ```text
/// /// Multiplies a matrix by a vector.
/// #[structured_op(dialect = Toy, implements(Contraction))]
/// #[example(given(a = [[1, 2], [3, 4]], x = [1, 1]), expect(y = [3, 7]))]
/// pub fn matvec<T1, T2, U>(a: In<T1, M, K>, x: In<T2, K>, y: Out<U, M>) {
///     y[m] += cast(U, a[[m, k]]) * cast(U, x[k]);
/// }
/// ```
///
/// The function is replaced by the struct `MatvecOp`, as a YAML spec would generate it. Its dialect
/// should say `requires(dialect_linalg::Linalg)`.
///
/// | Parameter | Meaning |
/// |---|---|
/// | `In<T, M, { 2 * N }>`, `Out<T, M>` | A tensor or buffer, with its element type and sizes |
/// | `In<T, AnyRank>` | An operand of an elementwise op |
/// | `Scalar<T>` | An input that holds one value |
/// | `#[arg(default = [1, 1])] strides: Numbers<SH, SW>` | An attribute that binds symbols |
/// | `#[arg(default = add)] fun: Function` | A function that the op's user picks |
///
/// | Option | Meaning |
/// |---|---|
/// | `dialect = Toy` | Its dialect |
/// | `name = "matvec"`, `struct_name = MatvecOp` | Its names; by default from the function's |
/// | `implements(Contraction)` | Any of `Contraction`, `Convolution` and `Fill` |
/// | `loops(m, k)`, `reductions(k)` | The loop order and the reductions, unless they are derived |
/// | `overridable_maps` | An `indexing_maps` attribute may replace the subscripts |
/// | `verify` | The verifier ends with the method `fn verify(self, &Context) -> Result` |
/// | `cpp_canonicalizer` | Kept from a spec that was converted; it changes nothing in Rust |
/// | `crate = path` | The crate `dialect-linalg`, if it is not `::dialect_linalg` |
#[cfg(feature = "structured")]
#[proc_macro_attribute]
pub fn structured_op(options: TokenStream, item: TokenStream) -> TokenStream {
    expand(|errors| structured::expand(options.into(), item.into(), errors))
}
