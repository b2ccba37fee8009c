//! The example dialect's generated builders.

use ::macro_dialect::*;
use ods_ir::{AffineMap, Builder, Context, Dim, InsertionPoint, Result, Type};

#[test]
fn builders_give_the_ir_that_the_parser_does() -> Result {
    let mut ctx = Context::new();
    let start = "%n, %x = builtin.unrealized_conversion_cast to index, f32\n";
    let module = ctx.load::<View>().parse("start", start)?;
    let block = module.regions(&ctx)[0].entry(&ctx).unwrap();
    let [n, x] = *block.first_op(&ctx).unwrap().results(&ctx) else { panic!("two results") };
    let buffer_type = BufferType::new(&ctx, &[Dim::DYNAMIC], Type::F32)?;
    let view_type = ViewType::new(&ctx, &[Dim::DYNAMIC], Type::F32)?;

    let b = &mut Builder::new(&mut ctx);
    b.set_point(InsertionPoint::End(block));
    let buffer = BufferAllocOp::builder(*buffer_type).size(n).build(b)?.buffer(b);
    let range = RangeOp::build(b, n, n, n)?.range(b);
    let view = ViewOp::build(b, *view_type, buffer, &[range])?.view(b);
    FillOp::build(b, x, view)?;
    CopyOp::builder(view, view).input_permutation(&AffineMap::identity(1)).build(b)?;
    ForOp::build(b, n, n, n, |b, index| {
        let value = LoadOp::build(b, view, index)?.value(b);
        StoreOp::build(b, value, view, index).map(drop)
    })?;
    let refusal = LoadOp::build(b, view, &[]).unwrap_err();
    assert_eq!(refusal.message(), "'view.load' op has 0 operands in brackets, but needs 1");

    let text = "
        %b = view.buffer_alloc %n : !view.buffer<?xf32>
        %r = view.range %n:%n:%n : !view.range
        %v = view.view %b[%r] : !view.buffer<?xf32> -> !view.view<?xf32>
        view.fill(%x, %v) : f32, !view.view<?xf32>
        view.copy(%v, %v) {input_permutation = affine_map<(i) -> (i)>} : !view.view<?xf32>
        view.for %i = %n to %n step %n {
          %e = view.load %v[%i] : !view.view<?xf32>
          view.store %e, %v[%i] : !view.view<?xf32>
        }";
    let parsed = ctx.parse("parsed", &[start, text].concat())?;
    assert_eq!(module.display(&ctx).to_string(), parsed.display(&ctx).to_string());
    Ok(())
}
