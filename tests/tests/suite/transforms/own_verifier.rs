//! An op whose own verifier does not take every slice of its operands.

use dialect_linalg::Linalg;
use ods_ir::{Context, Result, ensure};
use ods_macros::{dialect, structured_op};

#[dialect(requires(Linalg))]
pub struct Picky;

/// Copies pairs of elements.
#[structured_op(dialect = Picky, verify)]
pub fn pairs<T>(x: In<T, N>, y: Out<T, N>) {
    y[[n]] = x[[n]];
}

impl PairsOp {
    fn verify(self, ctx: &Context) -> Result {
        let count = self.operands(ctx)[0].ty(ctx).element_count(ctx);
        ensure!(count.is_some_and(|count| count % 2 == 0), "needs an even number of elements");
        Ok(())
    }
}

#[test]
fn a_tile_that_the_op_rejects_is_generic() {
    let input = "func.func @f(%x: memref<12xf32>, %y: memref<12xf32>) {
        picky.pairs ins(%x : memref<12xf32>) outs(%y : memref<12xf32>)
        return
    }";
    let driver = crate::driver().dialect::<Picky>();
    for (size, tile) in [(4, "picky.pairs"), (3, "linalg.generic")] {
        let outcome = driver.run(&[&format!("--linalg-tile=tile-sizes={size}")], input);
        assert!(outcome.stdout.contains("scf.for"), "{}", outcome.stderr);
        assert_eq!(outcome.stdout.matches(" outs(").count(), 1);
        assert!(outcome.stdout.contains(tile), "{}", outcome.stdout);
    }
}
