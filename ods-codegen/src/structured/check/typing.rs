//! The steps of a body while it is built, with what is known of their types.
//!
//! Most types depend on the op's user, and the verifier checks those. This finds the faults that
//! no choice of types could mend.

use crate::structured::model::{
    Body, Bound, Callee, Function, Operand, ScalarType, Step, TypeRef, Value,
};
use crate::structured::{Diagnostics, Span};

struct Node {
    step: Step,
    /// `None` for arithmetic on plain literals, until its use gives it a type.
    ty: Option<TypeRef>,
    span: Span,
}

pub(super) struct Graph<'a> {
    operands: &'a [Operand],
    nodes: Vec<Node>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(operands: &'a [Operand]) -> Self {
        Self { operands, nodes: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// A value for one use of a `let`. A plain literal is copied, as each use gives it a type.
    pub(super) fn reuse(&mut self, value: Value) -> Value {
        match value {
            Value::Step(step)
                if matches!(self.nodes[step], Node { step: Step::Constant(..), ty: None, .. }) =>
            {
                self.push_untyped(self.nodes[step].step.clone(), self.nodes[step].span)
            }
            _ => value,
        }
    }

    pub(super) fn push_untyped(&mut self, step: Step, span: Span) -> Value {
        self.nodes.push(Node { step, ty: None, span });
        Value::Step(self.nodes.len() - 1)
    }

    /// Adds `step`, and gives the plain literals among its arguments their types.
    pub(super) fn push(&mut self, step: Step, span: Span) -> Value {
        let ty = match step {
            Step::Constant(_, ty) => Some(ty),
            Step::Index(_) => Some(TypeRef::Fixed(ScalarType::Index)),
            Step::Unary(_, value) => self.type_of(value),
            Step::Binary(_, pair) => self.unite(pair),
            Step::Ternary(_, [condition, a, b]) => {
                self.settle(condition, TypeRef::Fixed(ScalarType::BOOL));
                self.unite([a, b])
            }
            Step::Cast(_, ty, value) => {
                self.settle_alone(&[value]);
                Some(ty)
            }
            Step::Compare(_, pair) => {
                if self.unite(pair).is_none() {
                    self.settle_alone(&pair);
                }
                Some(TypeRef::Fixed(ScalarType::BOOL))
            }
        };
        self.nodes.push(Node { step, ty, span });
        Value::Step(self.nodes.len() - 1)
    }

    fn type_of(&self, value: Value) -> Option<TypeRef> {
        match value {
            Value::Operand(operand) => Some(TypeRef::Of(operand)),
            Value::Step(step) => self.nodes[step].ty,
        }
    }

    fn unite(&mut self, pair: [Value; 2]) -> Option<TypeRef> {
        let ty = pair.into_iter().find_map(|value| self.type_of(value))?;
        pair.into_iter().for_each(|value| self.settle(value, ty));
        Some(ty)
    }

    /// Gives `ty` to `value` and to what it is made of, as far as they have no type yet.
    pub(super) fn settle(&mut self, value: Value, ty: TypeRef) {
        for step in self.untyped_parts(&[value]) {
            self.nodes[step].ty = Some(ty);
            if let Step::Constant(_, own) = &mut self.nodes[step].step {
                *own = ty;
            }
        }
    }

    /// With nothing else to go by, literals are `f64` if one is a float, and otherwise `i64`.
    fn settle_alone(&mut self, values: &[Value]) {
        let is_float =
            self.untyped_parts(values).into_iter().any(|step| match self.nodes[step].step {
                Step::Constant(number, _) => number.default_type().is_float(),
                ref other => matches!(other, Step::Unary(..)),
            });
        let ty = TypeRef::Fixed(if is_float { ScalarType::F64 } else { ScalarType::I64 });
        values.iter().for_each(|&value| self.settle(value, ty));
    }

    fn untyped_parts(&self, values: &[Value]) -> Vec<usize> {
        let (mut parts, mut pending) = (Vec::new(), values.to_vec());
        while let Some(value) = pending.pop() {
            if let Value::Step(step) = value
                && self.nodes[step].ty.is_none()
                && !parts.contains(&step)
            {
                parts.push(step);
                pending.extend(self.nodes[step].step.arguments());
            }
        }
        parts
    }

    fn known(&self, ty: Option<TypeRef>) -> Option<Bound> {
        match ty? {
            TypeRef::Fixed(ty) => Some(Bound::Exactly(ty)),
            TypeRef::Of(operand) => self.operands[operand].bound,
        }
    }

    fn known_of(&self, value: Value) -> Option<Bound> {
        self.known(self.type_of(value))
    }

    /// Reports a value that can never have the type of the output that it is stored in.
    pub(super) fn check_store(
        &self,
        value: Value,
        output: usize,
        span: Span,
        diagnostics: &mut Diagnostics,
    ) {
        let output = &self.operands[output];
        if let Some((value, holds)) =
            self.known_of(value).zip(output.bound).filter(|&(a, b)| conflict(a, b))
        {
            let message = format!(
                "this is {}, but `{}` holds {}",
                describe(value),
                output.name,
                describe(holds)
            );
            diagnostics.error(span, message).help(CAST_HELP);
        }
    }

    /// Reports each step that can never be well typed.
    pub(super) fn check(&self, diagnostics: &mut Diagnostics) {
        // What builds on a faulty step would only repeat the fault.
        let mut is_faulty = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let mut arguments = node.step.arguments().iter();
            let inherits =
                arguments.any(|value| matches!(value, Value::Step(step) if is_faulty[*step]));
            let fault = self.fault(&node.step).filter(|_| node.ty.is_some() && !inherits);
            is_faulty.push(inherits || fault.is_some());
            if let Some(fault) = fault {
                let error = diagnostics.error(node.span, fault);
                error.help = match node.step {
                    Step::Constant(..) | Step::Cast(..) => None,
                    Step::Unary(Callee::Fixed(Function::Negf), _) => Some(NEGATION_HELP.into()),
                    _ => Some(CAST_HELP.into()),
                };
            }
        }
    }

    fn fault(&self, step: &Step) -> Option<String> {
        let mismatch = |[a, b]: [Value; 2]| {
            let (a, b) = self.known_of(a).zip(self.known_of(b)).filter(|&(a, b)| conflict(a, b))?;
            Some(format!(
                "the two values must have one type, but are {} and {}",
                describe(a),
                describe(b)
            ))
        };
        let refusal = |callee: Callee, value: Value, is_unary: bool| {
            let known = self.known_of(value)?;
            let name =
                if let Callee::Fixed(function) = callee { function.name() } else { "the function" };
            (!takes(callee, is_unary, known))
                .then(|| format!("`{name}` cannot take {}", describe(known)))
        };
        match *step {
            Step::Constant(number, ty) => {
                let known = self.known(Some(ty))?;
                let fits = match known {
                    Bound::Exactly(ty) => ty.holds(number),
                    Bound::Integer => ScalarType::I64.holds(number),
                    Bound::Float => true,
                };
                (!fits).then(|| format!("{number} does not fit in {}", describe(known)))
            }
            Step::Index(_) => None,
            Step::Unary(callee, value) => refusal(callee, value, true),
            Step::Binary(callee, pair) => mismatch(pair)
                .or_else(|| pair.into_iter().find_map(|value| refusal(callee, value, false))),
            Step::Compare(_, pair) => mismatch(pair),
            Step::Ternary(_, [condition, a, b]) => self
                .known_of(condition)
                .filter(|&known| conflict(known, Bound::Exactly(ScalarType::BOOL)))
                .map(|known| {
                    format!("a condition must be `i1`, but this one is {}", describe(known))
                })
                .or_else(|| mismatch([a, b])),
            Step::Cast(_, to, value) => {
                let (from, to) = self.known_of(value).zip(self.known(Some(to)))?;
                let is_possible = if from == INDEX { !is_float(to) } else { to != INDEX };
                (!is_possible).then(|| {
                    format!(
                        "there is no cast from {} to {}; an index converts only to integers",
                        describe(from),
                        describe(to)
                    )
                })
            }
        }
    }

    /// The steps that `yields` need, each after its arguments, in the order of first use.
    pub(super) fn into_body(self, mut yields: Vec<Value>) -> Body {
        let mut positions = vec![None; self.nodes.len()];
        let mut steps = Vec::with_capacity(self.nodes.len());
        let mut pending: Vec<Value> = yields.iter().rev().copied().collect();
        let moved = |value: &mut Value, positions: &[Option<usize>]| {
            if let Value::Step(step) = value {
                *step = positions[*step].unwrap_or_default();
            }
        };
        while let Some(value) = pending.pop() {
            let Value::Step(node) = value else { continue };
            let step = &self.nodes[node].step;
            let is_new =
                |value: &&Value| matches!(value, Value::Step(step) if positions[*step].is_none());
            if let Some(&argument) = step.arguments().iter().find(is_new) {
                pending.extend([value, argument]);
            } else if positions[node].is_none() {
                positions[node] = Some(steps.len());
                let step: &mut Step = steps.push_mut(step.clone());
                if let Step::Constant(number, TypeRef::Fixed(ty)) = step {
                    *number = number.as_in(*ty);
                }
                step.arguments_mut().iter_mut().for_each(|argument| moved(argument, &positions));
            }
        }
        yields.iter_mut().for_each(|value| moved(value, &positions));
        Body { steps, yields }
    }
}

