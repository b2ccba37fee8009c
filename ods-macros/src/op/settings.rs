//! The options of an op that are not about one field.

use ods_codegen::op::{Callee, Handle, Hook, OpSpec, Syntax, TraitUse};
use ods_codegen::tokens::ungrouped;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, LitStr, Path, Token};

use crate::options::{Options, Setting};

#[derive(Clone)]
pub(super) struct Settings {
    pub(super) dialect: Option<Path>,
    traits: Vec<TraitUse>,
    syntax: Syntax,
    hooks: Vec<(Hook, Callee)>,
    interfaces: Vec<Path>,
    tables: Vec<Expr>,
}

impl Settings {
    /// Hooks that are methods belong to `owner`.
    pub(super) fn read(options: &mut Options, owner: &Ident) -> Self {
        let dialect = options.path("dialect");
        let traits = options.list("traits").into_iter().map(|Written(written)| written).collect();
        let syntax = match (options.string("format"), options.take("syntax")) {
            (None, None) => Syntax::Generic,
            (Some(format), None) => Syntax::Format(format),
            (None, Some((key, Setting::Bare))) => Syntax::Handwritten(key),
            (format, Some((key, _))) => {
                let message = match format {
                    Some(_) => "an op has a `format` or hand-written `syntax`, not both",
                    None => "`syntax` takes no value: it calls the methods `parse` and `print`",
                };
                options.errors.at(key, message);
                Syntax::Generic
            }
        };
        let (interfaces, tables) = (options.list("implements"), options.list("tables"));
        let hooks = Hook::ALL.into_iter().filter_map(|hook| {
            let (key, setting) = options.take(hook.name())?;
            Some((hook, callee(options, owner, key, setting)?))
        });
        Self { dialect, traits, syntax, hooks: hooks.collect(), interfaces, tables }
    }

    /// A family's settings with a member's: lists are joined, and otherwise the member's win.
    pub(super) fn with(mut self, member: Self) -> Self {
        self.dialect = member.dialect.or(self.dialect);
        if !matches!(member.syntax, Syntax::Generic) {
            self.syntax = member.syntax;
        }
        self.hooks.retain(|(hook, _)| member.hooks.iter().all(|(other, _)| other != hook));
        self.hooks.extend(member.hooks);
        self.traits.extend(member.traits);
        self.interfaces.extend(member.interfaces);
        self.tables.extend(member.tables);
        self
    }

    pub(super) fn into_spec(self, handle: Handle, dialect: Path, name: LitStr) -> OpSpec {
        let Self { traits, syntax, hooks, interfaces, tables, .. } = self;
        OpSpec { handle, dialect, name, traits, syntax, hooks, interfaces, tables }
    }
}

/// Who answers a hook: the method `default` if the option is bare, another method for
/// `Self::name`, and otherwise a function.
pub(crate) fn callee(
    options: &mut Options,
    owner: &Ident,
    default: Ident,
    setting: Setting,
) -> Option<Callee> {
    let method = |name| Some(Callee::Method { owner: owner.clone(), name });
    match setting {
        Setting::Bare => method(default),
        Setting::Value(function) => match ungrouped(&function) {
            Expr::Path(syn::ExprPath { path, .. })
                if path.segments.len() == 2 && path.segments[0].ident == "Self" =>
            {
                method(path.segments[1].ident.clone())
            }
            Expr::Lit(literal) => {
                options.errors.at(literal, "expected a function or `Self::method`, without quotes");
                None
            }
            _ => Some(Callee::Function(function)),
        },
        Setting::List(_) => {
            options.errors.at(default, "a hook stands alone, or is followed by `= function`");
            None
        }
    }
}

struct Written(TraitUse);

impl Parse for Written {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (name, mut arguments) = (input.parse()?, Vec::new());
        if input.peek(Token![<]) {
            return Err(input.error("a trait's arguments go in round brackets"));
        }
        if input.peek(syn::token::Paren) {
            let list;
            syn::parenthesized!(list in input);
            arguments.extend(list.parse_terminated(Expr::parse, Token![,])?);
        }
        Ok(Self(TraitUse { name, arguments }))
    }
}
