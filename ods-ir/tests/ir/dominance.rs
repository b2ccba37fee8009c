//! The verifier's verdict on random control flow, against the definition of dominance.

use std::fmt::Write;

use ods_ir::Context;

/// Whether a path leads from block 0 to `target` without entering `avoided`.
fn reaches(successors: &[Vec<usize>], target: usize, avoided: Option<usize>) -> bool {
    let (mut seen, mut pending) = (vec![false; successors.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !std::mem::replace(&mut seen[block], true) {
            pending.extend(&successors[block]);
        }
    }
    seen[target]
}

#[test]
fn a_value_can_be_used_exactly_where_every_path_defines_it() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut verdicts = [0; 2];
    for _ in 0..3000 {
        let count = random.usize(2..12);
        let targets = |_| (0..random.usize(1..3)).map(|_| random.usize(1..count)).collect();
        let successors: Vec<Vec<usize>> = (0..count).map(targets).collect();
        let (defining, using) = (random.usize(..count), random.usize(..count));
        let mut text = "\"t.graph\"() ({\n".to_owned();
        for (block, targets) in successors.iter().enumerate() {
            let labels: Vec<String> = targets.iter().map(|target| format!("^b{target}")).collect();
            writeln!(text, "^b{block}:\n%v{block} = \"t.define\"() : () -> i1").unwrap();
            if block == using {
                writeln!(text, "\"t.use\"(%v{defining}) : (i1) -> ()").unwrap();
            }
            writeln!(text, "\"t.branch\"()[{}] : () -> ()", labels.join(", ")).unwrap();
        }
        text.push_str("}) : () -> ()");

        let mut ctx = Context::new();
        ctx.allow_unregistered(true);
        let is_valid = !reaches(&successors, using, Some(defining));
        match ctx.parse("graph.mlir", &text) {
            Ok(_) => assert!(is_valid, "accepted:\n{text}"),
            Err(error) => {
                assert!(!is_valid && error.message().contains("every path"), "{error}\n{text}")
            }
        }
        verdicts[usize::from(is_valid)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}
