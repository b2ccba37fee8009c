//! Past a limit on IR the refusal names it, and up to one nothing overflows a 2 MiB stack.

use ods_ir::Mapping;
use ods_ir::affine::MAX_DEPTH;
use ods_ir::limits::{MAX_INTEGER_WIDTH, MAX_NESTING, MAX_RANK, MAX_REGION_DEPTH};
use ods_tests::linalg_pass_flags;

use crate::{driver, opt};

const UNREGISTERED: &str = "--allow-unregistered-dialect";
const FAR_TOO_DEEP: usize = 20_000;

/// What opens and closes a level of regions. `@` is the level's number.
const REGIONS: &[(&str, &str)] = &[
    ("scf.if %true {", "}"),
    ("scf.if %false {} else {", "}"),
    ("scf.index_switch %one case 1 {", "scf.yield } default {}"),
    ("scf.for %i@ = %zero to %one step %one {", "}"),
    ("scf.forall (%i@) in (%one) {", "}"),
    ("scf.parallel (%i@) = (%zero) to (%one) step (%one) {", "}"),
    ("scf.while : () -> () {", "scf.condition(%false) } do { scf.yield }"),
    (
        "linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = [\"parallel\"]}
           outs(%cell : memref<1xi32>) { ^body(%old@: i32):",
        "linalg.yield %seven : i32 }",
    ),
];

/// What opens and closes a level of types or attributes, and how many levels that counts as.
const VALUES: &[(&str, &str, &str, usize)] = &[
    ("[", "1", "]", 1),
    ("{a = ", "1", "}", 1),
    ("distinct[@]<", "1", ">", 1),
    ("tuple<", "i1", ">", 1),
    ("() -> (", "i1", ")", 1),
    ("memref<1x", "i1", ">", 1),
    ("tensor<1xi1, ", "1", ">", 2),
    ("loc(fused<", "1", ">[\"a\"])", 1),
];

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    let opening: String = (0..depth).map(|level| open.replace('@', &level.to_string())).collect();
    format!("{opening}{inner}{}", close.repeat(depth))
}

fn holding(attr: &str) -> String {
    format!("\"other.op\"() {{a = {attr}}} : () -> ()\n")
}

/// A function that returns 7, if the middle of `depth` levels is reached.
fn function((open, close): (&str, &str), attr: &str, depth: usize) -> String {
    let store = format!("memref.store %seven, %cell[%zero] {{a = {attr}}} : memref<1xi32>\n");
    format!(
        "func.func @main(%true: i1, %one: index) -> i32 {{
           %false = arith.constant false
           %zero = arith.constant 0 : index
           %seven = arith.constant 7 : i32
           %cell = memref.alloc() : memref<1xi32>
           {}
           %found = memref.load %cell[%zero] : memref<1xi32>
           return %found : i32
         }}\n",
        nested(&format!("{open}\n"), &store, &format!("{close}\n"), depth)
    )
}

fn deepest_attr() -> String {
    let expr = nested("(", "i", ") floordiv n", MAX_DEPTH);
    nested("{a = ", &format!("affine_map<(i)[n] -> ({expr})>"), "}", MAX_NESTING - 2)
}

/// Aliases `a0` to `a<count>`, of which each is `step` with the one before for `@`.
fn aliases(sigil: char, first: &str, step: &str, count: usize) -> String {
    let define = |number: usize| {
        format!("{sigil}a{} = {}\n", number + 1, step.replace('@', &format!("{sigil}a{number}")))
    };
    format!("{sigil}a0 = {first}\n{}", (0..count).map(define).collect::<String>())
}

fn on_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
}

/// Reads, clones, verifies, transforms, prints and drops.
fn exercise(text: &str) {
    let mut ctx = driver().context();
    let module = ctx.allow_unregistered(true).parse("deep.mlir", text).unwrap();
    let copy = module.clone_with(&mut ctx, &mut Mapping::new());
    module.erase(&mut ctx).unwrap();
    copy.verify(&ctx).unwrap();
    let generic = opt(&[UNREGISTERED, "--mlir-print-op-generic", "--mlir-print-debuginfo"], text);
    assert_eq!(opt(&[UNREGISTERED], &generic), opt(&[UNREGISTERED], text));
    opt(&[UNREGISTERED, "--cse", "--canonicalize", "--mlir-print-local-scope"], text);
}

