//! Statements become steps: names are resolved, and each output is assigned once.

use std::collections::HashMap;

use super::attributes::{function, function_names, has_kind};
use super::fixed_type;
use super::loops::Nest;
use super::typing::Graph;
use crate::structured::decl::{
    Access, AttributeDecl, AttributeDeclKind, Call, Expr, ExprKind, Formula, Name, Namespace,
    Notation, OpDecl, OperandDecl, Shape, Statement,
};
use crate::structured::limits::MAX_STEPS;
use crate::structured::model::{
    Attribute, AttributeKind, Body, Callee, Function, FunctionKind, Operand, Role, ScalarType,
    Step, TypeRef, Value,
};
use crate::structured::{Diagnostics, Span, Spanned, counted};

struct Local {
    /// `None` after an error in its definition.
    value: Option<Value>,
    span: Span,
    is_used: bool,
}

/// Methods return `None` once an error has been reported.
struct Resolver<'a> {
    decl: &'a OpDecl,
    attributes: &'a [Option<Attribute>],
    nest: &'a Nest,
    graph: Graph<'a>,
    locals: HashMap<&'a str, Local>,
    /// For each operand, where it is assigned and what to.
    stores: Vec<Option<Spanned<Option<Value>>>>,
    diagnostics: &'a mut Diagnostics,
}

pub(super) fn check(
    decl: &OpDecl,
    statements: &Spanned<Vec<Statement>>,
    operands: &[Operand],
    attributes: &[Option<Attribute>],
    nest: &Nest,
    diagnostics: &mut Diagnostics,
) -> Option<Body> {
    let (graph, locals, stores) =
        (Graph::new(operands), HashMap::new(), vec![None; operands.len()]);
    let mut resolver = Resolver { decl, attributes, nest, graph, locals, stores, diagnostics };
    let mut targets_are_outputs = true;
    for statement in &statements.value {
        match statement {
            Statement::Let(name, value) => resolver.define(name, value),
            Statement::Assign(target, value) => {
                targets_are_outputs &= resolver.assign(&target.name, value).is_some()
            }
            Statement::Extents(access) => drop(resolver.operand(&access.name)),
        }
    }
    let Resolver { graph, locals, stores, diagnostics, .. } = resolver;
    if !diagnostics.within_limit(statements.span, graph.len(), MAX_STEPS, "operations in a body") {
        return None;
    }
    graph.check(diagnostics);
    let mut yields = Vec::new();
    for (operand, store) in
        decl.operands.iter().zip(stores).filter(|(operand, _)| operand.role == Role::Output)
    {
        if store.is_none() && targets_are_outputs {
            diagnostics.error(
                operand.name.span,
                format!("output `{}` is never assigned", operand.name.value),
            );
        }
        yields.push(store.and_then(|store| store.value));
    }
    let yields = yields.into_iter().collect::<Option<_>>()?;
    for statement in &statements.value {
        if let Statement::Let(name, _) = statement
            && locals.get(name.value.as_str()).is_some_and(|local| !local.is_used)
        {
            diagnostics.warning(name.span, format!("`{}` is never used", name.value));
        }
    }
    Some(graph.into_body(yields))
}

impl<'a> Resolver<'a> {
    fn find_operand(&self, name: &str) -> Option<usize> {
        self.decl.operands.iter().position(|operand| operand.name.value == name)
    }

    fn operand(&mut self, name: &Name) -> Option<usize> {
        let found = self.find_operand(&name.value);
        if found.is_none() {
            let operands = self.decl.operands.iter().map(|operand| operand.name.value.as_str());
            let mut locals: Vec<_> = self.locals.keys().copied().take(MAX_SUGGESTED).collect();
            locals.sort_unstable();
            let error = self.diagnostics.unknown("operand", name, operands.chain(locals));
            if self.nest.loops.iter().any(|counter| counter.name == name.value) {
                error.help(format!("the counter of that loop is `index({})`", name.value));
            } else if self.decl.attributes.iter().any(|attribute| gives_numbers(attribute, name)) {
                error.help("an attribute's numbers can only be in subscripts; take a scalar input");
            } else if self.decl.operands.iter().any(|operand| has_size(operand, name)) {
                error.help("a size is no value; take a scalar input");
            }
        }
        found
    }

