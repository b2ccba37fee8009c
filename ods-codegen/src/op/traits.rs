//! The traits that an op can name, and what each needs.

use syn::{Expr, Ident, LitStr, Path, Result};

use super::{Arity, Class, Field, Fields, Kind, OpSpec, TraitUse};
use crate::errors::{Errors, unknown};
use crate::tokens::ungrouped;

/// A trait whose arguments have been looked up. Identifiers are variants of the runtime's `Trait`.
pub(super) enum Trait<'a> {
    Plain(&'a Ident),
    Fields(&'a Ident, Vec<&'a Field>),
    TypesMatch {
        from: &'a Field,
        to: &'a Field,
        derive: &'a Expr,
    },
    /// A variant of the runtime's `Effect`, and what it is on.
    Effect(&'static str, Option<&'a Field>),
    Op(&'a Ident, &'a Path),
    Ops(&'a Ident, Vec<&'a Path>),
    Text(&'a Ident, &'a LitStr),
    Texts(&'a Ident, Vec<&'a LitStr>),
    Check(&'a Expr),
    /// What must be so, in words and as a test that is given the typed op.
    Holds(&'a LitStr, &'a Expr),
}

/// The arguments that a trait takes.
#[derive(Clone, Copy)]
enum Shape {
    Plain,
    /// None, and the op has a field of this class.
    About(Class),
    Fields,
    TypesMatch,
    Effect(&'static str),
    Op,
    Ops,
    Text,
    Texts,
    Check,
    Holds,
}

const TRAITS: &[(&str, Shape)] = &[
    ("Pure", Shape::Plain),
    ("RecursiveMemoryEffects", Shape::About(Class::Region)),
    ("Reads", Shape::Effect("Read")),
    ("Writes", Shape::Effect("Write")),
    ("Allocates", Shape::Effect("Allocate")),
    ("Frees", Shape::Effect("Free")),
    ("Commutative", Shape::About(Class::Operand)),
    ("ConstantLike", Shape::About(Class::Attr)),
    ("Terminator", Shape::Plain),
    ("IsolatedFromAbove", Shape::About(Class::Region)),
    ("AutomaticAllocationScope", Shape::About(Class::Region)),
    ("SingleBlock", Shape::About(Class::Region)),
    ("NoTerminator", Shape::About(Class::Region)),
    ("ImplicitTerminator", Shape::Op),
    ("NoRegionArguments", Shape::About(Class::Region)),
    ("GraphRegions", Shape::About(Class::Region)),
    ("SealedRegions", Shape::About(Class::Region)),
    ("HasParent", Shape::Ops),
    ("Symbol", Shape::Plain),
    ("SymbolTable", Shape::About(Class::Region)),
    ("DefaultDialect", Shape::Text),
    ("ResultNames", Shape::Texts),
    ("IgnoresAttr", Shape::Text),
    ("SameVariadicOperandSize", Shape::About(Class::Operand)),
    ("SameVariadicResultSize", Shape::About(Class::Result)),
    ("SameTypeOperands", Shape::About(Class::Operand)),
    ("SameOperandsAndResultType", Shape::About(Class::Result)),
    ("SameOperandsAndResultElementType", Shape::About(Class::Result)),
    ("SameOperandsAndResultShape", Shape::About(Class::Result)),
    ("Elementwise", Shape::Plain),
    ("AllTypesMatch", Shape::Fields),
    ("AllElementTypesMatch", Shape::Fields),
    ("AllShapesMatch", Shape::Fields),
    ("AllRanksMatch", Shape::Fields),
    ("TypesMatch", Shape::TypesMatch),
    ("Check", Shape::Check),
    ("Holds", Shape::Holds),
];

/// What to do in place of the ODS traits that are spelled otherwise here.
const FROM_ODS: &[(&str, &str)] = &[
    ("AttrSizedOperandSegments", "segment sizes are recorded for you, so leave it out"),
    ("AttrSizedResultSegments", "segment sizes are recorded for you, so leave it out"),
    ("NoMemoryEffect", "use `Pure`"),
    ("ParentOneOf", "use `HasParent`, which takes several ops"),
    ("SingleBlockImplicitTerminator", "use `ImplicitTerminator`"),
    ("TypesMatchWith", "use `TypesMatch(from, to, function)`"),
    ("PredOpTrait", "use `Holds(\"description\", |op, ctx| condition)`"),
    ("InferTypeOpInterface", "use the `infer` hook"),
];

impl<'a> Trait<'a> {
    pub(super) fn resolve_all(spec: &'a OpSpec, errors: &mut Errors) -> Vec<Self> {
        let mut traits = Vec::new();
        for (index, written) in spec.traits.iter().enumerate() {
            let repeats = |other: &TraitUse| other.name == written.name;
            if written.arguments.is_empty() && spec.traits[..index].iter().any(repeats) {
                errors
                    .at(&written.name, format!("the op has the trait `{}` already", written.name));
                continue;
            }
            errors.ok(written.resolve(&spec.handle.fields, &mut traits));
        }
        let pure = spec.traits.iter().find(|written| written.name == "Pure");
        if let Some(pure) = pure.filter(|_| traits.iter().any(|t| matches!(t, Self::Effect(..)))) {
            errors.at(&pure.name, "an op with effects on memory is not `Pure`");
        }
        traits
    }

    /// Whether it is the trait of this name that takes no arguments.
    pub(super) fn is(&self, name: &str) -> bool {
        matches!(self, Self::Plain(ident) if *ident == name)
    }
}

impl TraitUse {
    fn resolve<'a>(&'a self, fields: &'a Fields, traits: &mut Vec<Trait<'a>>) -> Result<()> {
        let (name, arguments) = (&self.name, &self.arguments[..]);
        let typed = |argument| typed_field(fields, argument);
        let shape = self.shape()?;
        let resolved = match (shape, arguments) {
            (Shape::About(class), []) if fields.of(class).next().is_none() => {
                let noun = class.noun();
                return Err(self.error(format!("`{name}` is about {noun}s, but the op has none")));
            }
            (Shape::Plain, []) if name == "Symbol" && fields.find("sym_name").is_err() => {
                return Err(self.error("a `Symbol` needs an attribute called `sym_name`"));
            }
            (Shape::Plain | Shape::About(_), []) => Trait::Plain(name),
            (Shape::Fields, [_, _, ..]) => Trait::Fields(name, each(arguments, typed)?),
            (Shape::TypesMatch, [from, to, derive]) => {
                Trait::TypesMatch { from: typed(from)?, to: typed(to)?, derive }
            }
            (Shape::Effect(effect), []) => Trait::Effect(effect, None),
            (Shape::Effect(effect), _) => {
                let targets = each(arguments, |argument| value_field(fields, argument))?;
                traits.extend(targets.into_iter().map(|on| Trait::Effect(effect, Some(on))));
                return Ok(());
            }
            (Shape::Op, [op]) => Trait::Op(name, path(op)?),
            (Shape::Ops, [_, ..]) => Trait::Ops(name, each(arguments, path)?),
            (Shape::Text, [value]) => Trait::Text(name, text(value)?),
            (Shape::Texts, [_, ..]) => Trait::Texts(name, each(arguments, text)?),
            (Shape::Check, [function]) => Trait::Check(function),
            (Shape::Holds, [claim, test]) => Trait::Holds(text(claim)?, test),
            (Shape::Plain | Shape::About(_), _) => {
                return Err(self.error(format!("`{name}` takes no arguments")));
            }
            _ => return Err(self.error(format!("expected `{name}{}`", shape.example()))),
        };
        traits.push(resolved);
        Ok(())
    }

    fn shape(&self) -> Result<Shape> {
        let name = self.name.to_string();
        if let Some(&(_, shape)) = TRAITS.iter().find(|entry| entry.0 == name) {
            return Ok(shape);
        }
        Err(self.error(match FROM_ODS.iter().find(|entry| entry.0 == name) {
            Some((_, advice)) => format!("unknown trait `{name}`; {advice}"),
            None => unknown("trait", &name, TRAITS.iter().map(|entry| entry.0)),
        }))
    }

    fn error(&self, message: impl std::fmt::Display) -> syn::Error {
        syn::Error::new(self.name.span(), message)
    }
}

impl Shape {
    fn example(self) -> &'static str {
        match self {
            Self::Plain | Self::About(_) => "",
            Self::Fields => "(field, other_field, ...)",
            Self::TypesMatch => "(from, to, function)",
            Self::Effect(_) => "(field, ...)",
            Self::Op => "(SomeOp)",
            Self::Ops => "(SomeOp, ...)",
            Self::Text => "(\"name\")",
            Self::Texts => "(\"name\", ...)",
            Self::Check => "(function)",
            Self::Holds => "(\"description\", |op, ctx| condition)",
        }
    }
}

