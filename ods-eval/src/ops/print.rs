//! `vector.print`, which writes numbers as MLIR's runtime library does.

use dialect_core::scalar::{Scalar, ScalarType};
use dialect_core::vector::{PrintOp, Punctuation};
use ods_ir::Result;
use ods_ir::number::Signedness;

use super::{Table, table};
use crate::{Array, Indices, Machine};

pub(super) const OPS: Table = table! { PrintOp => print };

/// The significant digits of C's `%g`.
const DIGITS: i32 = 6;

fn print(m: &mut Machine<'_>, op: PrintOp) -> Result {
    let ctx = m.ctx;
    if let Some(text) = op.text(ctx) {
        return m.print(text);
    }
    if let Some(source) = op.source(ctx) {
        let sign = source.ty(ctx).element_type(ctx).as_integer(ctx).map(|integer| integer.1);
        let is_signed = matches!(sign, Some(Signedness::Signed | Signedness::Signless));
        let (array, is_vector) = (m.as_array(source)?, source.ty(ctx).is_shaped(ctx));
        let array = if is_vector && array.sizes.is_empty() { array.broadcast(&[1]) } else { array };
        print_part(m, &array, &mut Indices::new(), is_signed)?;
    }
    m.print(match op.punctuation(ctx) {
        Punctuation::NoPunctuation => "",
        Punctuation::Newline => "\n",
        Punctuation::Comma => ", ",
        Punctuation::Open => "( ",
        Punctuation::Close => " )",
    })
}

fn print_part(m: &mut Machine<'_>, array: &Array, index: &mut Indices, is_signed: bool) -> Result {
    let Some(&size) = array.sizes.get(index.len()) else {
        return m.print(&number(array.element, m.load(array, index)?, is_signed));
    };
    for position in 0..size {
        m.print(if position == 0 { "( " } else { ", " })?;
        index.push(position);
        print_part(m, array, index, is_signed)?;
        index.pop();
    }
    m.print(" )")
}

fn number(ty: ScalarType, value: Scalar, is_signed: bool) -> String {
    match ty {
        ScalarType::Integer(2..) if is_signed => ty.bits(value).signed().to_string(),
        ScalarType::Integer(_) => value.0.to_string(),
        _ => float(ty.real(value)),
    }
}

fn float(value: f64) -> String {
    let scientific = format!("{value:.*e}", DIGITS as usize - 1);
    let parts = scientific
        .split_once('e')
        .and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)));
    let trimmed = |digits: &str| match digits.contains('.') {
        true => digits.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => digits.to_owned(),
    };
    match parts {
        Some((_, power @ -4..DIGITS)) => {
            trimmed(&format!("{value:.*}", (DIGITS - 1 - power) as usize))
        }
        Some((digits, power)) => format!("{}e{power:+03}", trimmed(digits)),
        None => scientific.to_lowercase(),
    }
}
