const LAYER: &str = include_str!("../layer.mlir");

#[test]
fn a_tiled_layer_runs_without_dropout() {
    let input = "--arg=dense<[[1.0, -5.0], [2.0, 7.0]]> : tensor<2x2xf32>";
    let flags = ["--nn-inference", "--linalg-tile=tile-sizes=1,0", "--run=layer", input];
    let outcome = nn::driver().run(&flags, LAYER);
    let rows = "[[1.100000e+01, 0.000000e+00], [1.200000e+01, 8.000000e+00]]";
    assert_eq!(outcome.stdout, format!("dense<{rows}> : tensor<2x2xf32>\n"));
}

#[test]
fn a_rate_above_one_is_refused() {
    let outcome = nn::driver().run(&[], &LAYER.replace("0.1", "1.5"));
    assert!(
        outcome.stderr.contains(":6:11: error: 'nn.dropout' op needs a rate from 0 to below 1")
    );
}
