//! `--run`: its arguments, what it prints, and `.npy` files.

use std::fs;

use ods_opt::{Driver, Outcome};

fn run(arguments: &[&str], input: &str) -> Outcome {
    Driver::new("ods-opt").run(&[&["--run=f"], arguments].concat(), input)
}

fn identity(ty: &str) -> String {
    format!("func.func @f(%x: {ty}) -> {ty} {{ return %x : {ty} }}")
}

#[track_caller]
fn assert_fails(outcome: &Outcome, status: u8, complaint: &str) {
    assert!(outcome.status == status && outcome.stderr.contains(complaint), "{}", outcome.stderr);
}

#[test]
fn literals_of_each_kind_are_taken() {
    for (ty, given, shown) in [
        ("i32", "-3 : i32", "-3 : i32"),
        ("index", "3", "3 : index"),
        ("i1", "true", "true"),
        ("complex<f32>", "[1.0 : f32, 2.0 : f32]", "[1.000000e+00 : f32, 2.000000e+00 : f32]"),
        ("tensor<i8>", "1 : i8", "dense<1> : tensor<i8>"),
        ("i8", "dense<255> : tensor<ui8>", "-1 : i8"),
        ("tensor<*xi8>", "dense<[[1, 2]]> : vector<1x2xi8>", "dense<[[1, 2]]> : tensor<1x2xi8>"),
        ("tensor<?xi8>", "sparse<[[1]], [7]> : tensor<3xi8>", "dense<[0, 7, 0]> : tensor<3xi8>"),
        (
            "memref<2xi8, strided<[-3], offset: 4>>",
            "dense<[1, 2]> : tensor<2xi8>",
            "dense<[1, 2]> : tensor<2xi8>",
        ),
    ] {
        let outcome = run(&["--arg", given], &identity(ty));
        assert_eq!((outcome.stdout.trim_end(), &*outcome.stderr), (shown, ""), "{ty}");
    }
}

#[test]
fn a_wrong_argument_is_named() {
    for (given, complaint) in [
        ("dense<1> : tensor<3xi8>", "argument #0: tensor<3xi8> does not fit tensor<2xi8>"),
        ("dense<1> : tensor<2xi16>", "does not fit"),
        ("\"text\"", "it has no numbers"),
        ("[1, 2]", "a list is no tensor; write one as in 'dense<[1, 2]> : tensor<2xi32>'"),
        ("[1.0, 2.0, 3.0]", "a list is no tensor"),
        ("dense<", "--arg #0: "),
        ("absent.npy", "--arg #0: cannot read absent.npy"),
    ] {
        assert_fails(&run(&["--arg", given], &identity("tensor<2xi8>")), 1, complaint);
    }
    assert_fails(&Driver::new("ods-opt").run(&["--arg=1"], ""), 2, "--run");
}

const COPY: &str = "func.func @f(%from: memref<?xi8>, %to: memref<?xi8>) -> i1 {
      vector.print str \"copying\\n\"
      linalg.copy ins(%from : memref<?xi8>) outs(%to : memref<?xi8>)
      %true = arith.constant true
      return %true : i1
    }";

#[test]
fn text_comes_first_then_results_then_written_buffers() {
    let from = "--arg=dense<[1, 2]> : tensor<2xi8>";
    let outcome =
        run(&[from, "--arg=dense<0> : tensor<2xi8>", "--linalg-generalize-named-ops"], COPY);
    assert_eq!(
        outcome.stdout, "copying\ntrue\ndense<[1, 2]> : tensor<2xi8>\n",
        "{}",
        outcome.stderr
    );
    let outcome = run(&[from, "--arg=dense<0> : tensor<3xi8>"], COPY);
    assert_fails(&outcome, 1, "<stdin>:3:7: error: 'linalg.copy' op has sizes that disagree");
    assert_eq!(outcome.stdout, "copying\n");
}

