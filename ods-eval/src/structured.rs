//! Runs any structured op, through its indexing maps and its body.

use dialect_linalg::Structured;
use ods_ir::affine::LinearForm;
use ods_ir::{AffineMap, Context, Error, Result, ensure};

use crate::array::{Array, Indices, element_count, for_each_index};
use crate::frame::is_array;
use crate::ops::apply;
use crate::plan::Run;
use crate::program::Program;
use crate::{Datum, Machine};

pub(crate) fn prepare(ctx: &Context, op: Structured) -> Run {
    let program = Program::of_body(ctx, op.body(ctx));
    let forms: Option<Vec<_>> = op.indexing_maps().iter().map(LinearMap::of).collect();
    let compiled = program.zip(forms);
    Box::new(move |m| {
        let (operands, results) = take_operands(m, &op)?;
        let ranges = loop_ranges(&operands, op.indexing_maps())?;
        match &compiled {
            _ if element_count(&ranges)? == 0 => {}
            Some((program, maps)) => {
                let views =
                    operands.into_iter().zip(maps).enumerate().map(|(position, (operand, map))| {
                        let Datum::Array(array) = operand else { return Ok(operand) };
                        map.view(&array, &ranges).map(Datum::Array).map_err(about_operand(position))
                    });
                m.run_nest(*op, program, &ranges, &views.collect::<Result<Vec<_>>>()?)?;
            }
            None => interpret(m, &op, &operands, &ranges)?,
        }
        m.define_all(op.results(m.ctx), results)
    })
}

fn about_operand(position: usize) -> impl Fn(Error) -> Error {
    move |error| error.prefixed(&format!("operand #{position}: "))
}

/// The operands, with outputs that can be written, and those of the outputs that are results.
fn take_operands(m: &mut Machine<'_>, op: &Structured) -> Result<(Vec<Datum>, Vec<Datum>)> {
    let ctx = m.ctx;
    let (mut operands, mut results) = (m.take_all(**op, op.inputs(ctx)), Vec::new());
    for array in operands.iter().filter_map(|operand| operand.array().ok()) {
        m.heap.check_readable(&array.buffer)?;
    }
    for &output in op.outputs(ctx) {
        let datum = Datum::Array(m.destination(**op, output)?);
        results.extend((!output.ty(ctx).is_memref(ctx)).then(|| datum.clone()));
        operands.push(datum);
    }
    Ok((operands, results))
}

/// The size of each loop, from the dimensions that it indexes alone.
fn loop_ranges(operands: &[Datum], maps: &[AffineMap]) -> Result<Indices> {
    let mut sources = vec![None; maps.first().map_or(0, AffineMap::dim_count)];
    for (position, (operand, map)) in operands.iter().zip(maps).enumerate() {
        let Datum::Array(array) = operand else { continue };
        for (dim, (result, &size)) in map.results().iter().zip(&array.sizes).enumerate() {
            let Some(index) = result.as_dim() else { continue };
            let (range, first_position, first_dim) =
                *sources[index].get_or_insert((size, position, dim));
            ensure!(
                size == range,
                "has sizes that disagree: dimension {first_dim} of operand #{first_position} is {range}, \
                 but dimension {dim} of operand #{position} is {size}"
            );
        }
    }
    let ranges: Option<Indices> = sources.iter().map(|source| Some(source.as_ref()?.0)).collect();
    ranges.ok_or_else(|| Error::new("has a loop whose size no operand gives"))
}

/// An indexing map that only scales and adds.
pub(crate) struct LinearMap(Vec<LinearForm>);

impl LinearMap {
    pub fn of(map: &AffineMap) -> Option<Self> {
        map.linear_forms().collect::<Option<_>>().map(Self)
    }

    /// An operand as an array that a point of the loops indexes. No range is empty.
    pub fn view(&self, array: &Array, ranges: &[i64]) -> Result<Array> {
        let mut view = array.repeated(ranges, |_| true);
        for (dim, (form, (size, stride))) in self.0.iter().zip(array.dims()).enumerate() {
            // A loop of one step may have any coefficient, even one that overflows below.
            let terms =
                || form.coefficients.iter().zip(ranges).enumerate().filter(|(_, term)| *term.1 > 1);
            let reaches =
                || terms().map(|(_, (&factor, &range))| i128::from(factor) * i128::from(range - 1));
            let least =
                i128::from(form.constant) + reaches().map(|reach| reach.min(0)).sum::<i128>();
            let most =
                i128::from(form.constant) + reaches().map(|reach| reach.max(0)).sum::<i128>();
            ensure!(
                least >= 0 && most < size.into(),
                "accesses positions {least} to {most} of dimension {dim}, which is out of bounds for \
                 the sizes {:?}",
                array.sizes
            );
            view.offset += form.constant * stride;
            terms().for_each(|(index, (factor, _))| view.strides[index] += factor * stride);
        }
        Ok(view)
    }
}

/// Runs an op that has any maps and any body, a point at a time.
fn interpret(m: &mut Machine<'_>, op: &Structured, operands: &[Datum], ranges: &[i64]) -> Result {
    let (ctx, maps, total) = (m.ctx, op.indexing_maps(), element_count(ranges)?.cast_unsigned());
    let (region, arguments) = (op.regions(ctx)[0], op.body(ctx).arguments(ctx));
    let (around, mut done) = (m.point.clone(), 0);
    for_each_index(ranges, |point| {
        let address = |position: usize| {
            let (array, index) =
                (operands[position].array()?, apply(maps[position].results(), point, &[])?);
            Ok((array, array.address(index.iter().copied()).map_err(about_operand(position))?))
        };
        let elements = operands.iter().enumerate().map(|(position, operand)| match operand {
            Datum::Array(_) if !is_array(ctx, arguments[position]) => {
                address(position).and_then(|(array, at)| m.heap.load(array, at)).map(Datum::Scalar)
            }
            whole => Ok(whole.clone()),
        });
        let elements = elements.collect::<Result<_>>()?;
        m.point = point.into();
        for (value, position) in m.run_region(region, elements)?.iter().zip(op.inputs(ctx).len()..)
        {
            let (array, at) = address(position)?;
            m.heap.store(array, at, value.scalar()?)?;
        }
        done += 1;
        m.meter.advance(m.depth, **op, done, total);
        Ok(())
    })?;
    m.point = around;
    Ok(())
}
