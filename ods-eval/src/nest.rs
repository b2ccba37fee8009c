//! Runs a program at each point of a loop nest, on many points at once where that changes nothing.

use ods_ir::{Op, Result};
use smallvec::SmallVec;

use crate::array::{element_count, for_each_index};
use crate::datum::index_bits;
use crate::program::{LANES, Program, Register};
use crate::{Array, Datum, Indices, Machine, heap};

/// An operand as the innermost loop moves through it.
struct Stream<'a> {
    view: &'a Array,
    register: usize,
    size: usize,
    step: i64,
    /// The address for the first step of the innermost loop.
    start: i64,
}

impl<'a> Stream<'a> {
    fn new(view: &'a Array, Register(register): Register, inner: usize) -> Self {
        let step = view.strides.get(inner).copied().unwrap_or(0);
        Self { view, register, size: view.element.bytes(), step, start: 0 }
    }
}

/// The longest loop whose steps can be taken side by side, since none sees what another writes.
fn independent_loop(ranges: &[i64], operands: &[Datum], outputs: &[&Array]) -> Option<usize> {
    let arrays = || operands.iter().filter_map(|operand| operand.array().ok());
    let is_apart = |output: &&Array| {
        let agrees = |other: &Array| other.buffer != output.buffer || other.is_laid_out_as(output);
        !output.overlaps_itself() && arrays().all(agrees)
    };
    let moves_all = |&dim: &usize| outputs.iter().all(|output| output.strides[dim] != 0);
    let longest =
        (0..ranges.len()).filter(moves_all).max_by_key(|&dim| ranges[dim].min(LANES as i64));
    longest.filter(|_| outputs.iter().all(is_apart))
}

impl Machine<'_> {
    /// An operand is a number, or an array whose sizes are the `ranges`. The last ones are written,
    /// one for each value that the program yields.
    pub(crate) fn run_nest(
        &mut self,
        op: Op,
        program: &Program,
        ranges: &[i64],
        operands: &[Datum],
    ) -> Result {
        let outputs = operands[operands.len() - program.yields.len()..].iter().map(Datum::array);
        let outputs: SmallVec<[_; 4]> = outputs.collect::<Result<_>>()?;
        let total = element_count(ranges)?.cast_unsigned();
        if total == 0 {
            return Ok(());
        }
        let independent = independent_loop(ranges, operands, &outputs);
        let inner = independent.unwrap_or(ranges.len().saturating_sub(1));
        let mut outer = Indices::from_slice(ranges);
        let length = outer.get_mut(inner).map_or(1, |range| std::mem::replace(range, 1));
        let width = if independent.is_some() { length.min(LANES as i64) } else { 1 };

        let mut registers = std::mem::take(&mut self.lanes);
        registers.resize(registers.len().max(program.size), index_bits(0));
        let mut fill = |Register(first), number| registers[first..][..width as usize].fill(number);
        program.constants.iter().for_each(|&(register, number)| fill(register, number));
        program.captures.iter().for_each(|&(register, value)| fill(register, self.scalar(value)));
        let mut reads = SmallVec::<[_; 4]>::new();
        for (operand, register) in operands.iter().zip((0..).map(Register::argument)) {
            match operand {
                Datum::Array(view) if program.reads(register) => {
                    reads.push(Stream::new(view, register, inner))
                }
                Datum::Array(_) => {}
                number => fill(register, number.scalar()?),
            }
        }
        let writes = outputs.iter().zip(&program.yields);
        let mut writes: SmallVec<[_; 4]> =
            writes.map(|(view, &it)| Stream::new(view, it, inner)).collect();

        let mut done = 0;
        for_each_index(&outer, |point| {
            for stream in reads.iter_mut().chain(&mut writes) {
                stream.start = stream.view.address_inside(point) as i64;
            }
            for first in (0..length).step_by(width as usize) {
                let lanes = width.min(length - first) as usize;
                for &(Register(register), dim) in &program.indices {
                    for (lane, position) in registers[register..][..lanes].iter_mut().zip(first..) {
                        *lane = index_bits(if dim == inner { position } else { point[dim] });
                    }
                }
                for &Stream { view, register, size, step, start } in &reads {
                    let (bytes, lanes) =
                        (self.heap.bytes(&view.buffer), &mut registers[register..][..lanes]);
                    heap::gather(bytes, start + first * step, step, size, lanes);
                }
                program.run(self.ctx, &mut registers, lanes)?;
                for &Stream { view, register, size, step, start } in &writes {
                    let (bytes, lanes) =
                        (self.heap.bytes_mut(&view.buffer), &registers[register..][..lanes]);
                    heap::scatter(bytes, start + first * step, step, size, lanes);
                }
                done += lanes as u64;
                self.meter.advance(self.depth, op, done, total);
                self.meter.count(op, lanes as u64);
            }
            Ok(())
        })?;
        self.lanes = registers;
        Ok(())
    }
}
