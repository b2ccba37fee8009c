//! Generates the awkward specs, and random ones, both as Rust and as `#[structured_op]` source.

mod random;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use ods_codegen::structured::emit::{self, Target};
use ods_yaml_gen::{Config, Spec};

const RANDOM_OPS: usize = 60;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=ODS_SEED");
    let seed = env::var("ODS_SEED").map_or(Ok(1), |seed| seed.parse())?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let awkward = ["specs/awkward.yaml", "specs/awkward.tc"].map(PathBuf::from);
    Config::new("awkward").compile(&awkward)?;

    let mut rng = fastrand::Rng::with_seed(seed);
    let candidates = (0..).map(|number| random::spec(&mut rng, number));
    let valid = candidates.filter(|text| Spec::parse("random.yaml", text).is_ok());
    let random = [out.join("random.yaml")];
    fs::write(&random[0], valid.take(RANDOM_OPS).collect::<String>())?;

    // The awkward ops declare their dialect. The random ones join one, through a renamed runtime.
    let joined = Target::new("random", Some("Number"), Some("crate::renamed"))?;
    fs::write(out.join("random.rs"), emit::rust(Spec::load(&random)?.ops(), &joined))?;
    for (file, paths, target) in [
        ("awkward_decl.rs", &awkward[..], Target::new("awkward", None, None)?),
        ("random_decl.rs", &random, joined),
    ] {
        fs::write(out.join(file), emit::ods_decl(Spec::load(paths)?.ops(), &target))?;
    }
    Ok(())
}
