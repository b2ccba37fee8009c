//! Random structured ops compute the same before and after each transform.

mod generic;
mod named;
mod program;

use dialect_linalg::transform::PASSES;
use fastrand::Rng;
use ods_eval::{Evaluator, literal};
use ods_ir::{CANONICALIZE, CSE, Context, Op, Result};

use program::{Container, Program};

const PROGRAMS_PER_ROUND: u64 = 100;

/// The function's results, and then what each argument holds at the end.
fn run(ctx: &mut Context, module: Op, program: &Program) -> Result<Vec<String>> {
    let arguments = program.arguments.iter().map(|text| ctx.parse_attr(text));
    let mut arguments = arguments.collect::<Result<Vec<_>>>()?;
    let outcome = Evaluator::new(ctx).run(module, "f", &arguments)?;
    for (position, contents) in outcome.written {
        arguments[position] = contents;
    }
    // A sum of zeros has a sign that depends on how it is grouped.
    let show = |&value| literal(ctx, value).replace("-0.0,", "0.0,").replace("-0.0]", "0.0]");
    Ok(outcome.results.iter().chain(&arguments).map(show).collect())
}

/// Options for the passes that take any.
fn options(pass: &str, loops: usize, rng: &mut Rng) -> String {
    let (name, numbers) = match pass {
        "linalg-tile" => ("tile-sizes", (0..loops.max(1)).map(|_| rng.usize(0..4)).collect()),
        "linalg-interchange" => ("order", shuffled(rng, loops.max(1))),
        _ => return String::new(),
    };
    format!("{name}={}", list(numbers).replace(' ', ""))
}

/// Runs the passes in turn, and says whether the last one changed the program.
fn compare(passes: &[&str], program: &Program, rng: &mut Rng, log: &mut String) -> Result<bool> {
    let mut ctx = crate::driver().context();
    let module = *ctx.parse("random.mlir", &program.text)?;
    let expected = run(&mut ctx, module, program)?;
    let (mut before, mut after) = (String::new(), module.display(&ctx).to_string());
    for &name in passes {
        let pass =
            PASSES.iter().chain(&[&CANONICALIZE, &CSE]).find(|pass| pass.name == name).copied();
        let options = options(name, program.loops, rng);
        *log += &format!("// --{name}={options}\n");
        pass.expect("the pass exists").configure(&options)?(&mut ctx, module)?;
        before = std::mem::replace(&mut after, module.display(&ctx).to_string());
        *log += &format!("{after}\n");
        module.verify(&ctx)?;
        let actual = run(&mut ctx, module, program)?;
        ods_ir::ensure!(actual == expected, "expected {expected:#?}, but got {actual:#?}");
    }
    Ok(before != after)
}

/// `share` is the percentage of programs that the last pass has to change.
fn check(passes: &[&str], containers: &[Container], share: u64) {
    let seeds = ods_tests::seeds(PROGRAMS_PER_ROUND);
    let count = seeds.end - seeds.start;
    let is_changed = |&seed: &u64| {
        let (rng, mut log) = (&mut Rng::with_seed(seed), String::new());
        let op = if seed % 3 == 0 { named::random(rng) } else { generic::random(rng) };
        let program = Program::around(&op, pick(rng, containers), rng);
        compare(passes, &program, rng, &mut log).unwrap_or_else(|error| {
            panic!("seed {seed}: {error}\n{}\n// on {:#?}\n{log}", program.text, program.arguments)
        })
    };
    let changed = seeds.filter(is_changed).count() as u64;
    println!("{passes:?} changed {changed} of {count} programs");
    assert!(changed * 100 >= count * share, "that is less than {share}%");
}

macro_rules! pipelines {
    ($($name:ident: [$($container:ident),*] $($pass:literal)* changes $share:literal;)*) => {$(
        #[test]
        fn $name() {
            check(&[$($pass),*], &[$(Container::$container),*], $share);
        }
    )*};
}

pipelines! {
    generalize: [Tensor, Buffer] "linalg-generalize-named-ops" changes 25;
    loops: [Buffer] "convert-linalg-to-loops" changes 95;
    parallel_loops: [Buffer] "convert-linalg-to-parallel-loops" changes 95;
    tile: [Tensor, Buffer] "linalg-tile" changes 25;
    tile_twice: [Tensor, Buffer] "linalg-tile" "linalg-tile" changes 15;
    interchange: [Tensor, Buffer] "linalg-generalize-named-ops" "linalg-interchange" changes 25;
    unit_dims: [Tensor, Buffer] "linalg-generalize-named-ops" "linalg-fold-unit-extent-dims" changes 25;
    vectorize: [Tensor, Buffer] "linalg-vectorize" changes 30;
    vectorize_tiles: [Tensor, Buffer] "linalg-tile" "canonicalize" "linalg-vectorize" changes 20;
    bufferize: [Tensor] "linalg-bufferize" changes 90;
    bufferize_to_loops: [Tensor] "linalg-bufferize" "convert-linalg-to-loops" changes 90;
    promote: [Buffer] "linalg-promote" changes 15;
    promote_tiles: [Buffer] "linalg-tile" "linalg-promote" changes 30;
    decompose_pad: [Tensor] "linalg-decompose-pad" changes 10;
    canonicalize: [Tensor, Buffer] "cse" "canonicalize" changes 50;
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// True once in `times`.
fn one_in(rng: &mut Rng, times: u32) -> bool {
    rng.u32(..times) == 0
}

fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    rng.shuffle(&mut order);
    order
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
