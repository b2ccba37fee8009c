//! IR that is large in one way only.

use std::io::{Result, Write};

use fastrand::Rng;

/// Loop nests of this depth, whose every level uses a value from the top.
pub fn nests(out: &mut dyn Write, depth: usize) -> Result<()> {
    for nest in 0..400 {
        writeln!(out, "func.func @f{nest}(%low: index, %v0: index, %m: memref<?xindex>) {{")?;
        for level in 1..=depth {
            let outer = level - 1;
            writeln!(out, "scf.for %i{level} = %low to %v{outer} step %v0 {{")?;
            writeln!(out, "%v{level} = arith.addi %i{level}, %v0 : index")?;
            writeln!(out, "memref.store %v{level}, %m[%low] : memref<?xindex>")?;
        }
        writeln!(out, "{}return\n}}", "}\n".repeat(depth))?;
    }
    Ok(())
}

/// One loop, in whose body every other op is unused.
pub fn unused(out: &mut dyn Write, count: usize) -> Result<()> {
    writeln!(out, "func.func @main(%low: index, %high: index, %m: memref<index>) {{")?;
    writeln!(out, "  scf.for %v0 = %low to %high step %high {{")?;
    for n in 0..count {
        writeln!(out, "    %unused{n} = arith.addi %v{n}, %v0 : index")?;
        writeln!(out, "    %v{} = arith.muli %v{n}, %v0 : index", n + 1)?;
    }
    writeln!(out, "    memref.store %v{count}, %m[] : memref<index>\n  }}\n  return\n}}")
}

/// A chain of blocks, each of which may also leave for one exit.
pub fn blocks(out: &mut dyn Write, count: usize) -> Result<()> {
    writeln!(out, "func.func @main(%v0: i32, %c: i1) -> i32 {{")?;
    for n in 1..=count {
        writeln!(out, "  %v{n} = arith.muli %v{}, %v0 : i32", n - 1)?;
        writeln!(out, "  cf.cond_br %c, ^b{n}, ^exit(%v{n} : i32)\n^b{n}:")?;
    }
    writeln!(out, "  return %v0 : i32\n^exit(%last: i32):\n  return %last : i32\n}}")
}

/// Functions that each call the one before.
pub fn calls(out: &mut dyn Write, count: usize) -> Result<()> {
    writeln!(out, "func.func private @f0()")?;
    (1..=count).try_for_each(|n| {
        writeln!(out, "func.func @f{n}() {{\n  call @f{}() : () -> ()\n  return\n}}", n - 1)
    })
}

/// A value that folding replaces, whose many users are all the same expression.
pub fn uses(out: &mut dyn Write, count: usize) -> Result<()> {
    writeln!(out, "func.func @main(%v0: i32) -> i32 {{\n  %zero = arith.constant 0 : i32")?;
    writeln!(out, "  %shared = arith.addi %v0, %zero : i32")?;
    for n in 0..count / 2 {
        writeln!(out, "  %square{n} = arith.muli %shared, %shared : i32")?;
        writeln!(out, "  %v{} = arith.addi %v{n}, %square{n} : i32", n + 1)?;
    }
    writeln!(out, "  return %v{} : i32\n}}", count / 2)
}

/// A chain of additions that folds through as many different constants.
pub fn foldable(out: &mut dyn Write, count: usize) -> Result<()> {
    writeln!(out, "func.func @main() -> i64 {{\n  %v0 = arith.constant 0 : i64")?;
    for n in 1..=count {
        writeln!(out, "  %c{n} = arith.constant {n} : i64")?;
        writeln!(out, "  %v{n} = arith.addi %v{}, %c{n} : i64", n - 1)?;
    }
    writeln!(out, "  return %v{count} : i64\n}}")
}

/// A dense constant of this many megabytes of hexadecimal text.
pub fn hexadecimal(out: &mut dyn Write, megabytes: usize) -> Result<()> {
    let (mut rng, count) = (Rng::with_seed(1), megabytes * 1_000_000 / 8);
    write!(out, "%0 = arith.constant dense<\"0x")?;
    (0..count).try_for_each(|_| write!(out, "{:08X}", rng.u32(..)))?;
    writeln!(out, "\"> : tensor<{count}xf32>")
}

/// A dense constant of this many megabytes of decimal text.
pub fn decimal(out: &mut dyn Write, megabytes: usize) -> Result<()> {
    let (mut rng, count) = (Rng::with_seed(1), megabytes * 1_000_000 / 10);
    write!(out, "%0 = arith.constant dense<[0.0")?;
    (1..count).try_for_each(|_| write!(out, ", 0.{:06}", rng.u32(..1_000_000)))?;
    writeln!(out, "]> : tensor<{count}xf32>")
}

/// A flat function, and after it one that does not verify.
pub fn late_error(out: &mut dyn Write, count: usize) -> Result<()> {
    super::ir::flat(out, count)?;
    writeln!(out, "func.func @wrong() -> i32 {{\n  return\n}}")
}

/// A flat function that ends with the use of a name that it does not define.
pub fn unknown_name(out: &mut dyn Write, count: usize) -> Result<()> {
    super::ir::chain(out, count)?;
    writeln!(out, "  return %w{count} : i32\n}}")
}

/// Parts of a split file, each with an error that a comment expects.
pub fn expected_errors(out: &mut dyn Write, count: usize) -> Result<()> {
    let part = "func.func @wrong() -> i32 {\n  return // expected-error {{@wrong}}\n}\n// -----";
    (0..count).try_for_each(|_| writeln!(out, "{part}"))
}
