//! Each kind of work at a size and at ten times that size.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::compile::compile_ops;
use crate::inputs::specs::Spec;
use crate::inputs::{extremes, ir, kernels};
use crate::measure::{Cost, best_of, run, run_to};
use crate::project::Project;
use crate::report::Report;
use crate::user_crate::{Framework, UserCrate};

/// What an input is called, what writes it, and its smaller size.
type Input = (&'static str, fn(&mut dyn Write, usize) -> io::Result<()>, usize);

const FLAT: Input = ("Ops in one block", ir::flat, 100_000);

const SHAPES: [Input; 8] = [
    ("Layers", ir::layers, 2_000),
    FLAT,
    ("Depth of 400 loop nests", extremes::nests, 25),
    ("Unused ops in one loop", extremes::unused, 50_000),
    ("Blocks in one function", extremes::blocks, 20_000),
    ("Functions that call each other", extremes::calls, 20_000),
    ("Uses of one value", extremes::uses, 100_000),
    ("Constants that fold", extremes::foldable, 30_000),
];

const CONSTANTS: [Input; 2] = [
    ("MB of hexadecimal constants", extremes::hexadecimal, 10),
    ("MB of decimal constants", extremes::decimal, 10),
];

const KERNELS: [Input; 2] = [
    ("Kernels in a function each", kernels::many_functions, 1_000),
    ("Kernels in one function", kernels::one_function, 1_000),
];

const TRANSFORMS: [&str; 13] = [
    "--canonicalize --cse",
    "--linalg-generalize-named-ops",
    "--convert-linalg-to-loops",
    "--convert-linalg-to-parallel-loops",
    "--convert-linalg-to-std",
    "--linalg-tile=tile-sizes=4,3",
    "--linalg-interchange=order=1,0",
    "--linalg-fold-unit-extent-dims",
    "--linalg-vectorize",
    "--linalg-bufferize",
    "--linalg-promote",
    "--linalg-decompose-pad",
    "--math-expand-ctlz",
];

const PROGRAMS: [Input; 3] = [
    ("Rows of a matrix product", kernels::matmul, 512),
    ("Insertions into a tensor", kernels::insertions, 200_000),
    ("Additions", extremes::foldable, 30_000),
];

const ERRORS: [Input; 2] = [
    ("Ops before an invalid one", extremes::late_error, 100_000),
    ("Ops before an unknown name", extremes::unknown_name, 100_000),
];

const ATTEMPTS: usize = 3;

pub fn rows(project: &Project, report: &mut Report) -> Result<()> {
    driver_rows(project, report)?;
    generator_rows(project, report)?;
    report.grow("Ops compiled from macros, debug", 100, |count| {
        compile_ops(project, Framework::Ods, "dev", count)
    });
    report.grow("Rounds of erasing and rebuilding", 200, |rounds| {
        let source = include_str!("../../examples/rebuild_ops.rs");
        let program = UserCrate::new(project, Framework::Ods)?.program("rebuild_ops", source)?;
        best_of(ATTEMPTS, || run(Command::new(&program).arg(rounds.to_string())))
    });
    Ok(())
}

fn driver_rows(project: &Project, report: &mut Report) -> Result<()> {
    let ods_opt = project.binary("ods-opt")?;
    let mut rows = |inputs: &[Input], flags: &str, status| {
        for &(name, write, n) in inputs {
            let label = if flags.is_empty() { name.into() } else { format!("{name}, `{flags}`") };
            report.grow(&label, n, |size| {
                let input = project.input("scaling.mlir", |out| write(out, size))?;
                time(&ods_opt, &input, flags, status)
            });
        }
    };
    rows(&SHAPES, "", 0);
    rows(&CONSTANTS, "", 0);
    rows(&[FLAT], "--mlir-print-op-generic --mlir-print-debuginfo", 0);
    rows(&SHAPES, "--canonicalize", 0);
    rows(&SHAPES, "--cse", 0);
    for flags in TRANSFORMS {
        rows(&KERNELS, flags, 0);
    }
    rows(&PROGRAMS, "--run=main", 0);
    rows(&ERRORS, "", 1);
    let expected: Input = ("Expected errors", extremes::expected_errors, 1_000);
    rows(&[expected], "--split-input-file --verify-diagnostics", 0);
    Ok(())
}

fn generator_rows(project: &Project, report: &mut Report) -> Result<()> {
    let generator = project.binary("ods-yaml-gen")?;
    let spec = Spec::named_ops(project, &generator)?;
    let mut row = |label: &str, edit: fn(String) -> String, flags: &str, status| {
        report.grow(label, spec.op_count, |size| {
            let input = project.input("scaling.yaml", |out| {
                (0..size / spec.op_count).try_for_each(|copy| {
                    out.write_all(edit(spec.renamed(spec.op_count, copy)).as_bytes())
                })
            })?;
            time(&generator, &input, flags, status)
        });
    };
    for output in ["--o-impl", "--o-ods-decl", "--o-opdsl", "--o-doc"] {
        row(&format!("Ops in a spec, `{output}`"), |spec| spec, &format!("{output} -"), 0);
    }
    let misspell = |spec: String| spec.replace("kind: output_tensor", "kind: output_tenser");
    row("Ops in a spec, each with a mistake", misspell, "--check", 1);
    Ok(())
}

fn time(program: &Path, input: &Path, flags: &str, status: i32) -> Result<Cost> {
    let mut command = Command::new(program);
    command.arg(input).args(flags.split_whitespace());
    best_of(ATTEMPTS, || run_to(&mut command, Stdio::null(), status))
}
