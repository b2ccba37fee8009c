//! Runs any structured op, through its indexing maps and its body.

use dialect_core::scalar::Scalar;
use dialect_linalg::Structured;
use ods_ir::{AffineMap, Block, Error, Op, Result, bail, ensure};

use crate::array::{Array, Indices, element_count, for_each_index};
use crate::heap;
use crate::ops::apply;
use crate::program::Program;
use crate::{Datum, Machine};

/// How an operand's element is found from a point of the loops.
enum Access {
    /// The operand is passed as it is.
    Whole(Datum),
    /// The map is linear, so the operand can be seen as an array that the point indexes.
    Strided(Array),
    /// The map has to be evaluated.
    Mapped(Array, AffineMap),
}

pub(crate) fn run(machine: &mut Machine<'_>, op: &Structured) -> Result<Vec<Datum>> {
    let ctx = machine.ctx;
    let (maps, input_count) = (op.indexing_maps(), op.inputs(ctx).len());
    let mut operands = machine.take_all(**op, op.operands(ctx))?;
    let mut results = Vec::new();
    for (output, datum) in op.outputs(ctx).iter().zip(operands.split_off(input_count)) {
        if output.ty(ctx).is_memref(ctx) {
            machine.heap.begin_write(&datum.array()?.buffer)?;
            operands.push(datum);
        } else {
            results.push(Datum::Array(machine.writable(datum)?));
            operands.extend(results.last().cloned());
        }
    }

    let ranges = loop_ranges(&operands, maps)?;
    for array in operands.iter().filter_map(|operand| operand.array().ok()) {
        machine.heap.check_readable(&array.buffer)?;
    }
    if element_count(&ranges)? == 0 {
        return Ok(results);
    }
    let body = op.body(ctx);
    let accesses = operands.into_iter().zip(maps).enumerate().map(|(position, (operand, map))| {
        let is_whole = crate::plan::is_array(ctx, body.arguments(ctx)[position]);
        Access::new(operand, is_whole, map, &ranges)
            .map_err(|error| error.prefixed(&format!("operand #{position} ")))
    });
    let nest =
        Nest { op: **op, body, accesses: accesses.collect::<Result<_>>()?, input_count, ranges };
    match machine.plans.body(ctx, body) {
        Some(program)
            if nest.accesses.iter().all(|access| !matches!(access, Access::Mapped(..))) =>
        {
            nest.run_compiled(machine, &program)?;
        }
        _ => nest.run_interpreted(machine)?,
    }
    Ok(results)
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

impl Access {
    /// The ranges are not empty.
    fn new(operand: Datum, is_whole: bool, map: &AffineMap, ranges: &[i64]) -> Result<Self> {
        let array = match operand {
            Datum::Array(array) if !is_whole => array,
            whole => return Ok(Self::Whole(whole)),
        };
        let strides = Indices::from_elem(0, ranges.len());
        let mut view = Array { sizes: ranges.into(), strides, ..array.clone() };
        for (dim, (result, (size, stride))) in map.results().iter().zip(array.dims()).enumerate() {
            let Some(form) = result.linear_form(ranges.len()) else {
                return Ok(Self::Mapped(array.clone(), map.clone()));
            };
            match result.range(&|index| Some((0, ranges[index] - 1))) {
                Some(reach) if reach.min >= 0 && reach.max < size => {}
                Some(reach) => bail!(
                    "is accessed from {} to {} in dimension {dim}, which is out of bounds for its size of {size}",
                    reach.min,
                    reach.max
                ),
                None => bail!("has an index that overflows in dimension {dim}"),
            }
            view.offset += form.constant * stride;
            for (index, &coefficient) in form.coefficients.iter().enumerate() {
                // A loop of one step may have any coefficient, even one that overflows here.
                view.strides[index] += if ranges[index] > 1 { coefficient * stride } else { 0 };
            }
        }
        Ok(Self::Strided(view))
    }

    /// The array and the index in it.
    fn locate(&self, point: &[i64]) -> Result<(&Array, Indices)> {
        match self {
            Self::Whole(datum) => Ok((datum.array()?, Indices::new())),
            Self::Strided(view) => Ok((view, point.into())),
            Self::Mapped(array, map) => Ok((array, apply(map.results(), point, &[])?)),
        }
    }
}

struct Nest {
    op: Op,
    body: Block,
    accesses: Vec<Access>,
    input_count: usize,
    ranges: Indices,
}

/// An operand as the innermost loop moves through it.
struct Stream<'a> {
    view: &'a Array,
    register: usize,
    size: usize,
    step: i64,
    address: i64,
}