const INDEX: Bound = Bound::Exactly(ScalarType::Index);
const CAST_HELP: &str = "nothing is converted implicitly, so a cast may be missing";
const NEGATION_HELP: &str = "`-x` is for floats; an integer is negated with `0 - x`";

fn is_float(known: Bound) -> bool {
    match known {
        Bound::Exactly(ty) => ty.is_float(),
        _ => known == Bound::Float,
    }
}

fn conflict(a: Bound, b: Bound) -> bool {
    match (a, b) {
        (Bound::Exactly(a), Bound::Exactly(b)) => a != b,
        _ => is_float(a) != is_float(b) || a == INDEX || b == INDEX,
    }
}

fn takes(callee: Callee, is_unary: bool, known: Bound) -> bool {
    use Function::{DivUnsigned, MaxUnsigned, MinUnsigned, Powf};
    match callee {
        _ if is_unary => is_float(known),
        _ if known == INDEX => false,
        Callee::Fixed(Powf) => is_float(known),
        Callee::Fixed(DivUnsigned | MaxUnsigned | MinUnsigned) => !is_float(known),
        _ => true,
    }
}

fn describe(known: Bound) -> String {
    match known {
        Bound::Float => "a float".to_owned(),
        Bound::Integer => "an integer".to_owned(),
        Bound::Exactly(ty) => format!("`{ty}`"),
    }
}
