//! Windows that slide over an image.

use ods_affine::{AffineExpr, BinaryOp};
use ods_ir::{Context, Op, Result, bail, ensure};

use crate::structured::{INPUTS, Names, OUTPUTS};
use crate::{IteratorType, LoopNest, Structured};

/// An op whose second input, the filter, slides over its first, the image, with its loops by role.
/// Its body may be anything, so pooling is a convolution too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Convolution {
    /// Parallel loops that index the image and the output.
    pub batch: Vec<usize>,
    /// Parallel loops that index the filter and the output.
    pub output_channels: Vec<usize>,
    /// Reductions that index the image and the filter.
    pub input_channels: Vec<usize>,
    /// Parallel loops that index all three: groups, or the channels of a depthwise convolution.
    pub depth: Vec<usize>,
    /// The image's subscripts that are sums, in order.
    pub windows: Vec<Window>,
}

/// The subscript `output * stride + filter * dilation` of a convolution's image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The parallel loop, which also indexes the output.
    pub output: usize,
    /// Its factor.
    pub stride: i64,
    /// The reduction, which also indexes the filter.
    pub filter: usize,
    /// Its factor.
    pub dilation: i64,
}

impl Convolution {
    /// The op as a convolution, or why it is none.
    pub fn of(ctx: &Context, op: &Structured) -> Result<Self> {
        Self::classify(ctx, **op, op.nest())
    }

    pub(super) fn classify(ctx: &Context, op: Op, nest: &LoopNest) -> Result<Self> {
        let (inputs, names) = (op.operand_group(ctx, INPUTS).len(), Names::new(ctx, op));
        ensure!(
            inputs >= 2 && op.operand_group(ctx, OUTPUTS).len() == 1,
            "is no convolution: it needs an image, a filter and one output"
        );
        let users = super::distinct_loops(names, nest, [1, inputs])?;
        let (image, windows) = image_loops(names, nest)?;
        let mut loops = Self { windows, ..Self::default() };
        for (counter, &kind) in nest.iterator_types.iter().enumerate() {
            use IteratorType::{Parallel, Reduction};
            match (kind, image[counter], users[0][counter], users[1][counter]) {
                (Parallel, Use::Alone, false, true) => loops.batch.push(counter),
                (Parallel, Use::Unused, true, true) => loops.output_channels.push(counter),
                (Reduction, Use::Alone, true, false) => loops.input_channels.push(counter),
                (Parallel, Use::Alone, true, true) => loops.depth.push(counter),
                (Parallel, Use::InWindow, false, true)
                | (Reduction, Use::InWindow, true, false) => {}
                _ => bail!("is no convolution: {} has no role in one", names.counter(counter)),
            }
        }
        Ok(loops)
    }
}

/// How the image's subscripts use a loop.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Unused,
    Alone,
    InWindow,
}

fn image_loops(names: Names<'_>, nest: &LoopNest) -> Result<(Vec<Use>, Vec<Window>)> {
    let (mut uses, mut windows) = (vec![Use::Unused; nest.iterator_types.len()], Vec::new());
    for subscript in nest.indexing_maps[0].results() {
        let mut claim =
            |counter: usize, how| std::mem::replace(&mut uses[counter], how) == Use::Unused;
        let is_new = match (subscript.as_dim(), window(subscript, &nest.iterator_types)) {
            (Some(counter), _) => claim(counter, Use::Alone),
            (_, Some(window)) => {
                windows.push(window);
                claim(window.output, Use::InWindow) && claim(window.filter, Use::InWindow)
            }
            _ => false,
        };
        ensure!(
            is_new,
            "is no convolution: the subscript {} of {} is neither a loop nor a window of its own",
            names.subscript(subscript),
            names.operand(0)
        );
    }
    ensure!(
        !windows.is_empty(),
        "is no convolution: no subscript of {} is a window",
        names.operand(0)
    );
    Ok((uses, windows))
}

fn window(subscript: &AffineExpr, kinds: &[IteratorType]) -> Option<Window> {
    let scaled = |term: &AffineExpr| match term.operands_of(BinaryOp::Mul) {
        Some((counter, factor)) => Some((counter.as_dim()?, factor.as_constant()?)),
        None => Some((term.as_dim()?, 1)),
    };
    let (first, second) = subscript.operands_of(BinaryOp::Add)?;
    let mut terms = [scaled(first)?, scaled(second)?];
    terms.sort_by_key(|&(counter, _)| kinds[counter] == IteratorType::Reduction);
    let [(output, stride), (filter, dilation)] = terms;
    (kinds[output] != kinds[filter]).then_some(Window { output, stride, filter, dilation })
}
