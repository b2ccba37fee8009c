//! The rules that a declaration must keep, and what follows from one that does.

use super::format::Format;
use super::infer::{Rules, Step};
use super::traits::Trait;
use super::{Arguments, Arity, Callee, Class, Field, Fields, Hook, Kind, OpSpec, Syntax};
use crate::errors::Errors;

/// The runtime has a bit for each.
const MAX_FIELDS_OF_A_CLASS: usize = 64;

/// An op that can be emitted. Whatever had a mistake in it is left out.
pub(super) struct CheckedOp<'a> {
    pub(super) spec: &'a OpSpec,
    pub(super) traits: Vec<Trait<'a>>,
    /// How a builder finds each result's type. It is empty unless all are found.
    pub(super) inferred_results: Vec<Step<'a>>,
    pub(super) format: Option<Format<'a>>,
}

impl OpSpec {
    pub(super) fn check(&self, errors: &mut Errors) -> CheckedOp<'_> {
        self.check_name(errors);
        // What refers to a field that could not be read would only repeat that mistake.
        let mut muted = Errors::default();
        let errors = if self.handle.fields.is_incomplete { &mut muted } else { errors };
        self.check_hooks(errors);
        let before = errors.count();
        let traits = Trait::resolve_all(self, errors);
        let rules = Rules::new(self, &traits, errors.count() == before);
        let format = match &self.syntax {
            Syntax::Format(text) => Format::check(text, self, &traits, &rules, errors),
            Syntax::Generic | Syntax::Handwritten(_) => None,
        };
        CheckedOp { spec: self, inferred_results: rules.for_builder(), format, traits }
    }

    fn check_name(&self, errors: &mut Errors) {
        let name = self.name.value();
        let is_word = |word: &str| {
            !word.is_empty()
                && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_$".contains(&byte))
        };
        if !name.split('.').all(is_word) {
            errors
                .at(&self.name, "an op's name is letters, digits and `_`, with `.` between words");
        }
    }

    fn check_hooks(&self, errors: &mut Errors) {
        let mut results = self.handle.fields.of(Class::Result);
        let (first, second) = (results.next(), results.next());
        let mut refuse = |hook: Hook, message: &str| match self.hook(hook) {
            Some(Callee::Method { name, .. }) => errors.at(name, message),
            Some(Callee::Function(function)) => errors.at(function, message),
            None => {}
        };
        if first.is_none() || second.is_some() {
            refuse(Hook::Fold, "`fold` is for an op with one result; use `canonicalize`");
        }
        if first.is_none() {
            refuse(Hook::Infer, "`infer` gives result types, but the op has no results");
        }
    }
}

impl Fields {
    /// Reports the fields that cannot be emitted, and removes them.
    pub fn check(&mut self, errors: &mut Errors) {
        for mut field in std::mem::take(&mut self.list) {
            field.group = self.of(field.class()).count();
            match self.objection_to(&field) {
                Some(message) => {
                    errors.at(&field.ident, message);
                    self.is_incomplete = true;
                }
                None => self.list.push(field),
            }
        }
        for field in self.list.iter().filter(|_| !self.is_incomplete) {
            let Kind::Region(region) = &field.kind else { continue };
            let Some(Arguments::Like(names)) = &region.arguments else { continue };
            for name in names {
                if errors.ok(self.resolve(name)).is_some_and(|like| !like.is_value()) {
                    errors.at(name, "`arguments` lists operands and results, for their types");
                }
            }
        }
    }

    fn objection_to(&self, field: &Field) -> Option<String> {
        let (stem, class) = (field.stem(), field.class());
        let noun = class.noun();
        let clashes = |other: &&Field| {
            let other_stem = other.stem();
            other.name == field.name
                || other_stem == stem
                || stem.strip_prefix("set_") == Some(&other_stem)
                || other_stem.strip_prefix("set_") == Some(&stem)
        };
        let is_variadic = |field: &Field| field.arity == Arity::Variadic;
        let varies = |field: &Field| {
            is_variadic(field) || (class == Class::Successor && field.arity == Arity::Optional)
        };
        if let Some(other) = self.list.iter().find(clashes) {
            Some(format!("this name clashes with the field `{}`", other.ident))
        } else if ["build", "builder"].contains(&&*stem) {
            Some(format!(
                "`{stem}` is a generated method; rename the field, and keep its name in IR with \
                 `#[op(name = \"{stem}\")]`"
            ))
        } else if ["operandSegmentSizes", "resultSegmentSizes"].contains(&&*field.name) {
            Some("segment sizes are recorded for you; remove this field".to_owned())
        } else if field.group == MAX_FIELDS_OF_A_CLASS {
            Some(format!("an op has at most {MAX_FIELDS_OF_A_CLASS} {noun} fields"))
        } else if class == Class::Attr && is_variadic(field) {
            Some("an attribute cannot be a `Vec`; give it a constraint for arrays".to_owned())
        } else if !field.is_value() && varies(field) && self.of(class).any(varies) {
            Some(format!("only one {noun} field of an op can vary in length"))
        } else if matches!(field.kind, Kind::Result { is_fixed: true, .. }) && field.can_be_absent()
        {
            Some("`infer` cannot tell how many results there are; use the op's `infer` hook".into())
        } else {
            None
        }
    }
}
