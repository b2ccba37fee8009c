//! NumPy's `.npy` files.

use std::io::{self, Write};

use dialect_core::scalar::ScalarType;
use ods_ir::number::{FloatFormat, Signedness};
use ods_ir::{Attr, Context, Dim, Dims, Error, Result, Type, bail, ensure};

use crate::array::{element_count, for_each_index};
use crate::data::{numbers, static_sizes};

const MAGIC: &[u8] = b"\x93NUMPY";

/// The type for a NumPy kind and size, such as `f4`.
fn element_type(ctx: &Context, code: &str) -> Option<Type> {
    let float = |bytes| {
        [(2, Type::F16), (4, Type::F32), (8, Type::F64)].into_iter().find(|pair| pair.0 == bytes)
    };
    let (kind, bytes) = code.split_at_checked(1)?;
    match (kind, bytes.parse::<u32>().ok()?) {
        ("b", 1) => Some(Type::I1),
        ("i", bytes @ (1 | 2 | 4 | 8)) => Some(ctx.integer_type(bytes * 8)),
        ("u", bytes @ (1 | 2 | 4 | 8)) => {
            Some(ctx.integer_type_with(bytes * 8, Signedness::Unsigned))
        }
        ("f", bytes) => Some(float(bytes)?.1),
        ("c", bytes @ (8 | 16)) => Some(ctx.complex_type(float(bytes / 2)?.1)),
        _ => None,
    }
}

/// The header's text, and the bytes after it.
fn split_header(file: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match file.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, payload) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, payload))
}

/// The `descr`, whether the order is Fortran's, and the shape.
fn read_header(header: &str) -> Option<(&str, bool, Vec<i64>)> {
    let quotes = ['\'', '"'];
    let value = |key: &str| Some(header.split_once(key)?.1.split_once(':')?.1.trim_start());
    let descr = value("descr")?.strip_prefix(quotes)?.split_once(quotes)?.0;
    let shape = value("shape")?.strip_prefix('(')?.split_once(')')?.0.trim();
    let sizes = shape.split_terminator(',').map(|size| size.trim().parse().ok());
    Some((descr, value("fortran_order")?.starts_with("True"), sizes.collect::<Option<_>>()?))
}

/// Reads the contents of a `.npy` file as a dense tensor. It may have either byte order and either element order.
pub fn read(ctx: &Context, file: &[u8]) -> Result<Attr> {
    let parts =
        split_header(file).and_then(|(header, payload)| Some((read_header(header)?, payload)));
    let Some(((descr, is_fortran, sizes), payload)) = parts else {
        bail!("this is not a .npy file that holds a plain array")
    };
    let element = element_type(ctx, descr.trim_start_matches(['<', '>', '|', '=']))
        .ok_or_else(|| Error::new(format!("NumPy's type '{descr}' is not supported")))?;
    let scalar = ScalarType::of(ctx, element)?;
    let needed = element_count(&sizes).map_err(|error| error.prefixed("the array "))?
        * scalar.bytes() as i64;
    ensure!(
        payload.len() as i64 == needed,
        "the shape needs {needed} bytes of data, but there are {}",
        payload.len()
    );

    let mut bytes =
        if is_fortran { to_row_major(payload, &sizes, scalar.bytes())? } else { payload.to_vec() };
    if descr.starts_with('>') {
        let parts = if let ScalarType::Complex(_) = scalar { 2 } else { 1 };
        bytes.chunks_mut(scalar.bytes() / parts).for_each(<[u8]>::reverse);
    }
    if element == Type::I1 {
        bytes.iter_mut().for_each(|byte| *byte = (*byte).min(1));
    }
    let shape: Dims = sizes.into_iter().map(Dim::fixed).collect();
    ctx.dense_attr(ctx.tensor_type(&shape, element), bytes)
}

/// Writes a literal as a `.npy` file. A type that NumPy lacks becomes the next that holds all its values,
/// so `bf16` becomes `float32`.
pub fn write(ctx: &Context, literal: Attr, out: &mut dyn Write) -> io::Result<()> {
    let (elements, ty) =
        numbers(ctx, literal).map_err(|error| io::Error::other(error.message()))?;
    let is_unsigned =
        matches!(ty.element_type(ctx).as_integer(ctx), Some((_, Signedness::Unsigned)));
    let (from, sizes) = (elements.element(), static_sizes(ctx, ty));
    let (kind, to) = match from {
        ScalarType::Integer(1) => ('b', from),
        ScalarType::Integer(65..) => {
            return Err(io::Error::other("NumPy has no integers of over 64 bits"));
        }
        ScalarType::Integer(_) => {
            (if is_unsigned { 'u' } else { 'i' }, ScalarType::Integer(from.bytes() as u8 * 8))
        }
        ScalarType::Float(FloatFormat::F16 | FloatFormat::F64) => ('f', from),
        ScalarType::Float(_) => ('f', ScalarType::Float(FloatFormat::F32)),
        ScalarType::Complex(FloatFormat::F64) => ('c', from),
        ScalarType::Complex(_) => ('c', ScalarType::Complex(FloatFormat::F32)),
    };
    let shape = sizes.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    let (comma, size) = (if sizes.len() == 1 { "," } else { "" }, to.bytes());
    let order = if size == 1 { '|' } else { '<' };
    let header = format!(
        "{{'descr': '{order}{kind}{size}', 'fortran_order': False, 'shape': ({shape}{comma}), }}"
    );
    // The data starts at a multiple of 64 bytes, after a line feed.
    let length = (MAGIC.len() + 4 + header.len() + 1).next_multiple_of(64) - MAGIC.len() - 4;
    out.write_all(
        &[MAGIC, &[1, 0], &u16::try_from(length).map_err(io::Error::other)?.to_le_bytes()].concat(),
    )?;
    writeln!(out, "{header:<0$}", length - 1)?;
    let count = ty.element_count(ctx).unwrap_or(1) as usize;
    if let Some(bytes) = elements.as_memory().filter(|_| from == to && elements.stored() == count) {
        return out.write_all(bytes);
    }
    (0..count).map(|position| elements.get(position)).try_for_each(|value| {
        let converted = match kind {
            _ if from == to || kind == 'u' => value,
            'i' => to.wrap(from.bits(value).signed().cast_unsigned()),
            _ => to.nearest_complex(from.complex(value)),
        };
        out.write_all(&converted.0.to_le_bytes()[..size])
    })
}

fn to_row_major(column_major: &[u8], sizes: &[i64], size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(column_major.len());
    for_each_index(sizes, |index| {
        let position =
            index.iter().zip(sizes).rfold(0, |outer, (position, size)| outer * size + position);
        bytes.extend_from_slice(&column_major[position as usize * size..][..size]);
        Ok(())
    })?;
    Ok(bytes)
}
