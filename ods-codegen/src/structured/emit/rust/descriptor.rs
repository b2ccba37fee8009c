//! The static that describes an op to the runtime.

use ods_affine::{AffineExpr, BinaryOp};

use super::Emitter;
use crate::structured::check::symbols_in;
use crate::structured::emit::commas;
use crate::structured::model::{
    Attribute, AttributeKind, Axis, Bound, Callee, Function, Layout, Number, Operand, Presence,
    Role, ScalarType, SizeRule, Step, TypeRef, Value,
};
use crate::summary::summary;

/// With more text than this, an operand takes several lines.
const LONGEST_OPERAND: usize = 58;

/// Writes `name: &[items],`, on one line if it is short. An empty list is the default.
fn list_field(out: &mut String, name: &str, items: impl Iterator<Item = String>) {
    const WIDTH: usize = 84;
    let items: Vec<_> = items.collect();
    if items.iter().map(|item| item.len() + 2).sum::<usize>() + name.len() > WIDTH {
        put!(out, "        {name}: &[\n            {},\n        ],", items.join(",\n            "));
    } else if !items.is_empty() {
        put!(out, "        {name}: &[{}],", items.join(", "));
    }
}

impl Emitter<'_> {
    pub(super) fn write_descriptor(&self, out: &mut String) {
        let (op, descriptor, runtime) = (self.op, &self.descriptor, self.item.runtime);
        let slots = op.attributes.len() + usize::from(op.overridable_maps);
        put!(
            out,
            "#[rustfmt::skip]\n#[allow(non_upper_case_globals, unused_qualifications, clippy::all, clippy::pedantic)]"
        );
        put!(out, "static {descriptor}: {runtime}::ods_ir::OpDef = {{");
        put!(out, "    use {runtime}::named::terms::*;\n    Parts::<{slots}>::new(&NamedOp {{");
        list_field(
            out,
            "families",
            op.implements.iter().map(|family| format!("Family::{family:?}")),
        );
        list_field(out, "operands", op.operands.iter().map(|operand| self.operand(operand)));
        list_field(out, "attributes", op.attributes.iter().map(attribute));
        let loops = op.loops.iter().map(|counter| {
            (&counter.name, if counter.is_reduction { "Reduction" } else { "Parallel" })
        });
        list_field(out, "loops", loops.map(|(name, kind)| format!("(\"{name}\", {kind})")));
        if op.any_rank {
            put!(out, "        any_rank: true,");
        }
        list_field(out, "size_rules", op.size_rules.iter().map(size_rule));
        list_field(out, "steps", op.body.steps.iter().map(step));
        list_field(out, "yields", op.body.yields.iter().map(|&stored| value(stored)));
        if op.overridable_maps {
            put!(out, "        default_maps: Some(|ctx| default_maps(ctx, &{descriptor})),");
        }
        let hook = format!("_{}_verify", op.struct_name);
        if op.has_verifier {
            put!(out, "        verify: Some({hook}),");
        }
        put!(
            out,
            "        ..NamedOp::new(\n            <{} as {runtime}::ods_ir::Dialect>::DEF,",
            self.item.dialect
        );
        put!(
            out,
            "            {:?},\n            {:?},\n        )\n    }})\n    .define()\n}};\n",
            op.name,
            summary(&op.doc)
        );
        if op.has_verifier {
            let (name, ir) = (&op.struct_name, format!("{runtime}::ods_ir"));
            put!(
                out,
                "#[rustfmt::skip]\n#[allow(non_snake_case)]\nfn {hook}(ctx: &{ir}::Context, op: {ir}::Op) -> {ir}::Result {{"
            );
            put!(
                out,
                "    // The spec asks for a hand-written `fn verify(self, ctx: &Context) -> Result`."
            );
            put!(out, "    {name}::verify({name}(op), ctx)\n}}\n");
        }
    }

    /// Whether its sizes would help in a message, which OpDSL's numbered symbols do not.
    fn has_named_sizes(&self, operand: &Operand) -> bool {
        let is_numbered =
            |name: &str| name.strip_prefix('s').is_some_and(|rest| rest.parse::<u32>().is_ok());
        let mut symbols = operand.shape.iter().flat_map(symbols_in);
        symbols.any(|symbol| !is_numbered(&self.op.symbols[symbol]))
    }

    fn operand(&self, operand: &Operand) -> String {
        let name = &operand.name;
        let mut text = if operand.role == Role::Scalar {
            format!("Operand::scalar(\"{name}\")")
        } else {
            let shape = if self.has_named_sizes(operand) { &operand.shape[..] } else { &[] };
            let sizes = shape.iter().map(|size| format!("\"{}\"", self.spelling.affine(size)));
            let subscripts = operand.subscripts.iter().map(|subscript| self.subscript(subscript));
            let (sizes, subscripts) = (commas(sizes), commas(subscripts));
            if name.len() + sizes.len() + subscripts.len() <= LONGEST_OPERAND {
                format!("Operand::shaped(\"{name}\", &[{sizes}], &[{subscripts}])")
            } else {
                let line = "\n                ";
                format!(
                    "Operand::shaped({line}\"{name}\",{line}&[{sizes}],{line}&[{subscripts}],\n            )"
                )
            }
        };
        match operand.bound {
            Some(Bound::Exactly(ty)) => {
                text += &format!(".bounded(Bound::Exactly({}))", element(TypeRef::Fixed(ty)))
            }
            Some(bound) => text += &format!(".bounded(Bound::{bound:?})"),
            None => {}
        }
        text
    }

    /// The attribute that binds `symbol`, and the position in it. The checks ensure that one does.
    fn setting(&self, symbol: usize) -> (usize, usize) {
        let found = self.op.attributes.iter().enumerate().find_map(|(slot, attribute)| {
            match &attribute.kind {
                AttributeKind::Numbers(numbers) => {
                    Some((slot, numbers.binds.iter().position(|&bound| bound == Some(symbol))?))
                }
                AttributeKind::Function(_) => None,
            }
        });
        found.unwrap_or_default()
    }

    fn subscript(&self, subscript: &AffineExpr) -> String {
        let scaled = |term: &AffineExpr| match term.operands_of(BinaryOp::Mul)? {
            (&AffineExpr::Dim(counter), &AffineExpr::Symbol(symbol)) => {
                Some((counter, self.setting(symbol)))
            }
            _ => None,
        };
        match subscript {
            AffineExpr::Dim(counter) => format!("Loop({counter})"),
            AffineExpr::Constant(number) => format!("Number({number})"),
            AffineExpr::Symbol(symbol) => format!("Setting{:?}", self.setting(*symbol)),
            AffineExpr::Binary(node) => match (node.op, scaled(&node.lhs), scaled(&node.rhs)) {
                (BinaryOp::Add, Some((a, (0, n))), Some((b, (1, m)))) if n == m => {
                    format!("Window({a}, {b}, {n})")
                }
                (op, ..) => {
                    let (lhs, rhs) = (self.subscript(&node.lhs), self.subscript(&node.rhs));
                    format!("Binary({op:?}, &{lhs}, &{rhs})")
                }
            },
        }
    }
}

