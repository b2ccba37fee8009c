//! What `vectorize` refuses, and that the IR then stays as it was.

use dialect_core::{arith, memref};
use dialect_linalg::Structured;
use dialect_linalg::transform::{Refusal, vectorize};
use ods_ir::OpHandle;
use ods_ir::constraint::F32;
use ods_macros::{dialect, op};

#[dialect]
pub struct Narrow;

/// Claims to be elementwise, but takes no vector.
#[op(dialect = Narrow, name = "twice", traits(Pure, Elementwise), format = "$x attr-dict")]
pub struct TwiceOp {
    x: Operand<F32>,
    result: OpResult<F32>,
}

#[track_caller]
fn assert_refused(parameters: &str, op: &str, reason: Refusal) {
    let mut ctx = crate::driver().context();
    let text =
        format!("func.func @f({parameters}) {{\n%unused = arith.constant 0 : i8\n{op}\nreturn }}");
    let module = ctx.load::<Narrow>().parse("refused.mlir", &text).unwrap();
    let (before, op) =
        (module.display(&ctx).to_string(), Structured::find_all(&ctx, *module).remove(0));
    assert_eq!(vectorize(&mut ctx, &op), Err(reason.into()));
    assert_eq!(module.display(&ctx).to_string(), before);
}

#[track_caller]
fn assert_copy_refused(ty: &str, reason: Refusal) {
    let op = format!("linalg.copy ins(%a : {ty}) outs(%b : {ty})");
    assert_refused(&format!("%a: {ty}, %b: {ty}"), &op, reason);
}

/// A generic op from `%a` to `%b` or `%a`, whose body makes `%new` of `%x` and `%old`.
#[track_caller]
fn assert_generic_refused([from, output, to]: [&str; 3], body: &str, reason: Refusal) {
    let op = format!(
        r#"linalg.generic {{indexing_maps = [affine_map<(i, j) -> ({from})>, affine_map<(i, j) -> ({to})>],
                            iterator_types = ["parallel", "parallel"]}}
           ins(%a : memref<2x2xf32>) outs({output} : memref<2x2xf32>) {{
           ^bb0(%x: f32, %old: f32): {body} linalg.yield %new : f32 }}"#
    );
    assert_refused("%a: memref<2x2xf32>, %b: memref<2x2xf32>", &op, reason);
}

const SUM: &str = "%new = arith.addf %x, %old : f32";

#[test]
fn sizes_and_elements() {
    assert_copy_refused("memref<2x?xf32>", Refusal::DynamicLoop { counter: 1 });
    assert_copy_refused("memref<2x0xf32>", Refusal::NoIterations);
    for element in ["complex<f32>", "vector<2xf32>", "ui8"] {
        assert_copy_refused(
            &format!("memref<2x{element}>"),
            Refusal::UnsupportedType { operand: 0 },
        );
    }
    for element in ["i1", "i4", "i24", "f80"] {
        assert_copy_refused(
            &format!("memref<2x{element}>"),
            Refusal::PackedInVectors { operand: 0 },
        );
    }
}

#[test]
fn subscripts() {
    for from in ["1 - i, j", "i floordiv 2, j", "i, i"] {
        assert_generic_refused(
            [from, "%b", "i, j"],
            SUM,
            Refusal::NotProjectedPermutation { operand: 0 },
        );
    }
}

#[test]
fn order() {
    let row_totals = ["i, j", "%b", "i, 0"];
    let alternating = "%new = arith.subf %x, %old : f32";
    assert_generic_refused(row_totals, alternating, Refusal::OrderMatters { operand: 1 });
    assert_generic_refused(
        row_totals,
        "%new = arith.negf %x : f32",
        Refusal::NoCombiner { operand: 1 },
    );
    assert_generic_refused(["j, i", "%a", "i, j"], SUM, Refusal::Aliased { operand: 1 });
}

#[test]
fn bodies() {
    let refused = |body: &str, reason| assert_generic_refused(["i, j", "%b", "i, j"], body, reason);
    refused(&format!("vector.print %x : f32 {SUM}"), Refusal::SideEffects);
    let gather = "%i = linalg.index 0 : index %new = memref.load %a[%i, %i] : memref<2x2xf32>";
    refused(gather, Refusal::NoVectorForm { op: memref::LoadOp::def() });
    let twice = "%y = math.exp %x : f32 %new = narrow.twice %y";
    refused(twice, Refusal::NoVectorForm { op: TwiceOp::def() });
    let on_vectors = "%c = arith.constant dense<1.0> : vector<2xf32> %p = arith.cmpf olt, %x, %old : f32
        %v = arith.select %p, %c, %c : vector<2xf32> %new = vector.extract %v[0] : f32 from vector<2xf32>";
    refused(on_vectors, Refusal::NoVectorForm { op: arith::SelectOp::def() });
}
