//! The memory that holds the elements of tensors, vectors and memrefs.

use std::rc::Rc;

use dialect_core::scalar::Scalar;
use ods_ir::{Error, Result, ensure};

use crate::Array;

/// A claim on some bytes of the heap. They are reclaimed some time after the last claim is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Buffer(Rc<usize>);

impl Buffer {
    /// Whether no other value can see these bytes. The heap holds one claim itself.
    pub fn is_unique(&self) -> bool {
        Rc::strong_count(&self.0) == 2
    }
}

/// Where a buffer comes from, which decides what a program may do to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// `memref.alloc`, or the caller: it can be deallocated.
    Allocated,
    /// It can be written but not deallocated.
    Fixed,
    /// It cannot be written.
    Constant,
    /// It can no longer be used.
    Deallocated,
}

struct Slot {
    claim: Buffer,
    bytes: Vec<u8>,
    origin: Origin,
    written: bool,
}

/// What a buffer is charged beyond its bytes, so that many small ones count too.
const OVERHEAD: usize = 64;

/// No sweep is made for less than this.
const LEAST_SWEEP: usize = 1 << 20;

pub(crate) struct Heap {
    slots: Vec<Slot>,
    vacant: Vec<usize>,
    used: usize,
    next_sweep: usize,
    pub limit: usize,
}

impl Heap {
    pub fn new(limit: usize) -> Self {
        Self { slots: Vec::new(), vacant: Vec::new(), used: 0, next_sweep: LEAST_SWEEP, limit }
    }

    /// Zeroed bytes.
    pub fn allocate(&mut self, length: usize, origin: Origin) -> Result<Buffer> {
        let charge = length.saturating_add(OVERHEAD);
        if self.used.saturating_add(charge) > self.next_sweep.min(self.limit) {
            self.sweep();
        }
        ensure!(
            charge <= self.limit.saturating_sub(self.used),
            "needs {length} bytes while {} are in use, which is past the limit of {} that \
             --memory-limit sets",
            self.used,
            self.limit
        );
        let mut bytes = Vec::new();
        let refused = |_| Error::new(format!("needs {length} bytes, which the system refused"));
        bytes.try_reserve_exact(length).map_err(refused)?;
        bytes.resize(length, 0);
        self.used += charge;

        let index = self.vacant.pop().unwrap_or(self.slots.len());
        let claim = Buffer(Rc::new(index));
        let slot = Slot { claim: claim.clone(), bytes, origin, written: false };
        match self.slots.get_mut(index) {
            Some(vacant) => *vacant = slot,
            None => self.slots.push(slot),
        }
        Ok(claim)
    }

    fn sweep(&mut self) {
        self.vacant.clear();
        self.used = 0;
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if Rc::strong_count(&slot.claim.0) == 1 {
                slot.bytes = Vec::new();
                self.vacant.push(index);
            } else {
                self.used += slot.bytes.len() + OVERHEAD;
            }
        }
        self.next_sweep = self.used.saturating_mul(2).max(LEAST_SWEEP);
    }

    pub fn deallocate(&mut self, buffer: &Buffer) -> Result {
        self.check_readable(buffer)?;
        let slot = &mut self.slots[*buffer.0];
        ensure!(slot.origin == Origin::Allocated, "frees a buffer that is not from 'memref.alloc'");
        self.used -= std::mem::take(&mut slot.bytes).len();
        slot.origin = Origin::Deallocated;
        Ok(())
    }

    pub fn set_origin(&mut self, buffer: &Buffer, origin: Origin) {
        let slot = &mut self.slots[*buffer.0];
        (slot.origin, slot.written) = (origin, false);
    }

    /// Whether the buffer is still there, and was written since its origin was set.
    pub fn was_written(&self, buffer: &Buffer) -> bool {
        let slot = &self.slots[*buffer.0];
        slot.written && slot.origin != Origin::Deallocated
    }

    #[inline]
    pub fn check_readable(&self, buffer: &Buffer) -> Result {
        ensure!(
            self.slots[*buffer.0].origin != Origin::Deallocated,
            "uses a buffer after its 'dealloc'"
        );
        Ok(())
    }

    /// Checks that a buffer may be written, and notes that it is.
    #[inline]
    pub fn begin_write(&mut self, buffer: &Buffer) -> Result {
        self.check_readable(buffer)?;
        let slot = &mut self.slots[*buffer.0];
        ensure!(slot.origin != Origin::Constant, "writes to a constant buffer");
        slot.written = true;
        Ok(())
    }

    /// The element at a byte of an array's buffer.
    #[inline]
    pub fn load(&self, array: &Array, at: usize) -> Result<Scalar> {
        self.check_readable(&array.buffer)?;
        Ok(load(self.bytes(&array.buffer), at, array.element.bytes()))
    }

    #[inline]
    pub fn store(&mut self, array: &Array, at: usize, value: Scalar) -> Result {
        self.begin_write(&array.buffer)?;
        store(self.bytes_mut(&array.buffer), at, array.element.bytes(), value);
        Ok(())
    }

    #[inline]
    pub fn bytes(&self, buffer: &Buffer) -> &[u8] {
        &self.slots[*buffer.0].bytes
    }

    #[inline]
    pub fn bytes_mut(&mut self, buffer: &Buffer) -> &mut [u8] {
        &mut self.slots[*buffer.0].bytes
    }

    /// The bytes of two different buffers.
    pub fn source_and_target(&mut self, source: &Buffer, target: &Buffer) -> (&[u8], &mut [u8]) {
        let slots = self.slots.get_disjoint_mut([*source.0, *target.0]);
        let [source, target] = slots.expect("the buffers differ");
        (&source.bytes, &mut target.bytes)
    }
}