fn attribute(Attribute { name, kind }: &Attribute) -> String {
    let numbers = match kind {
        AttributeKind::Function(default) => {
            return format!("Attribute::{:?}(\"{name}\", {})", default.kind(), function(*default));
        }
        AttributeKind::Numbers(numbers) => numbers,
    };
    if let Some(default) = numbers.as_indices() {
        return format!("Attribute::Indices(\"{name}\", &{default:?})");
    }
    let layout = match &numbers.layout {
        Layout::Scalar => "Single".to_owned(),
        Layout::Dense(sizes) => format!("Dense(&{sizes:?})"),
        Layout::List => "List".to_owned(),
    };
    let absence = match &numbers.presence {
        Presence::Default(values) => format!("Default(&{values:?})"),
        Presence::Required => "Invalid".to_owned(),
        Presence::Optional => "NoValue".to_owned(),
    };
    format!(
        "Attribute::Numbers(\"{name}\", {}, Layout::{layout}, Absence::{absence})",
        type_constant(numbers.element)
    )
}

fn size_rule(rule: &SizeRule) -> String {
    let pair = |axis: Axis| (axis.operand, axis.dimension);
    match *rule {
        SizeRule::Exactly(axis, size) => format!("SizeRule::Exactly({:?}, {size})", pair(axis)),
        SizeRule::Same(first, second) => {
            format!("SizeRule::Same({:?}, {:?})", pair(first), pair(second))
        }
    }
}

fn function(function: Function) -> String {
    format!("{}::{function:?}", function.kind().rust_name())
}

fn callee(callee: Callee) -> String {
    match callee {
        Callee::Fixed(fixed) => format!("Fixed({})", function(fixed)),
        Callee::Attribute(slot) => format!("Chosen({slot})"),
    }
}

fn type_constant(ty: ScalarType) -> String {
    format!("Type::{}", ty.to_string().to_uppercase())
}

fn element(ty: TypeRef) -> String {
    match ty {
        TypeRef::Of(operand) => format!("Of({operand})"),
        TypeRef::Fixed(ScalarType::Integer(width)) => format!("Element::Integer({width})"),
        TypeRef::Fixed(ty) => format!("Element::Fixed({})", type_constant(ty)),
    }
}

fn value(value: Value) -> String {
    match value {
        Value::Operand(operand) => format!("Arg({operand})"),
        Value::Step(step) => format!("Res({step})"),
    }
}

fn step(step: &Step) -> String {
    let arguments = commas(step.arguments().iter().map(|&argument| value(argument)));
    match *step {
        Step::Constant(Number::Integer(number), ty) => {
            format!("Step::Integer({number}, {})", element(ty))
        }
        Step::Constant(number, ty) => {
            let number = (number.to_string())
                .replace("inf", "::core::primitive::f64::INFINITY")
                .replace("nan", "::core::primitive::f64::NAN");
            format!("Step::Float({number}, {})", element(ty))
        }
        Step::Index(counter) => format!("Step::Index({counter})"),
        Step::Unary(function, _) => format!("Step::Unary({}, {arguments})", callee(function)),
        Step::Binary(function, _) => format!("Step::Binary({}, {arguments})", callee(function)),
        Step::Ternary(function, _) => format!("Step::Ternary({}, {arguments})", callee(function)),
        Step::Cast(function, ty, _) => {
            format!("Step::Cast({}, {}, {arguments})", callee(function), element(ty))
        }
        Step::Compare(comparison, _) => {
            format!("Step::Compare(Comparison::{comparison:?}, {arguments})")
        }
    }
}
