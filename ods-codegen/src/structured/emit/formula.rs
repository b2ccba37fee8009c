//! An op written back in the comprehension language.

use ods_affine::AffineExpr;

use super::commas;
use crate::structured::model::{
    Callee, Function, Number, Role, ScalarType, Step, StructuredOp, TypeRef, Value,
};

/// A subexpression gets a `let` once it is this long, which also keeps nesting shallow.
const LONGEST_INLINE: usize = 160;

/// What to call each thing of an op.
pub(super) struct Spelling<'a> {
    pub(super) op: &'a StructuredOp,
    pub(super) operands: Vec<String>,
    pub(super) type_vars: Vec<String>,
    pub(super) attributes: Vec<String>,
    pub(super) loops: Vec<String>,
    pub(super) symbols: Vec<String>,
    /// Whether the text must also be Rust syntax.
    pub(super) is_rust: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Comparison,
    Sum,
    Product,
    Atom,
}

/// An expression, with the precedence of its outermost operator.
type Term = (String, Precedence);

fn operator(callee: Callee) -> Option<(&'static str, Precedence)> {
    match callee {
        Callee::Fixed(Function::Add) => Some(("+", Precedence::Sum)),
        Callee::Fixed(Function::Sub) => Some(("-", Precedence::Sum)),
        Callee::Fixed(Function::Mul) => Some(("*", Precedence::Product)),
        Callee::Fixed(Function::Div) => Some(("/", Precedence::Product)),
        _ => None,
    }
}

fn infix(left: Term, (symbol, precedence): (&str, Precedence), right: Term) -> Term {
    let wrapped = |text: String, needed: bool| if needed { format!("({text})") } else { text };
    let left = wrapped(left.0, left.1 < precedence || left.1 == Precedence::Comparison);
    (format!("{left} {symbol} {}", wrapped(right.0, right.1 <= precedence)), precedence)
}

impl<'a> Spelling<'a> {
    /// The spec's own names.
    pub(super) fn of(op: &'a StructuredOp) -> Self {
        Self {
            op,
            operands: op.operands.iter().map(|operand| operand.name.clone()).collect(),
            type_vars: op.operands.iter().map(|operand| operand.type_var.clone()).collect(),
            attributes: op.attributes.iter().map(|attribute| attribute.name.clone()).collect(),
            loops: op.loops.iter().map(|counter| counter.name.clone()).collect(),
            symbols: op.symbols.clone(),
            is_rust: false,
        }
    }

    pub(super) fn affine(&self, expr: &AffineExpr) -> String {
        let text = match expr {
            AffineExpr::Dim(position) => return self.loops[*position].clone(),
            AffineExpr::Symbol(position) => return self.symbols[*position].clone(),
            _ => expr.with_names(&self.loops, &self.symbols).to_string(),
        };
        let divides = self.is_rust
            && [" floordiv ", " ceildiv ", " mod "].iter().any(|word| text.contains(word));
        if divides { format!("affine!({text})") } else { text }
    }

    /// The type of the operand at `position`, as short YAML writes it.
    pub(super) fn operand_type(&self, position: usize) -> String {
        let (operand, element) = (&self.op.operands[position], &self.type_vars[position]);
        match operand.role {
            Role::Scalar => element.clone(),
            _ if self.op.any_rank => format!("{element}[*]"),
            _ => {
                format!("{element}[{}]", commas(operand.shape.iter().map(|size| self.affine(size))))
            }
        }
    }

    fn access(&self, position: usize) -> String {
        let (name, subscripts) = (&self.operands[position], &self.op.operands[position].subscripts);
        let list = commas(subscripts.iter().map(|subscript| self.affine(subscript)));
        match subscripts.len() {
            0 => name.clone(),
            2.. if self.is_rust => format!("{name}[[{list}]]"),
            _ => format!("{name}[{list}]"),
        }
    }

    fn callee(&self, callee: Callee) -> &str {
        match callee {
            Callee::Attribute(position) => &self.attributes[position],
            Callee::Fixed(function) => {
                let mut aliases = Function::ALIASES.iter();
                let alias = aliases.find(|(alias, of)| {
                    *of == function && self.attributes.iter().all(|name| name != alias)
                });
                alias.map_or(function.name(), |(alias, _)| alias)
            }
        }
    }

