//! The ops that are not named ops.

mod body;
mod contract;
mod elementwise;
mod generic;
mod map;
mod matmul;
mod pack;
mod payload;
mod reduce;
mod reindex;
mod softmax;
mod winograd;

pub use body::*;
pub use contract::*;
pub use elementwise::*;
pub use generic::*;
pub use map::*;
pub use pack::*;
pub use reduce::*;
pub use reindex::*;
pub use softmax::*;
pub use winograd::*;

use ods_ir::constraint::DenseI64Array;
use ods_ir::{
    Attr, AttrConstraint, Context, Dim, OpParser, OpPrinter, Result, TokenKind, Value, bail,
    counted, ensure,
};

use crate::DestinationStyle;

/// Every op here that writes has its outputs as its second group of operands.
const DESTINATION: DestinationStyle = DestinationStyle::in_group(crate::structured::OUTPUTS);

/// Reads `= [1, 0]`.
fn parse_numbers(p: &mut OpParser<'_>) -> Result<Attr> {
    p.expect(TokenKind::Equal)?;
    (DenseI64Array::RULE.parse)(p)
}

/// Writes ` name = [1, 0]`.
fn print_numbers(p: &mut OpPrinter<'_>, name: &str, numbers: &[i64]) {
    [" ", name, " = ["].into_iter().for_each(|text| p.str(text));
    p.list(numbers, |p, &number| p.integer(number));
    p.str("]");
}

/// The numbers of the attribute `name` as dimensions, if they are distinct and below `rank`.
fn distinct_dimensions(name: &str, numbers: &[i64], rank: usize) -> Result<Vec<usize>> {
    let mut seen = vec![false; rank];
    let checked = numbers.iter().map(|&number| {
        let Some(dimension) = usize::try_from(number).ok().filter(|&dimension| dimension < rank)
        else {
            bail!("'{name}' has {number}, which is no dimension of rank {rank}");
        };
        ensure!(!std::mem::replace(&mut seen[dimension], true), "'{name}' has {number} twice");
        Ok(dimension)
    });
    checked.collect()
}

/// The same for an attribute that must name every dimension.
fn permutation(name: &str, numbers: &[i64], rank: usize) -> Result<Vec<usize>> {
    ensure!(
        numbers.len() == rank,
        "'{name}' must have {}, but has {}",
        counted(rank, "number"),
        numbers.len()
    );
    distinct_dimensions(name, numbers, rank)
}

/// Checks that an operand's sizes can be the ones that the rest of its op implies.
fn check_shape(ctx: &Context, name: &str, operand: Value, wanted: &[Dim]) -> Result {
    let ty = operand.ty(ctx);
    let wanted = ctx.tensor_type(wanted, ty.element_type(ctx));
    ensure!(
        ty.rank(ctx).is_some() && ty.has_compatible_shape(ctx, wanted),
        "'{name}' must have the shape of {}, but is {}",
        wanted.display(ctx),
        ty.display(ctx)
    );
    Ok(())
}