    fn define(&mut self, name: &'a Name, value: &Expr) {
        let value = self.expr(value);
        let operand =
            self.find_operand(&name.value).map(|operand| self.decl.operands[operand].name.span);
        let local = Local { value, span: name.span, is_used: false };
        if let Some(first) =
            self.locals.insert(&name.value, local).map(|local| local.span).or(operand)
        {
            self.diagnostics
                .error(name.span, format!("`{}` is declared twice", name.value))
                .related(first, "it is also here");
        }
    }

    fn assign(&mut self, target: &Name, expr: &Expr) -> Option<()> {
        let value = self.expr(expr);
        let position = self.operand(target)?;
        if self.decl.operands[position].role != Role::Output {
            let outputs = self.decl.operands.iter().filter(|operand| operand.role == Role::Output);
            self.diagnostics
                .error(
                    target.span,
                    format!("`{}` is an input, so it cannot be assigned", target.value),
                )
                .suggest("", outputs.map(|operand| operand.name.value.as_str()));
            return None;
        }
        if let Some(value) = value {
            self.graph.settle(value, TypeRef::Of(position));
            self.graph.check_store(value, position, expr.span, self.diagnostics);
        }
        if let Some(first) = self.stores[position].replace(target.span.with(value)) {
            self.diagnostics
                .error(target.span, format!("output `{}` is assigned twice", target.value))
                .related(first.span, "it is also assigned here");
        }
        Some(())
    }

    fn expr(&mut self, expr: &Expr) -> Option<Value> {
        if self.graph.len() > MAX_STEPS {
            return None;
        }
        let step = match &expr.value {
            ExprKind::Access(access) => return self.access(access),
            ExprKind::Faulty => return None,
            ExprKind::Number(number, None) => {
                let step = Step::Constant(*number, TypeRef::Fixed(number.default_type()));
                return Some(self.graph.push_untyped(step, expr.span));
            }
            ExprKind::Number(number, Some(ty)) => Step::Constant(*number, TypeRef::Fixed(*ty)),
            ExprKind::Index(name) => Step::Index(self.counter(name)?),
            ExprKind::Call(call) => self.call(call)?,
            ExprKind::Compare(comparison, sides) => {
                let [left, right] = [self.expr(&sides[0]), self.expr(&sides[1])];
                Step::Compare(*comparison, [left?, right?])
            }
        };
        Some(self.graph.push(step, expr.span))
    }

    fn access(&mut self, access: &Access) -> Option<Value> {
        let Some(local) = self.locals.get_mut(access.name.value.as_str()) else {
            return self.operand(&access.name).map(Value::Operand);
        };
        local.is_used = true;
        if let Some(subscripts) = &access.subscripts {
            let message =
                format!("`{}` is one value, so it takes no subscripts", access.name.value);
            self.diagnostics.error(subscripts.span, message);
        }
        Some(self.graph.reuse(local.value?))
    }

    fn counter(&mut self, name: &Name) -> Option<usize> {
        let loops = self.nest.loops.iter().map(|counter| counter.name.as_str());
        let position = loops.clone().position(|known| known == name.value);
        if position.is_none() && self.nest.is_sound {
            let error = self.diagnostics.unknown("loop", name, loops);
            if self.nest.any_rank {
                error.help("an op of any rank has no named loops");
            }
        }
        position
    }

    fn call(&mut self, call: &Call) -> Option<Step> {
        let callee = self.callee(call);
        let count = call.arguments.len();
        // After a slip in the name, a first argument that is no value is taken for a cast's type.
        let starts_with_type = match callee {
            Some((_, kind)) => kind == FunctionKind::Cast,
            None => call
                .arguments
                .first()
                .and_then(bare_name)
                .is_some_and(|name| self.find_type(&name.value).is_some()),
        };
        let (ty, values) = call.arguments.split_at(usize::from(starts_with_type && count > 1));
        let ty = ty.first().map(|ty| self.cast_type(ty));
        let values: Vec<_> = values.iter().map(|value| self.expr(value)).collect();
        let (callee, kind) = callee?;
        Some(match (kind, ty, values.as_slice()) {
            (FunctionKind::Unary, _, &[value]) => Step::Unary(callee, value?),
            (FunctionKind::Binary, _, &[a, b]) => Step::Binary(callee, [a?, b?]),
            (FunctionKind::Ternary, _, &[a, b, c]) => Step::Ternary(callee, [a?, b?, c?]),
            (FunctionKind::Cast, Some(ty), &[value]) => Step::Cast(callee, ty?, value?),
            _ => {
                let (wanted, given) = match kind {
                    FunctionKind::Unary => ("1 value", count),
                    FunctionKind::Binary => ("2 values", count),
                    FunctionKind::Ternary => ("3 values", count),
                    FunctionKind::Cast if self.decl.notation == Notation::Short => {
                        ("a type and a value", count)
                    }
                    FunctionKind::Cast => ("1 value", count.saturating_sub(1)),
                };
                let message = format!(
                    "`{}` takes {wanted}, but is given {}",
                    call.name.value,
                    counted(given, "argument")
                );
                self.diagnostics.error(call.name.span, message);
                return None;
            }
        })
    }

