//! The description of one kind of dialect type or attribute, and its instances.

use std::fmt;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{ParamElement, Params};
use crate::tables::Part;
use crate::{
    Attr, AttrDef, AttrKind, Context, DialectDef, Error, Presence, Result, Type, TypeKind, counted,
    ensure, suggest,
};

/// Whether a [`ParametricDef`] is of types or of attributes, with its author's check if it has one.
/// The check runs once the parameters meet their constraints.
#[derive(Clone, Copy)]
pub enum Declares {
    /// Types, written `!dialect.name`.
    Type(Option<fn(&Context, Type) -> Result>),
    /// Attributes, written `#dialect.name`.
    Attr(Option<fn(&Context, Attr) -> Result>),
}

/// The mark that starts a name. Types and attributes have separate namespaces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Sigil {
    Type,
    Attr,
}

impl Sigil {
    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Type => "!",
            Self::Attr => "#",
        }
    }
}

/// A kind of dialect type or attribute. It lives in a `static`, whose address is its identity.
pub struct ParametricDef {
    /// The dialect that it belongs to.
    pub dialect: &'static DialectDef,
    /// Its name after the dialect's.
    pub mnemonic: &'static str,
    /// Whether it is of types or of attributes.
    pub declares: Declares,
    /// Its parameters.
    pub params: &'static [AttrDef],
    /// What follows its name.
    pub format: &'static [ParamElement],
}

/// A [`ParametricDef`] with values for its parameters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instance {
    def: &'static ParametricDef,
    params: SmallVec<[Option<Attr>; 4]>,
}

impl Instance {
    /// The kind.
    pub fn def(&self) -> &'static ParametricDef {
        self.def
    }

    /// The parameters, in the order of the declaration. Only an optional one can be absent.
    pub fn params(&self) -> &Params {
        &self.params
    }

    pub(crate) fn for_each_part(&self, visit: &mut dyn FnMut(Part)) {
        self.params.iter().flatten().for_each(|&param| visit(Part::Attr(param)));
    }
}

impl ParametricDef {
    pub(super) fn sigil(&self) -> Sigil {
        match self.declares {
            Declares::Type(_) => Sigil::Type,
            Declares::Attr(_) => Sigil::Attr,
        }
    }

    /// The type of this kind with these parameters, or why there is none.
    pub fn make_type(&'static self, ctx: &Context, params: &Params) -> Result<Type> {
        let Declares::Type(verify) = self.declares else { crate::bail!("'{self}' is not a type") };
        let ty = ctx.intern_type(TypeKind::Dialect(self.instance(ctx, params)?));
        ty.check(ctx)?;
        verify.map_or(Ok(()), |verify| verify(ctx, ty)).map_err(|error| self.blame(error))?;
        Ok(ty)
    }

    /// The attribute of this kind with these parameters, or why there is none.
    pub fn make_attr(&'static self, ctx: &Context, params: &Params) -> Result<Attr> {
        let Declares::Attr(verify) = self.declares else {
            crate::bail!("'{self}' is not an attribute")
        };
        let attr = ctx.intern_attr(AttrKind::Dialect(self.instance(ctx, params)?));
        attr.check(ctx)?;
        verify.map_or(Ok(()), |verify| verify(ctx, attr)).map_err(|error| self.blame(error))?;
        Ok(attr)
    }

    fn blame(&self, error: Error) -> Error {
        error.prefixed(&format!("'{self}' "))
    }

    /// Checks the parameters and fills in defaults, so that equal values intern as one.
    fn instance(&'static self, ctx: &Context, given: &Params) -> Result<Instance> {
        let count = self.params.len();
        ensure!(
            given.len() == count,
            "'{self}' has {}, not {}",
            counted(count, "parameter"),
            given.len()
        );
        let mut params = SmallVec::from_slice(given);
        for (param, value) in self.params.iter().zip(&mut params) {
            let name = param.name;
            *value = Option::or_else(*value, || param.default(ctx));
            match *value {
                Some(value) => ensure!(
                    (param.rule.accepts)(ctx, value),
                    "'{self}' parameter '{name}' must be {}, but is {}",
                    (param.rule.describe)(),
                    value.display(ctx)
                ),
                None => ensure!(
                    !matches!(param.presence, Presence::Required),
                    "'{self}' needs the parameter '{name}'"
                ),
            }
        }
        Ok(Instance { def: self, params })
    }
}

impl PartialEq for ParametricDef {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for ParametricDef {}

impl std::hash::Hash for ParametricDef {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Display for ParametricDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}.{}", self.sigil().as_str(), self.dialect.name, self.mnemonic)
    }
}

impl fmt::Debug for ParametricDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A type or attribute that its dialect is to find. Generated code submits one.
#[doc(hidden)]
pub struct ParametricRegistration(pub &'static ParametricDef);

inventory::collect!(ParametricRegistration);

/// The types and attributes of the loaded dialects, by name.
#[derive(Default)]
pub(crate) struct ParametricRegistry(
    FxHashMap<(Sigil, &'static str, &'static str), &'static ParametricDef>,
);

impl ParametricRegistry {
    pub(crate) fn load(&mut self, dialect: &'static DialectDef) {
        let declared = inventory::iter::<ParametricRegistration>().map(|found| found.0);
        for def in declared.filter(|def| std::ptr::eq(def.dialect, dialect)) {
            let earlier = self.0.insert((def.sigil(), dialect.name, def.mnemonic), def);
            assert!(earlier.is_none(), "'{def}' is declared twice");
        }
    }

    pub(crate) fn find(
        &self,
        sigil: Sigil,
        dialect: &str,
        mnemonic: &str,
    ) -> Result<&'static ParametricDef> {
        let by_name: &FxHashMap<(Sigil, &str, &str), &'static ParametricDef> = &self.0;
        by_name.get(&(sigil, dialect, mnemonic)).copied().ok_or_else(|| {
            let siblings = self.0.keys().filter(|key| (key.0, key.1) == (sigil, dialect));
            let mut known: Vec<_> = siblings.map(|key| key.2).collect();
            known.sort_unstable();
            let noun = if sigil == Sigil::Type { "type" } else { "attribute" };
            let hint = suggest(mnemonic, &known);
            Error::new(format!("the dialect '{dialect}' has no {noun} '{mnemonic}'{hint}"))
        })
    }
}
