//! Affine maps and sets: printing and simplifying keep the value, and ranges hold it.
#![no_main]

use ods_affine::{AffineExpr, AffineMap, IntegerSet};

const BOUNDS: (i64, i64) = (-3, 9);
const POINTS: [[i64; 4]; 4] = [[0, 0, 0, 0], [9, -3, 4, 1], [-3, 7, 9, 5], [2, 9, -1, -3]];
const SYMBOLS: [i64; 4] = [3, 1, 8, 5];

fn same_values(original: &AffineExpr, other: &AffineExpr) {
    for point in &POINTS {
        let values = original.evaluate(point, &SYMBOLS).zip(other.evaluate(point, &SYMBOLS));
        if let Some((before, after)) = values {
            assert_eq!(before, after, "{original} became {other}, at {point:?}");
        }
    }
}

fn same_results(original: &AffineMap, other: &AffineMap) {
    assert_eq!(original.results().len(), other.results().len());
    original.results().iter().zip(other.results()).for_each(|(a, b)| same_values(a, b));
}

fn check(map: &AffineMap) {
    match map.to_string().parse() {
        Ok(again) => same_results(map, &again),
        Err(error) => panic!("{map} does not read back: {error}"),
    }
    same_results(map, &map.simplified());
    if let Some(Ok(bound)) = SYMBOLS.get(..map.symbol_count()).map(|all| map.bind_symbols(all)) {
        same_results(map, &bound);
    }
    map.inverse();
    for expr in map.results() {
        expr.linear_form(map.dim_count());
        let Some(range) = expr.range(&|_| Some(BOUNDS)) else { continue };
        for value in POINTS.iter().filter_map(|point| expr.evaluate(point, &SYMBOLS)) {
            assert!((range.min..=range.max).contains(&value), "{expr} leaves {range:?}");
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match AffineMap::parse_prefix(text) {
        Ok((map, _)) => check(&map),
        Err(error) => assert!(text.is_char_boundary(error.offset)),
    }
    if let Ok((set, _)) = IntegerSet::parse_prefix(text) {
        assert!(IntegerSet::parse_prefix(&set.to_string()).is_ok(), "{set} does not read back");
    }
});
