//! Building named ops.

use ods_affine::AffineMap;
use ods_ir::{Attr, AttrConstraint, Builder, Enum, Op, OpDef, OpState, Result, Value};
use smallvec::SmallVec;

use super::NamedOp;
use super::attributes::Integers;
use crate::IndexingMaps;

/// Builds a named op with default attributes. `operands` are its inputs, then its outputs.
pub fn build(b: &mut Builder<'_>, def: &'static OpDef, operands: &[Value]) -> Result<Op> {
    b.create(&mut state(def, operands))
}

fn state(def: &'static OpDef, operands: &[Value]) -> OpState {
    let (inputs, outputs) = operands.split_at(NamedOp::of(def).input_count().min(operands.len()));
    let mut state = OpState::new(def);
    state.operands(inputs).operands(outputs);
    state
}

/// A named op whose attributes are being chosen. Each is given by its slot.
#[must_use]
pub struct Draft {
    state: OpState,
    /// They become attributes once there is a context.
    settings: SmallVec<[(usize, Setting); 2]>,
}

enum Setting {
    Integers(Integers),
    Function(u64),
    Maps(Vec<AffineMap>),
    Attr(Attr),
}

impl Draft {
    /// Starts an op. `operands` are its inputs, then its outputs.
    pub fn new(def: &'static OpDef, operands: &[Value]) -> Self {
        Self { state: state(def, operands), settings: SmallVec::new() }
    }

    /// Sets an attribute of integers, row by row.
    pub fn integers(self, slot: usize, values: &[i64]) -> Self {
        self.with(slot, Setting::Integers(values.into()))
    }

    /// Chooses a function.
    pub fn function(self, slot: usize, function: impl Enum) -> Self {
        self.with(slot, Setting::Function(function.bits()))
    }

    /// Sets any attribute.
    pub fn attr(self, slot: usize, value: Attr) -> Self {
        self.with(slot, Setting::Attr(value))
    }

    /// Replaces the maps of an op that allows it.
    pub fn indexing_maps(self, maps: &[AffineMap]) -> Self {
        let slot = NamedOp::of(self.state.def()).attributes.len();
        self.with(slot, Setting::Maps(maps.to_vec()))
    }

    fn with(mut self, slot: usize, setting: Setting) -> Self {
        self.settings.push((slot, setting));
        self
    }

    /// Creates the op where the builder stands. If it would be invalid, nothing is created.
    pub fn build(mut self, b: &mut Builder<'_>) -> Result<Op> {
        let def = self.state.def();
        let attributes = NamedOp::of(def).attributes;
        for (slot, setting) in self.settings {
            let value = match setting {
                Setting::Integers(values) => {
                    let made = attributes[slot].make_integers(b, &values);
                    Some(made.map_err(|error| error.prefixed(&format!("'{def}' op ")))?)
                }
                Setting::Function(bits) => attributes[slot].make_function(b, bits),
                Setting::Maps(maps) => Some(IndexingMaps::make(b, &maps)),
                Setting::Attr(value) => Some(value),
            };
            self.state.attr(slot, value);
        }
        b.create(&mut self.state)
    }
}
