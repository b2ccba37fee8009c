//! Attribute macros that declare MLIR dialects, ops, types and attributes in Rust.

mod dialect;
mod enums;
mod interface;
mod options;
mod parametric;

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
