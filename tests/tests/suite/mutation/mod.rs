//! Of small changes to valid IR, we accept none that MLIR rejects, and none makes us panic.

mod edits;
mod samples;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::catch_unwind;
use std::path::PathBuf;

use ods_tests::{linalg_pass_flags, mlir, setting_or};

const MARKER: &str = "\n// -----\n";
/// How many mutants go to one run of MLIR.
const BATCH: usize = 500;

/// Whether we accept a text. If so, what we print reads back and the passes keep it valid.
fn accepts(text: &str) -> Result<bool, String> {
    let run = |flags: &[&str], text: &str| {
        let flags = [flags, &["--allow-unregistered-dialect"]].concat();
        catch_unwind(|| samples::driver().run(&flags, text))
            .map_err(|_| format!("{flags:?} panics"))
    };
    if !catch_unwind(|| samples::is_valid(text)).map_err(|_| "reading it panics")? {
        return Ok(false);
    }
    let again = run(&[], &run(&[], text)?.stdout)?;
    if again.status != 0 {
        return Err(format!("our output does not read back: {}", again.stderr));
    }
    for pass in linalg_pass_flags().filter(|_| text.contains("linalg.")).chain(["--cse".into()]) {
        let outcome = run(&[&pass, "--canonicalize"], text)?;
        if outcome.status == 2 || outcome.stderr.contains("the IR was valid before") {
            return Err(format!("{pass}: {}", outcome.stderr));
        }
    }
    Ok(true)
}

/// A report on each text that MLIR rejects. A crash of MLIR is no verdict.
fn rejected_by_mlir(texts: &[String]) -> Vec<String> {
    let flags = ["--allow-unregistered-dialect", "--split-input-file"];
    let Some(outcome) = mlir::opt(&flags, &texts.join(MARKER)) else { return Vec::new() };
    match (outcome.status, texts) {
        (1, [text]) => vec![format!("MLIR rejects this: {}\n{text}", outcome.stderr)],
        (0, _) | (_, [_]) => Vec::new(),
        _ => texts.chunks(texts.len().div_ceil(4)).flat_map(rejected_by_mlir).collect(),
    }
}

#[test]
fn mutants_that_we_accept_are_valid_to_mlir() {
    let folder = setting_or("ODS_SAMPLES", PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("files"));
    let (rounds, seed) = (setting_or("ODS_ROUNDS", 1), setting_or("ODS_SEED", 0_u64));
    let (mut accepted, mut failures, mut tried) = (Vec::new(), Vec::new(), 0);
    for sample in samples::under(&folder) {
        // Each sample has its own seed, so that a new file leaves the other mutants as they were.
        let mut hasher = DefaultHasher::new();
        (seed, &sample).hash(&mut hasher);
        let mut random = fastrand::Rng::with_seed(hasher.finish());
        for mutant in edits::mutants(&sample, rounds, &mut random) {
            tried += 1;
            match accepts(&mutant) {
                Ok(true) => accepted.push(mutant),
                Ok(false) => {}
                Err(fault) => failures.push(format!("{fault}\n{mutant}")),
            }
        }
    }
    failures.extend(accepted.chunks(BATCH).flat_map(rejected_by_mlir));
    println!("{tried} mutants, {} accepted", accepted.len());
    assert!(
        failures.is_empty(),
        "{} faults:\n=====\n{}",
        failures.len(),
        failures.join("\n=====\n")
    );
    assert!((tried / 20..tried / 2).contains(&accepted.len()), "the mutants are too alike");
}