/// Converts every argument, and reports all that fail.
fn each<'a, T>(arguments: &'a [Expr], convert: impl Fn(&'a Expr) -> Result<T>) -> Result<Vec<T>> {
    let failures = arguments.iter().filter_map(|argument| convert(argument).err());
    let failure = failures.reduce(|mut all, next| {
        all.combine(next);
        all
    });
    failure.map_or_else(|| arguments.iter().map(convert).collect(), Err)
}

fn path(argument: &Expr) -> Result<&Path> {
    match ungrouped(argument) {
        Expr::Path(path) => Ok(&path.path),
        other => Err(syn::Error::new_spanned(other, "expected a name, without quotes")),
    }
}

fn text(argument: &Expr) -> Result<&LitStr> {
    match ungrouped(argument) {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Ok(text),
        other => Err(syn::Error::new_spanned(other, "expected a string")),
    }
}

fn typed_field<'a>(fields: &'a Fields, argument: &Expr) -> Result<&'a Field> {
    let field = fields.resolve(path(argument)?.require_ident()?)?;
    let has_value = field.arity == Arity::Single || field.has_default();
    if field.is_value() || (matches!(field.kind, Kind::Attr(_)) && has_value) {
        return Ok(field);
    }
    let message = "only operands, results and attributes that always have a value have a type";
    Err(syn::Error::new_spanned(argument, message))
}

fn value_field<'a>(fields: &'a Fields, argument: &Expr) -> Result<&'a Field> {
    let field = fields.resolve(path(argument)?.require_ident()?)?;
    let error = || syn::Error::new_spanned(argument, "an effect is on an operand or a result");
    field.is_value().then_some(field).ok_or_else(error)
}