#[track_caller]
fn assert_refused(text: &str, limit: &str) {
    let outcome = driver().run(&[UNREGISTERED], text);
    assert!(outcome.status == 1 && outcome.stderr.contains(limit), "{limit}: {}", outcome.stderr);
}

#[test]
fn the_deepest_regions_can_hold_the_deepest_attribute() {
    on_small_stack(|| {
        for &level in REGIONS {
            // The module, the function and the terminator of a `forall` are three levels.
            let text = function(level, &deepest_attr(), MAX_REGION_DEPTH - 3);
            exercise(&text);
            assert_eq!(opt(&["--run=main", "--arg=true", "--arg=1 : index"], &text), "7 : i32\n");
        }
    });
}

#[test]
fn transforms_of_deep_ops_succeed_or_name_the_limit() {
    on_small_stack(|| {
        let structured = REGIONS[REGIONS.len() - 1];
        for depth in [MAX_REGION_DEPTH / 4, MAX_REGION_DEPTH - 2] {
            let text = function(structured, "1", depth);
            for pass in linalg_pass_flags() {
                let errors = driver().run(&[&pass], &text).stderr;
                assert!(errors.is_empty() || errors.contains("the limit of"), "{pass}: {errors}");
            }
        }
    });
}

#[test]
fn worker_threads_have_stack_enough() {
    let others: String = (0..600).map(|n| format!("func.func @f{n}() {{ return }}\n")).collect();
    let deepest = function(REGIONS[REGIONS.len() - 1], &deepest_attr(), MAX_REGION_DEPTH - 2);
    on_small_stack(move || exercise(&(others + &deepest)));
}

#[test]
fn deeper_regions_are_refused() {
    on_small_stack(|| {
        let limit = format!("limit of {MAX_REGION_DEPTH} levels");
        for &level in REGIONS {
            assert_refused(&function(level, "1", MAX_REGION_DEPTH - 1), &limit);
        }
        assert_refused(&nested("module {", "", "}", FAR_TOO_DEEP), &limit);
        assert_refused(&nested("\"other.op\"() ({", "", "}) : () -> ()", FAR_TOO_DEEP), &limit);
    });
}

#[test]
fn types_attributes_and_locations_nest_up_to_the_limit() {
    on_small_stack(|| {
        let limit = format!("limit of {MAX_NESTING} levels");
        for &(open, inner, close, levels) in VALUES {
            exercise(&holding(&nested(open, inner, close, (MAX_NESTING - 4) / levels)));
            assert_refused(&holding(&nested(open, inner, close, FAR_TOO_DEEP)), &limit);
        }
        let calls = |depth| nested("callsite(\"a\" at ", "\"b\"", ")", depth);
        exercise(&format!("module {{}} loc({})", calls(MAX_NESTING - 4)));
        assert_refused(&format!("module {{}} loc({})", calls(FAR_TOO_DEEP)), &limit);
        assert_refused(&aliases('#', "1", "[@]", FAR_TOO_DEEP), &limit);
        assert_refused(&aliases('!', "i1", "tuple<@>", FAR_TOO_DEEP), &limit);
    });
}

#[test]
fn recursion_without_end_is_refused() {
    on_small_stack(|| {
        let calls = "func.func @main() { func.call @main() : () -> ()\n return }";
        assert!(driver().run(&["--run=main"], calls).stderr.contains("past the limit of"));
    });
}