    fn callee(&mut self, call: &Call) -> Option<(Callee, FunctionKind)> {
        let name = &call.name;
        let attributes = (self.decl.attributes.iter().enumerate())
            .filter(|(_, attribute)| matches!(attribute.kind, AttributeDeclKind::Function(..)))
            .filter(|_| call.namespace != Namespace::Functions)
            .map(|(position, attribute)| (position, attribute.name.value.as_str()));
        if let Some((position, _)) = attributes.clone().find(|(_, known)| *known == name.value) {
            let AttributeKind::Function(default) = self.attributes[position].as_ref()?.kind else {
                return None;
            };
            let kind = default.kind();
            return has_kind(name, kind, call.kind, self.diagnostics)
                .then_some((Callee::Attribute(position), kind));
        }
        let attributes = attributes.map(|(_, name)| name);
        match call.namespace {
            Namespace::Attributes => {
                self.diagnostics.unknown("function attribute", name, attributes)
            }
            Namespace::Any if Function::named_or_aliased(&name.value).is_none() => {
                let is_operand = self.find_operand(&name.value).is_some();
                let error = self.diagnostics.unknown(
                    "function",
                    name,
                    attributes.chain(function_names(call.kind, true)),
                );
                match name.value.as_str() {
                    _ if is_operand => error.help("subscripts go in square brackets"),
                    "sum" | "prod" => {
                        error.help("the assignment reduces: `O[i] += A[i, j]`, or `*=`")
                    }
                    _ => error,
                }
            }
            namespace => {
                let function =
                    function(name, call.kind, namespace == Namespace::Any, self.diagnostics)?;
                return Some((Callee::Fixed(function), function.kind()));
            }
        };
        None
    }

    fn find_type(&self, name: &str) -> Option<TypeRef> {
        let carrier =
            || self.decl.operands.iter().position(|operand| operand.element.value == name);
        let fixed = ScalarType::reserved(name).or_else(|| fixed_type(self.decl, name));
        fixed.map(TypeRef::Fixed).or_else(|| carrier().map(TypeRef::Of))
    }

    fn cast_type(&mut self, expr: &Expr) -> Option<TypeRef> {
        let Some(name) = bare_name(expr) else {
            self.diagnostics
                .error(expr.span, "expected a type")
                .help("a cast is written `cast(U, value)`");
            return None;
        };
        let ty = self.find_type(&name.value);
        if ty.is_none() {
            let mut variables: Vec<_> =
                self.decl.operands.iter().map(|operand| operand.element.value.as_str()).collect();
            variables.extend(ScalarType::RESERVED.map(|(name, _)| name));
            variables.sort_unstable();
            variables.dedup();
            self.diagnostics.unknown("type variable", name, variables);
        }
        ty
    }
}

/// Bounds the work of suggesting a name in a body with thousands of them.
const MAX_SUGGESTED: usize = 256;

/// Whether `name` is this attribute of numbers, or one of its symbols.
fn gives_numbers(attribute: &AttributeDecl, name: &Name) -> bool {
    let AttributeDeclKind::Numbers(numbers) = &attribute.kind else { return false };
    numbers.binds.iter().chain([&attribute.name]).any(|known| known.value == name.value)
}

fn bare_name(expr: &Expr) -> Option<&Name> {
    match &expr.value {
        ExprKind::Access(Access { name, subscripts: None }) => Some(name),
        _ => None,
    }
}

fn has_size(operand: &OperandDecl, name: &Name) -> bool {
    let Shape::Sizes(sizes) = &operand.shape.value else { return false };
    sizes.iter().any(|size| matches!(size, Formula::Text(text) if text.value.trim() == name.value))
}
