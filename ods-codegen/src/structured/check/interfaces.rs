//! An op meets what its interfaces promise.

use ods_affine::{AffineExpr, AffineMap, BinaryOp};

use super::names;
use crate::structured::decl::OpDecl;
use crate::structured::model::{
    Callee, Function, Interface, Operand, Role, Step, StructuredOp, Value,
};
use crate::structured::{Diagnostics, Span, Spanned};

/// Why an op is not what it claims to be.
type Verdict = Result<(), String>;

fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

pub(super) fn resolve(decl: &OpDecl, diagnostics: &mut Diagnostics) -> Vec<Spanned<Interface>> {
    names::distinct(&decl.implements, "listed", diagnostics);
    let mut interfaces: Vec<Spanned<Interface>> = Vec::new();
    for name in &decl.implements {
        let is_named = |interface: &Interface| {
            interface.name().eq_ignore_ascii_case(&name.value)
                || interface.mlir_name() == name.value
        };
        match Interface::ALL.into_iter().find(is_named) {
            Some(interface) if interfaces.iter().any(|known| known.value == interface) => {}
            Some(interface) => interfaces.push(name.span.with(interface)),
            None if name.value.ends_with("Interface") => {
                let known = Interface::ALL.map(Interface::mlir_name);
                diagnostics.unknown("interface", name, known.iter().map(String::as_str));
            }
            None => {
                diagnostics.unknown("interface", name, Interface::ALL.map(Interface::name));
            }
        }
    }
    interfaces
}

pub(super) fn check(
    op: &StructuredOp,
    interfaces: &[Spanned<Interface>],
    diagnostics: &mut Diagnostics,
) {
    for interface in interfaces {
        let verdict = require(op.outputs().len() == 1, "it must have one output").and_then(|()| {
            match interface.value {
                Interface::Contraction => contraction(op),
                Interface::Convolution => convolution(op),
                Interface::Fill => require(
                    matches!(op.inputs(), [Operand { role: Role::Scalar, .. }]),
                    "its one input must be a scalar",
                ),
            }
        });
        if let Err(why) = verdict {
            diagnostics.error(
                interface.span,
                format!("`{}` is not a {}: {why}", op.name, interface.value.name()),
            );
        }
    }
}

/// Other maps are permutations and broadcasts of the declared ones, so those must be plain too.
pub(super) fn check_overridable(op: &StructuredOp, span: Span, diagnostics: &mut Diagnostics) {
    let verdict = require(!op.any_rank, "it has any rank")
        .and_then(|()| op.operands.iter().try_for_each(|operand| plain_subscripts(op, operand)));
    if let Err(why) = verdict {
        diagnostics.error(span, format!("the maps of `{}` cannot be overridden: {why}", op.name));
    }
}

fn plain_subscripts(op: &StructuredOp, operand: &Operand) -> Verdict {
    if AffineMap::new(op.loops.len(), 0, operand.subscripts.iter().cloned())
        .is_projected_permutation()
    {
        return Ok(());
    }
    Err(format!("each subscript of `{}` must be a different loop, alone", operand.name))
}

fn contraction(op: &StructuredOp) -> Verdict {
    require(op.inputs().len() == 2, "it must have two inputs")?;
    require(op.loops.iter().any(|counter| counter.is_reduction), "it has no reduction loop")?;
    op.operands.iter().try_for_each(|operand| plain_subscripts(op, operand))?;

    let source = |mut value: Value| {
        while let Value::Step(step) = value
            && let &[argument] = op.body.steps[step].arguments()
        {
            value = argument;
        }
        value
    };
    let sides = |value: Value, function: Function| match source(value) {
        Value::Step(step) => match op.body.steps[step] {
            Step::Binary(Callee::Fixed(found), [a, b]) if found == function => {
                vec![[source(a), source(b)], [source(b), source(a)]]
            }
            _ => Vec::new(),
        },
        Value::Operand(_) => Vec::new(),
    };
    let is_sum_of_products =
        sides(op.body.yields[0], Function::Add).into_iter().any(|[sum, product]| {
            sum == Value::Operand(2)
                && sides(product, Function::Mul).contains(&[Value::Operand(0), Value::Operand(1)])
        });
    require(is_sum_of_products, "it must add the product of its inputs to its output")
}

/// How the image's subscripts use a loop.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Unused,
    Alone,
    InWindow,
}

/// The loop in `term`, if it is one, perhaps scaled by a symbol or a number.
fn scaled_loop(term: &AffineExpr) -> Option<usize> {
    match term.operands_of(BinaryOp::Mul) {
        Some((counter, AffineExpr::Symbol(_) | AffineExpr::Constant(_))) => counter.as_dim(),
        _ => term.as_dim(),
    }
}

fn convolution(op: &StructuredOp) -> Verdict {
    let ([image, filter, ..], [output]) = (op.inputs(), op.outputs()) else {
        return Err("it must have an image and a filter as its first inputs".to_owned());
    };
    plain_subscripts(op, filter)?;
    plain_subscripts(op, output)?;
    let mut uses = vec![Use::Unused; op.loops.len()];
    for subscript in &image.subscripts {
        let (counters, how) = match subscript.operands_of(BinaryOp::Add) {
            Some((a, b)) => (vec![scaled_loop(a), scaled_loop(b)], Use::InWindow),
            None => (vec![subscript.as_dim()], Use::Alone),
        };
        for counter in counters {
            let Some(counter) = counter.filter(|&counter| uses[counter] == Use::Unused) else {
                return Err(format!(
                    "each subscript of `{}` must be a loop or a sum of two scaled loops, with no loop twice",
                    image.name
                ));
            };
            uses[counter] = how;
        }
    }
    require(uses.contains(&Use::InWindow), "no subscript of its first input is a window")?;
    for (position, counter) in op.loops.iter().enumerate() {
        let indexes = |operand: &Operand| operand.subscripts.contains(&AffineExpr::Dim(position));
        let fits = match (uses[position], indexes(filter), indexes(output)) {
            (Use::Alone, _, true) | (Use::InWindow, false, true) | (Use::Unused, true, true) => {
                !counter.is_reduction
            }
            (Use::Alone | Use::InWindow, true, false) => counter.is_reduction,
            _ => false,
        };
        if !fits {
            return Err(format!(
                "loop `{}` is no batch, channel, image or filter loop",
                counter.name
            ));
        }
    }
    Ok(())
}
