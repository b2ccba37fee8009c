//! Examples give every operand a value of the right rank and type.

use super::attributes::function;
use super::names;
use crate::structured::decl::{ExampleDecl, Literal, Name};
use crate::structured::model::{
    Attribute, AttributeKind, Bound, Data, Example, Layout, Number, Operand, Presence, Role,
    ScalarType, Setting, StructuredOp,
};
use crate::structured::syntax::word_as_number;
use crate::structured::{Diagnostics, Spanned, counted};

pub(super) fn check(
    op: &StructuredOp,
    examples: &[Spanned<ExampleDecl>],
    diagnostics: &mut Diagnostics,
) -> Vec<Example> {
    examples.iter().filter_map(|decl| Reader { op, decl, diagnostics }.example()).collect()
}

fn find<'a, T>(entries: &'a [(Name, T)], name: &str) -> Option<&'a T> {
    entries.iter().find(|(key, _)| key.value == name).map(|(_, value)| value)
}

struct Reader<'a> {
    op: &'a StructuredOp,
    decl: &'a Spanned<ExampleDecl>,
    diagnostics: &'a mut Diagnostics,
}

impl Reader<'_> {
    fn example(&mut self) -> Option<Example> {
        let (op, decl) = (self.op, &self.decl.value);
        let errors = self.diagnostics.error_count();
        let attributes = op.attributes.iter().map(|attribute| attribute.name.as_str());
        self.keys(
            &decl.types,
            "type variable",
            op.operands.iter().map(|operand| &*operand.type_var).collect(),
        );
        self.keys(
            &decl.given,
            "operand or attribute",
            op.operands.iter().map(|operand| &*operand.name).chain(attributes).collect(),
        );
        self.keys(
            &decl.expect,
            "output",
            op.outputs().iter().map(|operand| &*operand.name).collect(),
        );
        for (_, name) in
            decl.types.iter().filter(|(_, name)| ScalarType::named(&name.value).is_none())
        {
            self.diagnostics.unknown(
                "type",
                name,
                ["i1", "i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64", "index"],
            );
        }
        if self.diagnostics.error_count() > errors {
            return None;
        }

        let mut example =
            Example { operands: Vec::new(), attributes: Vec::new(), expected: Vec::new() };
        for operand in &op.operands {
            let given = find(&decl.given, &operand.name);
            if operand.role != Role::Output {
                example.operands.extend(self.operand(operand, given, "a value"));
            } else if let Some(expected) =
                self.operand(operand, find(&decl.expect, &operand.name), "an expected value")
            {
                let zeros = || Data {
                    values: vec![Number::Integer(0).as_in(expected.element); expected.values.len()],
                    ..expected.clone()
                };
                example.operands.extend(if given.is_some() {
                    self.operand(operand, given, "a value")
                } else {
                    Some(zeros())
                });
                example.expected.push(expected);
            }
        }
        for (position, attribute) in op.attributes.iter().enumerate() {
            example.attributes.extend(self.setting(attribute).map(|setting| (position, setting)));
        }
        Some(example)
    }

    fn keys<T>(&mut self, entries: &[(Name, T)], what: &str, mut known: Vec<&str>) {
        known.dedup();
        names::distinct(entries.iter().map(|(key, _)| key), "given", self.diagnostics);
        for (key, _) in entries.iter().filter(|(key, _)| !known.contains(&key.value.as_str())) {
            self.diagnostics.unknown(what, key, known.iter().copied());
        }
    }

    fn operand(
        &mut self,
        operand: &Operand,
        literal: Option<&Spanned<Literal>>,
        what: &str,
    ) -> Option<Data> {
        let Some(literal) = literal else {
            self.diagnostics
                .error(self.decl.span, format!("this example lacks {what} for `{}`", operand.name));
            return None;
        };
        let chosen = find(&self.decl.value.types, &operand.type_var)
            .and_then(|name| ScalarType::named(&name.value));
        let element =
            chosen.or(ScalarType::reserved(&operand.type_var)).unwrap_or(match operand.bound {
                Some(Bound::Exactly(ty)) => ty,
                Some(Bound::Integer) => ScalarType::Integer(32),
                Some(Bound::Float) | None => ScalarType::F32,
            });
        let data = self.data(literal, element)?;
        if data.shape.len() != operand.subscripts.len()
            && (!self.op.any_rank || operand.role == Role::Scalar)
        {
            let (rank, given) = (counted(operand.subscripts.len(), "dimension"), data.shape.len());
            self.diagnostics.error(
                literal.span,
                format!("`{}` has {rank}, but this value has {given}", operand.name),
            );
        }
        Some(data)
    }

    fn setting(&mut self, attribute: &Attribute) -> Option<Setting> {
        let name = &attribute.name;
        let literal = find(&self.decl.value.given, name);
        let numbers = match (&attribute.kind, literal) {
            (AttributeKind::Numbers(numbers), _) => numbers,
            (
                AttributeKind::Function(default),
                Some(Spanned { value: Literal::Word(word), span }),
            ) => {
                return function(
                    &span.with(word.clone()),
                    Some(default.kind()),
                    true,
                    self.diagnostics,
                )
                .map(Setting::Function);
            }
            (AttributeKind::Function(_), literal) => {
                self.diagnostics
                    .error(literal?.span, format!("`{name}` takes the name of a function"));
                return None;
            }
        };
        if literal.is_none() && numbers.presence == Presence::Required {
            self.diagnostics
                .error(self.decl.span, format!("this example lacks a value for `{name}`"));
        }
        let data = self.data(literal?, numbers.element)?;
        let fits = match &numbers.layout {
            Layout::Scalar => data.shape.is_empty(),
            Layout::Dense(shape) => data.shape == *shape,
            Layout::List => data.shape.len() == 1,
        };
        if !fits {
            self.diagnostics.error(
                literal?.span,
                format!("this does not have the type of `{name}`, which is `{numbers}`"),
            );
        }
        Some(Setting::Numbers(data))
    }

    fn data(&mut self, literal: &Spanned<Literal>, element: ScalarType) -> Option<Data> {
        let (mut shape, mut level) = (Vec::new(), vec![literal]);
        while let Some(Literal::List(first)) = level.first().map(|literal| &literal.value) {
            shape.push(first.len());
            let mut next = Vec::new();
            for row in level {
                match &row.value {
                    Literal::List(items) if items.len() == first.len() => next.extend(items),
                    _ => {
                        self.diagnostics.error(
                            row.span,
                            format!("expected a list of {}, like the first", first.len()),
                        );
                        return None;
                    }
                }
            }
            level = next;
        }
        let values =
            level.into_iter().map(|item| self.number(item, element)).collect::<Option<_>>()?;
        Some(Data { element, shape, values })
    }

    fn number(&mut self, literal: &Spanned<Literal>, element: ScalarType) -> Option<Number> {
        let number = match &literal.value {
            Literal::Number(number) => Some(*number),
            Literal::Word(word) => word_as_number(word).map(|(number, _)| number),
            Literal::List(_) => None,
        };
        match number {
            Some(number) if element.holds(number) => return Some(number.as_in(element)),
            Some(number) => self
                .diagnostics
                .error(literal.span, format!("{number} does not fit in `{element}`")),
            None => self.diagnostics.error(literal.span, "expected a number"),
        };
        None
    }
}