impl<'a> Stream<'a> {
    fn new(view: &'a Array, register: usize) -> Self {
        let step = view.strides.last().copied().unwrap_or(0);
        Self { view, register, size: view.element.bytes(), step, address: 0 }
    }

    #[inline]
    fn at(&self, position: i64) -> usize {
        (self.address + position * self.step) as usize
    }
}

impl Nest {
    fn run_compiled(&self, machine: &mut Machine<'_>, program: &Program) -> Result {
        let ctx = machine.ctx;
        let mut registers = program.registers.clone();
        for &(register, value) in &program.captures {
            registers[register] = machine.get(value)?.scalar()?;
        }
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for (position, (access, argument)) in
            self.accesses.iter().zip(self.body.arguments(ctx)).enumerate()
        {
            match access {
                Access::Strided(view) => {
                    reads.extend(argument.is_used(ctx).then(|| Stream::new(view, position)));
                    let yielded =
                        position.checked_sub(self.input_count).map(|output| program.yields[output]);
                    writes.extend(yielded.map(|register| Stream::new(view, register)));
                }
                Access::Whole(datum) => registers[position] = datum.scalar()?,
                Access::Mapped(..) => unreachable!("such an op is interpreted"),
            }
        }

        let (&inner, outer) = self.ranges.split_last().unwrap_or((&1, &[]));
        let (mut done, total) = (0, element_count(&self.ranges)?);
        for_each_index(outer, |point| {
            for stream in reads.iter_mut().chain(&mut writes) {
                stream.address = stream.view.address_inside(point) as i64;
            }
            for position in 0..inner {
                for &(register, index) in &program.indices {
                    registers[register] = Scalar(*point.get(index).unwrap_or(&position) as u128);
                }
                for read in &reads {
                    let bytes = machine.heap.bytes(&read.view.buffer);
                    registers[read.register] = heap::load(bytes, read.at(position), read.size);
                }
                program.run(ctx, &mut registers)?;
                for write in &writes {
                    let bytes = machine.heap.bytes_mut(&write.view.buffer);
                    heap::store(bytes, write.at(position), write.size, registers[write.register]);
                }
                done += 1;
                machine.count(self.op, 1, || Some(done as f64 / total as f64));
            }
            Ok(())
        })
    }

    fn run_interpreted(&self, machine: &mut Machine<'_>) -> Result {
        let (region, around) = (self.op.regions(machine.ctx)[0], machine.point.clone());
        for_each_index(&self.ranges, |point| {
            let arguments = self.accesses.iter().map(|access| match access {
                Access::Whole(datum) => Ok(datum.clone()),
                _ => access
                    .locate(point)
                    .and_then(|(array, index)| machine.load(array, &index))
                    .map(Datum::Scalar),
            });
            let arguments = arguments.collect::<Result<_>>()?;
            machine.point = point.into();
            let yielded = machine.run_region(region, arguments)?;
            self.accesses[self.input_count..].iter().zip(yielded).try_for_each(|(access, value)| {
                let (array, index) = access.locate(point)?;
                machine.store(array, &index, value.scalar()?)
            })
        })?;
        machine.point = around;
        Ok(())
    }
}
