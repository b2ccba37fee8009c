//! Finds the types that a builder's caller or a format leaves out.

use syn::Expr;

use super::traits::Trait;
use super::{Arity, Class, Field, Fields, Hook, Kind, OpSpec};

/// Constraints of the runtime that admit one type. A macro sees only names, so the generated code
/// has the compiler confirm it.
const FIXED_TYPES: &[&str] =
    &["Index", "NoneType", "I1", "I8", "I16", "I32", "I64", "F16", "BF16", "F32", "F64"];

/// One step in working out types.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) target: &'a Field,
    pub(super) source: TypeSource<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum TypeSource<'a> {
    Constraint,
    Same(&'a Field),
    Derived(&'a Field, &'a Expr),
}

/// What an op's traits say about its types.
pub(super) struct Rules<'a> {
    fields: &'a Fields,
    steps: Vec<Step<'a>>,
    has_hook: bool,
    /// Whether every trait could be read, so that a type which is not found is a new mistake.
    pub(super) is_complete: bool,
}

impl<'a> Rules<'a> {
    pub(super) fn new(spec: &'a OpSpec, traits: &[Trait<'a>], is_complete: bool) -> Self {
        let fields = &spec.handle.fields;
        let has_hook = spec.hook(Hook::Infer).is_some();
        let mut rules = Self { fields, steps: Vec::new(), has_hook, is_complete };
        for declared in traits {
            match *declared {
                Trait::Fields(name, ref members) if name == "AllTypesMatch" => {
                    rules.add_equal(members, true);
                }
                Trait::TypesMatch { from, to, derive } => {
                    rules.add(from, Step { target: to, source: TypeSource::Derived(from, derive) });
                }
                _ if declared.is("SameTypeOperands") => {
                    rules.add_equal(&fields.of(Class::Operand).collect::<Vec<_>>(), false);
                }
                _ if declared.is("SameOperandsAndResultType") => {
                    rules.add_equal(&rules.values().collect::<Vec<_>>(), false);
                }
                _ => {}
            }
        }
        // A source that is always there is the better one.
        rules.steps.sort_by_key(|step| step.from().is_some_and(|from| from.arity != Arity::Single));
        rules
    }

    fn values(&self) -> impl Iterator<Item = &'a Field> + use<'a> {
        self.fields.list.iter().filter(|field| field.is_value())
    }

    /// `pairwise` says that lists among the members are equally long.
    fn add_equal(&mut self, members: &[&'a Field], pairwise: bool) {
        for &target in members.iter().filter(|&&target| pairwise || !has_unknown_count(target)) {
            for &from in members.iter().filter(|&&from| from != target) {
                self.add(from, Step { target, source: TypeSource::Same(from) });
            }
        }
    }

    fn add(&mut self, from: &Field, step: Step<'a>) {
        let target = step.target;
        let usable = if has_unknown_count(target) {
            from.is_value() && from.arity == target.arity
        } else {
            from.arity != Arity::Optional || from.has_default() || target.arity == Arity::Optional
        };
        self.steps.extend((usable && target.is_value()).then_some(step));
    }

    fn step_to(&self, target: &Field, is_known: impl Fn(&Field) -> bool) -> Option<Step<'a>> {
        let fits = |step: &&Step<'a>| {
            step.target == target
                && step.from().is_some_and(|from| !from.is_value() || is_known(from))
        };
        self.steps.iter().find(fits).copied()
    }

    /// A step for each result in order, if all can be found without the `infer` hook.
    pub(super) fn for_builder(&self) -> Vec<Step<'a>> {
        let steps = self.fields.of(Class::Result).map(|target| {
            if has_fixed_type(target) && !has_unknown_count(target) {
                return Some(Step { target, source: TypeSource::Constraint });
            }
            self.step_to(target, |from| from.class() == Class::Operand || from.group < target.group)
        });
        steps.collect::<Option<_>>().filter(|_| !self.has_hook).unwrap_or_default()
    }

    /// The steps to the types that a format does not spell, and the fields that none leads to.
    pub(super) fn for_format(&self, spelled: &[&'a Field]) -> (Vec<Step<'a>>, Vec<&'a Field>) {
        let is_result = |field: &Field| field.class() == Class::Result;
        let hook_gives_results = self.has_hook && !spelled.iter().any(|field| is_result(field));
        let mut open: Vec<_> = self.values().filter(|field| !spelled.contains(field)).collect();
        open.retain(|field| !(hook_gives_results && is_result(field)));
        let (mut known, mut steps) = (spelled.to_vec(), Vec::new());
        loop {
            let follows = |target: &&Field| self.step_to(target, |from| known.contains(&from));
            let Some(step) = open.iter().find_map(follows).or_else(|| self.by_constraint(&open))
            else {
                return (steps, open);
            };
            open.retain(|&field| field != step.target);
            known.push(step.target);
            steps.push(step);
        }
    }

    /// Takes the field whose constraint is likeliest to admit one type.
    fn by_constraint(&self, open: &[&'a Field]) -> Option<Step<'a>> {
        let is_derived = |field: &Field| {
            let derives = |step: &Step<'_>| matches!(step.source, TypeSource::Derived(..));
            self.steps.iter().any(|step| step.target == field && derives(step))
        };
        let is_open_ended = |field: &Field| field.constraint_name().is_some_and(|n| n == "AnyType");
        let candidates = open.iter().filter(|f| !has_unknown_count(f) && !is_open_ended(f));
        let target = candidates.min_by_key(|field| (!has_fixed_type(field), is_derived(field)))?;
        Some(Step { target, source: TypeSource::Constraint })
    }
}

impl<'a> Step<'a> {
    fn from(&self) -> Option<&'a Field> {
        match self.source {
            TypeSource::Constraint => None,
            TypeSource::Same(from) | TypeSource::Derived(from, _) => Some(from),
        }
    }
}

/// Operands can be counted, but only their types tell how many results there are.
fn has_unknown_count(field: &Field) -> bool {
    field.class() == Class::Result && field.arity != Arity::Single
}

fn has_fixed_type(field: &Field) -> bool {
    matches!(field.kind, Kind::Result { is_fixed: true, .. })
        || field.constraint_name().is_some_and(|name| FIXED_TYPES.contains(&&*name))
}
