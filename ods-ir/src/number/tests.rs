//! The expected spellings are those that `mlir-opt-22` prints.

use super::FloatFormat::{self, *};
use super::Signedness::{Signed, Signless, Unsigned};
use super::WideInt;

#[test]
fn floats_round_and_print_as_in_mlir() {
    for (format, value, printed) in [
        (F32, 0.3, "3.000000e-01"),
        (F32, 0.7, "0.699999988"),
        (F32, -0.0, "-0.000000e+00"),
        (F32, 1234567.5, "1234567.5"),
        (F32, 1234567.0, "0x4996B438"),
        (F32, 0.00012345678, "1.23456775E-4"),
        (F32, 0.0012345678, "0.00123456784"),
        (F32, 1e40, "0x7F800000"),
        (F64, 123456780000.0, "1.2345678E+11"),
        (F16, 6e-8, "5.960460e-08"),
        (F16, 65519.0, "6.550400e+04"),
        (F16, 65520.0, "0x7C00"),
        (TF32, 0.1, "9.997550e-02"),
        (F80, 0.1, "0.100000000000000005551"),
        (F80, 1.5, "1.500000e+00"),
        (F128, 0.1, "0.100000000000000005551115123125782702"),
        (F8E4M3FN, 1000.0, "0x7F"),
        (F8E4M3FNUZ, -0.0, "0.000000e+00"),
        (F8E8M0FNU, 3.0, "4.000000e+00"),
        (F4E2M1FN, 100.0, "6.000000e+00"),
    ] {
        let mut text = String::new();
        let is_hex = format.write(format.from_f64(value), &mut text);
        assert_eq!((text.as_str(), is_hex), (printed, printed.starts_with("0x")));
    }
}

#[test]
fn whole_numbers_can_be_kept_decimal() {
    let mut text = String::new();
    F32.write_decimal(F32.from_f64(-1234567.0), &mut text);
    assert_eq!(text, "-1234567.0");
}

#[test]
fn every_narrow_float_survives_f64() {
    for &format in FloatFormat::ALL.iter().filter(|format| format.width() <= 16) {
        for bits in (0..1 << format.width()).filter(|&bits| !format.to_f64(bits).is_nan()) {
            assert_eq!(format.from_f64(format.to_f64(bits)), bits, "{format:?}");
        }
    }
}

#[test]
fn integers_round_once() {
    let just_past_a_tie = (1 << 60) + (1 << 36) + 1;
    assert_eq!(F32.from_integer(false, just_past_a_tie), (just_past_a_tie as f32).to_bits().into());
}

#[test]
fn wide_integers_keep_to_their_range() {
    let (top, greatest) = ("170141183460469231731687303715884105728", &u128::MAX.to_string());
    for (negative, literal, sign, printed) in [
        (false, greatest.as_str(), Unsigned, Some(greatest.clone())),
        (false, greatest, Signless, Some("-1".into())),
        (false, "0x100000000000000000000000000000000", Unsigned, None),
        (false, top, Signed, None),
        (true, top, Signed, Some(i128::MIN.to_string())),
        (true, greatest, Signless, None),
        (true, "1", Unsigned, None),
        (false, "10000000000000000000000", Signed, Some("10000000000000000000000".into())),
    ] {
        let text = WideInt::parse(negative, literal, 128, sign).map(|value| {
            let mut text = String::new();
            value.write(sign != Unsigned, &mut text);
            text
        });
        assert_eq!(text, printed);
    }
}

#[test]
fn wide_integers_convert() {
    let value = WideInt::from_i64(-2, 70);
    assert_eq!((value.to_i64(true), value.to_i64(false)), (Some(-2), None));
    let bytes: Vec<u8> = value.le_bytes().collect();
    assert_eq!(bytes, [0xFE, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x3F]);
    assert_eq!(WideInt::from_le_bytes(&bytes, 70), value);
}

#[test]
fn conversion_by_shifting_agrees_with_the_general_one() {
    for format in [F16, BF16, F8E5M2, F8E4M3, F8E3M4] {
        for bits in 0..1 << format.width() {
            let wide = format.to_f64(bits);
            assert_eq!(u128::from(wide.to_bits()), format.convert(bits, F64), "{format:?} {bits}");
            let tie = wide / 2.0 + format.to_f64((bits + 1) % (1 << format.width())) / 2.0;
            for value in [wide, tie, tie.next_down(), tie.next_up(), wide * 1.5] {
                let expected = F64.convert(value.to_bits().into(), format);
                assert_eq!(format.from_f64(value), expected, "{format:?} {value}");
            }
        }
    }
}