/// Calls a function with an element's size as a constant, which makes a copy one instruction.
macro_rules! by_size {
    ($size:expr, $function:ident $arguments:tt) => {
        match $size {
            4 => $function::<4> $arguments,
            8 => $function::<8> $arguments,
            1 => $function::<1> $arguments,
            2 => $function::<2> $arguments,
            _ => $function::<16> $arguments,
        }
    };
}

/// Reads elements of `size` bytes that are `step` bytes apart, from byte `at` on.
#[inline]
pub(crate) fn gather(bytes: &[u8], at: i64, step: i64, size: usize, elements: &mut [Scalar]) {
    #[inline]
    fn fixed<const SIZE: usize>(bytes: &[u8], mut at: i64, step: i64, elements: &mut [Scalar]) {
        for element in elements {
            let mut wide = [0; 16];
            wide[..SIZE].copy_from_slice(&bytes[at as usize..at as usize + SIZE]);
            (*element, at) = (Scalar(u128::from_le_bytes(wide)), at.wrapping_add(step));
        }
    }
    by_size!(size, fixed(bytes, at, step, elements));
}

/// Writes elements where [`gather`] reads them.
#[inline]
pub(crate) fn scatter(bytes: &mut [u8], at: i64, step: i64, size: usize, elements: &[Scalar]) {
    #[inline]
    fn fixed<const SIZE: usize>(bytes: &mut [u8], mut at: i64, step: i64, elements: &[Scalar]) {
        for element in elements {
            bytes[at as usize..at as usize + SIZE]
                .copy_from_slice(&element.0.to_le_bytes()[..SIZE]);
            at = at.wrapping_add(step);
        }
    }
    by_size!(size, fixed(bytes, at, step, elements));
}

/// Copies `count` elements. `starts` and `steps` are in bytes, for the source and then the target.
pub(crate) fn copy(
    from: &[u8],
    to: &mut [u8],
    starts: [i64; 2],
    steps: [i64; 2],
    size: usize,
    count: i64,
) {
    fn fixed<const SIZE: usize>(
        from: &[u8],
        to: &mut [u8],
        starts: [i64; 2],
        steps: [i64; 2],
        count: i64,
    ) {
        for position in 0..count {
            let [source, target] =
                [0, 1].map(|side| (starts[side] + position * steps[side]) as usize);
            to[target..][..SIZE].copy_from_slice(&from[source..][..SIZE]);
        }
    }
    by_size!(size, fixed(from, to, starts, steps, count));
}

/// Reads the element of `size` bytes that starts at byte `at`.
#[inline]
pub(crate) fn load(bytes: &[u8], at: usize, size: usize) -> Scalar {
    let mut element = [Scalar::default()];
    gather(bytes, at as i64, 0, size, &mut element);
    element[0]
}

/// Writes the element of `size` bytes that starts at byte `at`.
#[inline]
pub(crate) fn store(bytes: &mut [u8], at: usize, size: usize, value: Scalar) {
    scatter(bytes, at as i64, 0, size, &[value]);
}