#[test]
fn a_flag_sets_the_memory_limit() {
    let input = "func.func @f() { %m = memref.alloc() : memref<2000xi8>\n return }";
    assert_fails(&run(&["--memory-limit=1K"], input), 1, "past the limit of 1024");
    assert_eq!(run(&["--memory-limit=3K"], input).status, 0);
    assert_fails(&run(&["--memory-limit=99999999999999G"], input), 2, "expected a number of bytes");
}

/// A file as `numpy.save` lays it out.
fn npy(descr: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': '{descr}', 'fortran_order': {fortran_order}, 'shape': {shape}, }}");
    [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:<117}\n").as_bytes(), data].concat()
}

fn run_on_file(ty: &str, contents: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x.npy");
    fs::write(&path, contents).unwrap();
    run(&["--arg", path.to_str().unwrap()], &identity(ty))
}

#[test]
fn npy_files_are_read_in_any_order_of_bytes_and_elements() {
    for (ty, file, shown) in [
        ("tensor<2xi16>", npy("<i2", "False", "(2,)", &[1, 0, 0, 1]), "dense<[1, 256]>"),
        ("tensor<2xi16>", npy(">u2", "False", "(2,)", &[1, 0, 0, 1]), "dense<[256, 1]>"),
        (
            "tensor<?x?xi8>",
            npy("|i1", "True", "(2, 3)", &[1, 2, 3, 4, 5, 6]),
            "dense<[[1, 3, 5], [2, 4, 6]]>",
        ),
        ("tensor<2xi1>", npy("|b1", "False", "(2,)", &[2, 0]), "dense<[true, false]>"),
        ("f16", npy("<f2", "False", "()", &[0, 0x3c]), "1.000000e+00"),
        ("tensor<?xf64>", npy("<f8", "False", "(0,)", &[]), "dense<>"),
    ] {
        let outcome = run_on_file(ty, &file);
        assert_eq!(outcome.stdout.split(" : ").next(), Some(shown), "{}", outcome.stderr);
    }
}

#[test]
fn a_bad_npy_file_is_refused() {
    for (file, complaint) in [
        (b"1, 2, 3".to_vec(), "is not a .npy file"),
        (npy("|i1", "False", "(2,)", &[])[..40].to_vec(), "is not a .npy file"),
        (npy("|O", "False", "(2,)", &[]), "type '|O' is not supported"),
        (npy("|i1", "False", "(2,)", &[1]), "needs 2 bytes of data, but there are 1"),
        (npy("|i1", "False", "(-2,)", &[]), "negative size"),
        (npy("|i1", "False", "(4294967296, 4294967296)", &[]), "too many elements"),
    ] {
        assert_fails(&run_on_file("tensor<?xi8>", &file), 1, complaint);
    }
}

#[test]
fn results_are_saved_in_a_type_that_numpy_has() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("y.npy");
    let save = ["--save", path.to_str().unwrap()];
    for (value, ty, expected) in [
        ("dense<[[-1, 2]]>", "tensor<1x2xi4>", npy("|i1", "False", "(1, 2)", &[255, 2])),
        ("dense<7>", "tensor<2xui16>", npy("<u2", "False", "(2,)", &[7, 0, 7, 0])),
        ("1.0", "bf16", npy("<f4", "False", "()", &1f32.to_le_bytes())),
    ] {
        let outcome =
            run(&[&save[..], &["--arg", &format!("{value} : {ty}")]].concat(), &identity(ty));
        assert_eq!(
            (&*(outcome.stdout + &outcome.stderr), fs::read(&path).unwrap()),
            ("", expected),
            "{ty}"
        );
    }

    fs::write(&path, "old").unwrap();
    let huge = "tensor<1000000x1000000xi8>";
    for (arguments, ty, complaint) in [
        (&[save[0], save[1], "--arg=1 : i8"][..], "i8", "more files to --save"),
        (&["--arg=1 : i128"], "i128", "no integers of over 64 bits"),
        (&["--arg", &format!("dense<1> : {huge}")], huge, "larger than the memory limit"),
    ] {
        assert_fails(&run(&[&save[..], arguments].concat(), &identity(ty)), 1, complaint);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