    /// The statements of the body, without separators.
    pub(super) fn statements(&self) -> Vec<String> {
        let op = self.op;
        let mut writer = Writer {
            spelling: self,
            terms: Vec::new(),
            uses: vec![0; op.body.steps.len()],
            statements: Vec::new(),
        };
        let mut is_read = vec![false; op.operands.len()];
        for value in op.body.steps.iter().flat_map(Step::arguments).chain(&op.body.yields) {
            match *value {
                Value::Operand(operand) => is_read[operand] = true,
                Value::Step(step) => writer.uses[step] += 1,
            }
        }
        for (position, input) in op.inputs().iter().enumerate() {
            if !is_read[position] && !input.subscripts.is_empty() {
                writer.statements.push(format!("extents({})", self.access(position)));
            }
        }
        let stores: Vec<_> = (op.inputs().len()..)
            .zip(&op.body.yields)
            .map(|(output, &value)| writer.store(output, value))
            .collect();
        let accumulations: Vec<_> = stores.iter().filter_map(|store| store.step).collect();
        for (position, step) in op.body.steps.iter().enumerate() {
            let term = if accumulations.contains(&position) {
                (String::new(), Precedence::Atom)
            } else {
                writer.step(step)
            };
            writer.keep(term);
        }
        for Store { output, symbol, value, .. } in stores {
            let value = writer.value(value).0;
            writer.statements.push(format!("{} {symbol}= {value}", self.access(output)));
        }
        writer.statements
    }
}

/// `output symbol= value`
struct Store {
    output: usize,
    symbol: &'static str,
    value: Value,
    /// The step that `symbol` stands for.
    step: Option<usize>,
}

struct Writer<'a> {
    spelling: &'a Spelling<'a>,
    /// For each step so far.
    terms: Vec<Term>,
    uses: Vec<usize>,
    statements: Vec<String>,
}

impl Writer<'_> {
    fn store(&self, output: usize, value: Value) -> Store {
        if let Value::Step(step) = value
            && let Step::Binary(callee, [first, value]) = self.spelling.op.body.steps[step]
            && let Some((symbol, _)) = operator(callee)
            && first == Value::Operand(output)
            && self.uses[step] == 1
        {
            return Store { output, symbol, value, step: Some(step) };
        }
        Store { output, symbol: "", value, step: None }
    }

    /// Records the next step's text, behind a `let` if it is shared or long.
    fn keep(&mut self, mut term: Term) {
        if self.uses[self.terms.len()] > 1 || term.0.len() > LONGEST_INLINE {
            let mut name = format!("v{}", self.statements.len());
            while self.spelling.operands.contains(&name) {
                name.push('_');
            }
            self.statements.push(format!("let {name} = {}", term.0));
            term = (name, Precedence::Atom);
        }
        self.terms.push(term);
    }

    fn value(&self, value: Value) -> Term {
        match value {
            Value::Step(step) => self.terms[step].clone(),
            Value::Operand(output) if self.spelling.op.operands[output].role == Role::Output => {
                (self.spelling.operands[output].clone(), Precedence::Atom)
            }
            Value::Operand(input) => (self.spelling.access(input), Precedence::Atom),
        }
    }

    fn step(&self, step: &Step) -> Term {
        let spelling = self.spelling;
        let text = match *step {
            Step::Constant(number, TypeRef::Of(_)) => number.to_string(),
            Step::Constant(number, TypeRef::Fixed(ty)) => typed_number(number, ty),
            Step::Index(counter) => format!("index({})", spelling.loops[counter]),
            Step::Compare(comparison, [a, b]) => {
                return infix(
                    self.value(a),
                    (comparison.symbol(), Precedence::Comparison),
                    self.value(b),
                );
            }
            Step::Binary(callee, [a, b]) if let Some(operator) = operator(callee) => {
                return infix(self.value(a), operator, self.value(b));
            }
            Step::Unary(callee, _) | Step::Binary(callee, _) | Step::Ternary(callee, _) => {
                format!(
                    "{}({})",
                    spelling.callee(callee),
                    commas(step.arguments().iter().map(|&value| self.value(value).0))
                )
            }
            Step::Cast(callee, ty, value) => {
                let ty = match ty {
                    TypeRef::Fixed(ty) => ty.to_string(),
                    TypeRef::Of(operand) => spelling.type_vars[operand].clone(),
                };
                format!("{}({ty}, {})", spelling.callee(callee), self.cast_argument(value))
            }
        };
        (text, Precedence::Atom)
    }

    /// A literal of the default type needs no suffix here.
    fn cast_argument(&self, value: Value) -> String {
        if let Value::Step(step) = value
            && let Step::Constant(number, ty) = self.spelling.op.body.steps[step]
            && ty == TypeRef::Fixed(number.default_type())
            && self.uses[step] == 1
        {
            return number.to_string();
        }
        self.value(value).0
    }
}

fn typed_number(number: Number, ty: ScalarType) -> String {
    match number {
        Number::Float(value) if !value.is_finite() => format!("{number}_{ty}"),
        _ => format!("{number}{ty}"),
    }
}
