use super::*;
use crate::{Context, Parser, PrintOptions, Printer};

#[track_caller]
fn types<C: TypeConstraint>(fitting: &[&str], others: &[&str]) {
    let mut ctx = Context::new();
    for text in fitting.iter().chain(others) {
        let ty = ctx.parse_type(text).unwrap();
        assert_eq!((C::RULE.accepts)(&ctx, ty), fitting.contains(text), "{text}");
    }
}

/// `full` fits, is written `short` in a format, and is made again from its value.
#[track_caller]
fn attrs<C: AttrConstraint>(full: &str, short: &str, others: &[&str]) {
    let mut ctx = Context::new();
    let attr = ctx.parse_attr(full).unwrap();
    assert!((C::RULE.accepts)(&ctx, attr));
    assert_eq!(C::make(&ctx, C::get(&ctx, attr)), attr);

    let mut printer = Printer::new(&ctx, PrintOptions { local_scope: true, ..Default::default() });
    (C::RULE.print)(&mut printer, attr);
    assert_eq!(printer.into_string(), short);

    // What follows in an op's format is not the attribute's.
    let text = format!("{short} )");
    let mut parser = Parser::new(&mut ctx, "", &text, 1).unwrap();
    assert!((C::RULE.at)(&parser));
    assert_eq!((C::RULE.parse)(&mut parser), Ok(attr));
    assert!(!(C::RULE.at)(&parser));

    for text in others {
        let other = ctx.parse_attr(text).unwrap();
        assert!(!(C::RULE.accepts)(&ctx, other), "{text}");
    }
}

#[test]
fn scalars() {
    types::<Index>(&["index"], &["i64"]);
    types::<AnyInteger>(&["i1", "si8", "ui128"], &["index", "f32"]);
    types::<AnySignlessIntegerOrIndex>(&["i7", "index"], &["si8", "ui8"]);
    types::<Or<AnySignedInteger, AnyUnsignedInteger>>(&["si8", "ui8"], &["i8"]);
    types::<ComplexOf<AnyFloat>>(&["complex<bf16>"], &["complex<i8>", "f32"]);
    types::<Not<Or<AnyFunction, AnyTuple>>>(&["none"], &["() -> ()", "tuple<>"]);
}

#[test]
fn containers() {
    types::<FloatLike>(
        &["f16", "tensor<*xf32>", "vector<f32>"],
        &["memref<f32>", "tensor<vector<1xf32>>"],
    );
    types::<SignlessIntegerLike>(&["i8", "tensor<2xi8>"], &["index", "vector<2xindex>"]);
    types::<TensorOf<F32>>(
        &["tensor<*xf32>", "tensor<f32>"],
        &["f32", "tensor<f64>", "memref<f32>"],
    );
    types::<AnyRankedTensor>(&["tensor<?xi1>"], &["tensor<*xi1>"]);
    types::<AnyMemRef>(&["memref<?xi1>"], &["memref<*xi1>"]);
    types::<AnyRankedOrUnrankedMemRef>(&["memref<?xi1>", "memref<*xi1>"], &["tensor<i1>"]);
    types::<AnyStridedMemRef>(
        &["memref<2xi1>", "memref<2xi1, strided<[?]>>"],
        &["memref<2xi1, affine_map<(i) -> (i mod 2)>>"],
    );
    types::<AnyFixedVector>(&["vector<2xi1>"], &["vector<[2]xi1>"]);
    types::<AnyVectorOfNonZeroRank>(&["vector<1xi1>"], &["vector<i1>"]);
    types::<AnyStaticShapeTensor>(&["tensor<0x2xi1>"], &["tensor<?x2xi1>", "memref<2xi1>"]);
    types::<And<AnyShaped, Rank<1>>>(
        &["memref<?xi1>", "vector<1xi1>"],
        &["tensor<*xi1>", "tensor<i1>"],
    );
}

#[test]
fn attributes_and_their_short_forms() {
    attrs::<I64Attr>("-3 : i64", "-3", &["3 : i32", "3 : index", "3.0"]);
    attrs::<I32Attr>("-3 : i32", "-3", &["3", "3 : ui32"]);
    attrs::<IndexAttr>("3 : index", "3", &["3"]);
    attrs::<F32Attr>("0.5 : f32", "5.000000e-01", &["0.5"]);
    attrs::<BoolAttr>("true", "true", &["1", "unit"]);
    attrs::<StrAttr>("\"a b\"", "\"a b\"", &["@a"]);
    attrs::<SymbolName>("\"a b\"", "@\"a b\"", &["@a"]);
    attrs::<FlatSymbolRef>("@a", "@a", &["@a::@b", "\"a\""]);
    attrs::<SymbolRef>("@a::@b", "@a::@b", &["\"a\""]);
    attrs::<TypeAttrOf<AnyFloat>>("f32", "f32", &["i32", "1.0 : f32"]);
    attrs::<TypedAttr>("1 : i8", "1 : i8", &["[1]", "i8"]);
    attrs::<DenseI64Array>("array<i64>", "[]", &["[1]", "array<i32: 1>"]);
    attrs::<DenseI32Array>("array<i32: 1, -2>", "[1, -2]", &["array<i64: 1>"]);
    attrs::<ArrayOf<StrAttr>>("[\"a\"]", "[\"a\"]", &["[\"a\", 1]", "\"a\""]);
    attrs::<DictionaryAttr>("{a}", "{a}", &["[]"]);
    let swap = "affine_map<(d0, d1) -> (d1, d0)>";
    attrs::<PermutationMap>(swap, swap, &["affine_map<(d0, d1) -> (d0)>"]);
    let splat = "dense<1> : tensor<2xi8>";
    attrs::<ElementsAttr>(splat, splat, &["1"]);
    attrs::<DenseIntElementsAttr>(splat, splat, &["dense<1.0> : tensor<f32>"]);
}

#[test]
fn bounds() {
    attrs::<Positive<I64Attr>>("1", "1", &["0", "1 : i32"]);
    attrs::<NonNegative<DenseI64Array>>("array<i64: 0, 1>", "[0, 1]", &["array<i64: 0, -1>"]);
    attrs::<AtMost<ArrayAttr, 2>>("[2]", "[2]", &["[2, 3]", "[\"a\"]"]);
    attrs::<Length<DenseI32Array, 1>>("array<i32: 5>", "[5]", &["array<i32>"]);
    let huge = "dense<1> : tensor<1000000000000xi64>";
    attrs::<Positive<ElementsAttr>>(huge, huge, &["dense<[1, 0]> : tensor<2xi64>"]);
    attrs::<And<I64Attr, Not<Positive<AnyAttr>>>>("0", "0", &["1"]);
}

#[test]
fn descriptions_compose() {
    assert_eq!((<And<AnyTensor, Rank<2>>>::RULE.describe)(), "a tensor and of rank 2");
    assert_eq!((BoolLike::RULE.describe)(), "i1, or a vector or tensor of such");
    assert_eq!((<Positive<I64Attr>>::RULE.describe)(), "an i64, at least 1");
}