#[test]
fn rank_and_width_are_limited() {
    let shaped = |kind: &str, rank: usize| holding(&format!("{kind}<{}i1>", "1x".repeat(rank)));
    for kind in ["tensor", "memref", "vector"] {
        exercise(&shaped(kind, MAX_RANK));
        assert_refused(&shaped(kind, MAX_RANK + 1), &format!("limit of {MAX_RANK}"));
    }
    let literal = format!("dense<{}> : tensor<1xi8>", nested("[", "1", "]", FAR_TOO_DEEP));
    assert_refused(&holding(&literal), &format!("limit of {MAX_RANK}"));

    exercise(&holding(&format!("-1 : i{MAX_INTEGER_WIDTH}")));
    for width in [(MAX_INTEGER_WIDTH + 1).to_string(), "9".repeat(30)] {
        assert_refused(
            &holding(&format!("i{width}")),
            &format!("limit of {MAX_INTEGER_WIDTH} bits"),
        );
    }
}

#[test]
fn aliases_cannot_expand_without_bound() {
    for (sigil, first, step) in [
        ('#', "1", "[@, @]"),
        ('!', "i1", "tuple<@, @>"),
        ('#', "loc(\"a\")", "loc(callsite(@ at @))"),
    ] {
        let refusal = "aliases expand to more than this file's limit";
        assert_refused(&aliases(sigil, first, step, 100), refusal);
        // Each use is within the limit, but not all of them together.
        let uses = holding(&format!("{sigil}a16")).repeat(100);
        assert_refused(&(aliases(sigil, first, step, 16) + &uses), refusal);
    }
}

#[test]
fn a_message_does_not_quote_a_huge_token_in_full() {
    let (name, words) = ("a".repeat(100_000), "é ".repeat(100_000));
    for (input, ending, most) in [
        (format!("%0 = arith.negf %{name} : f32"), "a is not defined here", 200),
        (format!("\"t.{words}\"() : () -> ()"), "", 2100),
    ] {
        let mut ctx = crate::driver().context();
        let error = ctx.parse("huge.mlir", &input).unwrap_err();
        let message = error.message();
        assert!(
            message.len() < most && message.contains("...") && message.ends_with(ending),
            "{message}"
        );
    }
}

#[test]
fn a_long_chain_of_updates_with_a_dim_at_each_step_settles() {
    let step = |n: usize| {
        let next = n + 1;
        format!(
            "%d{n} = tensor.dim %t{n}, %zero : !t
             %t{next} = tensor.insert %d{n} into %t{n}[%zero] : !t\n"
        )
    };
    let steps: String = (0..1000).map(step).collect();
    let text = format!(
        "!t = tensor<?xindex>
         func.func @f(%t0: !t, %zero: index) -> !t {{ {steps} return %t1000 : !t }}"
    );
    assert_eq!(opt(&["--canonicalize"], &text).matches("tensor.dim %arg0").count(), 65);
}

#[test]
fn a_long_chain_of_casts_with_a_use_at_each_step_settles() {
    // Each cast checks a size that its neighbours do not, so none can go.
    let ty = |n: usize| ["tensor<4x?xi8>", "tensor<?x5xi8>"][n % 2];
    let step = |n: usize| {
        let (next, from, to) = (n + 1, ty(n), ty(n + 1));
        format!(
            "%t{next} = tensor.cast %t{n} : {from} to {to}
             %e{n} = tensor.extract %t{next}[%i, %i] : {to}
             vector.print %e{n} : i8\n"
        )
    };
    let steps: String = (0..1000).map(step).collect();
    let text = format!("func.func @f(%t0: {}, %i: index) {{ {steps} return }}", ty(0));
    assert_eq!(opt(&["--canonicalize"], &text).matches("tensor.extract %arg0").count(), 64);
}

#[test]
fn only_a_map_of_moderate_width_is_simplified() {
    for (results, stays) in [(255, false), (256, true)] {
        let text = format!(
            "func.func @f(%i: index) -> index {{
               %least = affine.min affine_map<(i) -> ({})>(%i)
               return %least : index
             }}",
            vec!["i"; results].join(", ")
        );
        assert_eq!(opt(&["--canonicalize"], &text).contains("affine.min"), stays);
    }
}
