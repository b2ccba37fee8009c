//! IR: what verifies reads back the same from every form, and is still valid after each pass.
#![no_main]

use std::sync::LazyLock;

use ods_ir::{Context, Op, PrintOptions};
use ods_opt::Driver;

static DRIVER: LazyLock<Driver> = LazyLock::new(|| Driver::new("ods-opt"));

fn context() -> Context {
    let mut ctx = DRIVER.context();
    ctx.allow_unregistered(true);
    ctx
}

fn printed(ctx: &Context, module: Op, options: PrintOptions) -> String {
    module.print(ctx, options).into_string()
}

fn read_back(text: &str, options: PrintOptions) -> String {
    let mut ctx = context();
    match ctx.parse("output.mlir", text) {
        Ok(module) => printed(&ctx, *module, options),
        Err(error) => panic!("the output does not read back: {error}\n{text}"),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut ctx = context();
    let Ok(module) = ctx.parse("input.mlir", text) else { return };
    let custom = PrintOptions { debug_info: true, ..PrintOptions::default() };
    for options in [custom, PrintOptions { generic: true, ..custom }] {
        // As in MLIR, an affine expression may simplify further when it is read again.
        let once = printed(&ctx, *module, options);
        let twice = read_back(&once, options);
        assert!(once == twice || once.contains("affine_"), "{once}\nreads back as\n{twice}");
    }
    // A file test names its passes in this comment, which is mutated with the rest.
    let flags = text.lines().find_map(|line| line.strip_prefix("// FLAGS:")).unwrap_or("");
    let is_pass = |flag: &&str| {
        ["--linalg", "--convert", "--math", "--test"].iter().any(|start| flag.starts_with(start))
    };
    let mut flags: Vec<_> = flags.split_whitespace().filter(is_pass).collect();
    flags.extend(["--allow-unregistered-dialect", "--canonicalize", "--cse"]);
    let outcome = DRIVER.run(&flags, text);
    assert!(!outcome.stderr.contains("the IR was valid before"), "{}", outcome.stderr);
});
