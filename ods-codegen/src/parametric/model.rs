//! What is declared about a dialect type or attribute.

use syn::ext::IdentExt;
use syn::{Attribute, Expr, Ident, LitStr, Path, Type, Visibility};

use super::ParamFormat;
use crate::errors::Errors;
use crate::op::Callee;

/// Whether a declaration is of types or of attributes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// `!dialect.name`.
    Type,
    /// `#dialect.name`.
    Attr,
}

/// Whether a parameter must be given.
pub enum ParamPresence {
    /// It must.
    Required,
    /// It may be absent.
    Optional,
    /// It has this value when the text leaves it out.
    Default(Box<Expr>),
}

/// One parameter.
pub struct Param {
    /// Its docs.
    pub docs: Vec<Attribute>,
    /// The name of its accessor.
    pub ident: Ident,
    /// Its attribute constraint.
    pub constraint: Type,
    /// Whether it must be given.
    pub presence: ParamPresence,
}

impl Param {
    pub(super) fn name(&self) -> String {
        self.ident.unraw().to_string()
    }

    pub(super) fn is_required(&self) -> bool {
        matches!(self.presence, ParamPresence::Required)
    }
}

/// A kind of type or attribute, and the handle that stands for it.
pub struct ParametricSpec {
    /// Whether it is of types or of attributes.
    pub sort: Sort,
    /// The handle's attributes, docs among them.
    pub attrs: Vec<Attribute>,
    /// The handle's visibility.
    pub vis: Visibility,
    /// The handle's name.
    pub ident: Ident,
    /// The dialect's struct.
    pub dialect: Path,
    /// Its name after the dialect's.
    pub mnemonic: String,
    /// Its parameters.
    pub params: Vec<Param>,
    /// What follows its name. The default is `` `<` params `>` ``.
    pub format: Option<LitStr>,
    /// Checks each instance.
    pub verify: Option<Callee>,
    /// The path of the runtime crate.
    pub runtime: Path,
}

impl ParametricSpec {
    /// Checks the declaration, and gives the format that [`emit`](Self::emit) needs.
    pub fn check(&self, errors: &mut Errors) -> ParamFormat {
        for (index, param) in self.params.iter().enumerate() {
            let name = param.name();
            if self.params[..index].iter().any(|earlier| earlier.name() == name) {
                errors.at(&param.ident, format!("`{name}` is declared twice"));
            }
        }
        ParamFormat::read(self, errors)
    }
}
