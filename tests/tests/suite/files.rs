//! Runs `.mlir` files through the driver, and checks the result in every way that applies.

use std::fs;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

use ods_tests::{check_snapshot, mlir, same_text};

use crate::driver;

type Verdict<T = ()> = Result<T, String>;

const MARKER: &str = "// -----\n";
const GENERIC: &str = "--mlir-print-op-generic";
const SPLIT: &str = "--split-input-file";

/// Checks each file under `files/`, or with `ODS_FILES` set those whose path contains it.
#[test]
fn mlir_files() {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/files"));
    let wanted = std::env::var("ODS_FILES").unwrap_or_default();
    let mut paths = under(folder);
    paths.retain(|path| {
        path.strip_prefix(folder).is_ok_and(|name| name.to_string_lossy().contains(&wanted))
    });
    assert!(!paths.is_empty(), "no .mlir file under {} matches '{wanted}'", folder.display());
    let failures: Vec<_> = paths
        .iter()
        .filter_map(|path| {
            let verdict =
                catch_unwind(|| check_file(path)).unwrap_or_else(|_| Err("panicked".into()));
            let name = path.display().to_string();
            Some(format!("--- {name}\n{}", verdict.err()?.replace("<stdin>:", &format!("{name}:"))))
        })
        .collect();
    let (failed, all) = (failures.len(), paths.len());
    assert!(failures.is_empty(), "{failed} of {all} files failed\n{}", failures.join("\n"));
}

/// The `.mlir` files under `folder`, in order.
pub(crate) fn under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the folder can be read");
    let mut paths: Vec<_> =
        entries.map(|entry| entry.expect("the folder can be read").path()).collect();
    paths.sort();
    let found =
        paths.into_iter().flat_map(|path| if path.is_dir() { under(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|extension| extension == "mlir")).collect()
}

/// The text after `// NAME:`, on the first line that has it.
fn setting<'s>(text: &'s str, name: &str) -> Option<&'s str> {
    let value =
        |line: &'s str| line.trim().strip_prefix("// ")?.strip_prefix(name)?.strip_prefix(':');
    text.lines().find_map(value).map(str::trim).filter(|value| !value.is_empty())
}

fn parts(text: &str) -> Vec<String> {
    text.split(MARKER).map(str::to_owned).collect()
}

/// The parts that gave any output, as one input.
fn valid(printed: &[String]) -> String {
    printed.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(MARKER)
}

/// What we print for each part of the input: nothing, for one with an expected error.
fn ours(flags: &[&str], input: &str) -> Verdict<Vec<String>> {
    let outcome = driver().run(&[flags, &[SPLIT, "--verify-diagnostics"]].concat(), input);
    if outcome.status == 0 { Ok(parts(&outcome.stdout)) } else { Err(outcome.stderr) }
}

fn check_file(path: &Path) -> Verdict {
    let input = fs::read_to_string(path).map_err(|error| error.to_string())?;
    let flags: Vec<_> = setting(&input, "FLAGS").unwrap_or("").split_whitespace().collect();
    let printed = ours(&flags, &input)?;
    check_snapshot(&path.with_extension("out"), &valid(&printed))?;
    if flags.iter().any(|flag| flag.starts_with("--run")) {
        return Ok(());
    }

    let generic_flags = [&flags[..], &[GENERIC]].concat();
    let generic = ours(&generic_flags, &input)?;
    let is_about_text =
        |flag: &&str| flag.starts_with("--mlir-print") || flag.starts_with("--allow");
    let text_flags: Vec<_> = flags.iter().copied().filter(is_about_text).collect();
    let output = Output { custom: valid(&printed), generic: valid(&generic), flags: text_flags };
    output.check_round_trips()?;

    if setting(&input, "NO-MLIR").is_some() {
        return Ok(());
    }
    if setting(&input, "MLIR-READS-OUTPUT").is_none() {
        compare_with_mlir(&flags, &input, &printed)?;
        compare_with_mlir(&generic_flags, &input, &generic)?;
    }
    output.check_mlir_reads()
}

/// What we printed for the valid parts of a file, and the flags that decide how it is printed.
struct Output<'s> {
    custom: String,
    generic: String,
    flags: Vec<&'s str>,
}

impl Output<'_> {
    fn forms(&self) -> impl Iterator<Item = (&str, &str)> {
        [("custom", &*self.custom), ("generic", &*self.generic)]
            .into_iter()
            .filter(|form| !form.1.is_empty())
    }

    fn check_round_trips(&self) -> Verdict {
        self.forms().try_for_each(|(form, text)| {
            let again = ours(&self.flags, text).map_err(|error| {
                format!(
                    "our {form} form cannot be read back:\n{}",
                    error.replace("<stdin>", "<output>")
                )
            })?;
            same_text(
                &format!("the {form} form changes when it is read back"),
                &self.custom,
                &valid(&again),
            )
        })
    }

    fn check_mlir_reads(&self) -> Verdict {
        self.forms().try_for_each(|(form, text)| {
            let Some(theirs) = mlir::opt(&[&self.flags[..], &[SPLIT]].concat(), text) else {
                return Ok(());
            };
            if theirs.status != 0 {
                let errors = theirs.stderr.replace("<stdin>", "<output>");
                return Err(format!("MLIR rejects our {form} form:\n{errors}"));
            }
            same_text(
                &format!("MLIR prints our {form} form differently"),
                &theirs.stdout,
                &self.custom,
            )
        })
    }
}

/// Each part must get the same verdict and the same text from MLIR.
fn compare_with_mlir(flags: &[&str], input: &str, printed: &[String]) -> Verdict {
    let sources = parts(input);
    let is_exempt = |source: &str| setting(source, "STRICTER").is_some();
    // MLIR may crash on an exempt part, so it gets blank lines in its place.
    let blank = |source: &String| {
        if is_exempt(source) { "\n".repeat(source.lines().count()) } else { source.clone() }
    };
    let given = sources.iter().map(blank).collect::<Vec<_>>().join(MARKER);
    let Some(outcome) = mlir::opt(&[flags, &[SPLIT]].concat(), &given) else { return Ok(()) };
    let theirs = parts(&outcome.stdout);
    if theirs.len() != sources.len() || printed.len() != sources.len() {
        return Err(format!("MLIR did not get through the file's parts:\n{}", outcome.stderr));
    }
    let mut line = 1;
    for ((source, ours), theirs) in sources.iter().zip(printed).zip(&theirs) {
        let part = format!("<stdin>:{line}: this part");
        line += source.lines().count() + 1;
        match (ours.is_empty(), theirs.is_empty()) {
            (true, _) if is_exempt(source) => {}
            (true, false) => {
                return Err(format!("{part} is valid to MLIR; say why not in `// STRICTER:`"));
            }
            (false, true) => {
                return Err(format!("{part} is rejected by MLIR:\n{}", outcome.stderr));
            }
            // MLIR's generic form of a named op shows a cache, which is no part of the op.
            _ if theirs.contains("linalg.memoized_indexing_maps") => {}
            _ => same_text(
                &format!("{part} is printed otherwise by MLIR with {flags:?}"),
                theirs,
                ours,
            )?,
        }
    }
    Ok(())
}
