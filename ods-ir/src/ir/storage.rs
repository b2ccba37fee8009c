//! What the arenas hold, and how items come and go.

use smallvec::SmallVec;

use super::arena::{Arena, Id};
use super::attributes::{PropertiesId, PropertyTable};
use super::uses::{OperandPool, OperandRange};
use super::{Block, Op, OpState, Region, Value};
use crate::verify::check_operands;
use crate::{Attr, Context, Location, OpDef, Result, Type};

#[derive(Default)]
pub(crate) struct Storage {
    pub(crate) ops: Arena<OpData>,
    pub(crate) values: Arena<ValueData>,
    pub(crate) blocks: Arena<BlockData>,
    pub(super) regions: Arena<RegionData>,
    pub(super) operands: OperandPool,
    pub(super) properties: PropertyTable,
    /// What builders have checked before.
    pub(crate) accepted: crate::verify::Accepted,
    /// While a rewriter runs: the ops that are new, or whose operands or uses changed.
    pub(crate) journal: Option<Vec<Op>>,
}

pub(crate) struct OpData {
    pub(super) def: &'static OpDef,
    pub(super) location: Location,
    pub(super) block: Option<Id>,
    pub(super) previous: Option<Id>,
    pub(super) next: Option<Id>,
    pub(super) properties: PropertiesId,
    pub(super) discardable: Attr,
    pub(super) operands: OperandRange,
    pub(super) results: Results,
    pub(super) nested: Option<Box<Nested>>,
}

/// Most ops have one result, which then needs no allocation.
pub(super) enum Results {
    One(Value),
    Other(Box<[Value]>),
}

impl Results {
    #[inline]
    pub(super) fn as_slice(&self) -> &[Value] {
        match self {
            Self::One(value) => std::slice::from_ref(value),
            Self::Other(values) => values,
        }
    }
}

/// What few ops have.
pub(super) struct Nested {
    pub(super) regions: SmallVec<[Region; 2]>,
    pub(super) successors: SmallVec<[Block; 2]>,
}

pub(crate) struct ValueData {
    pub(super) ty: Type,
    /// An op for a result, a block for an argument, and nothing for the parser's forward reference.
    pub(super) owner: Option<Id>,
    /// The position among the owner's values, with [`ARGUMENT`] set for a block's.
    pub(super) position: u32,
    pub(super) first_use: Option<Id>,
}

pub(super) const ARGUMENT: u32 = 1 << 31;

pub(crate) struct BlockData {
    pub(super) region: Option<Id>,
    pub(super) first: Option<Id>,
    pub(super) last: Option<Id>,
    pub(super) arguments: SmallVec<[Value; 3]>,
    pub(super) argument_locations: SmallVec<[Location; 3]>,
}

pub(super) struct RegionData {
    pub(super) op: Option<Id>,
    pub(super) blocks: SmallVec<[Block; 2]>,
}

impl Storage {
    #[inline]
    pub(super) fn record(&mut self, op: Op) {
        if let Some(journal) = &mut self.journal {
            journal.push(op);
        }
    }

    #[inline]
    pub(super) fn new_value(&mut self, ty: Type, owner: Option<Id>, position: u32) -> Value {
        Value(self.values.insert(ValueData { ty, owner, position, first_use: None }))
    }

    #[inline]
    pub(super) fn attach_results(&mut self, op: Op, types: &[Type]) {
        let owner = Some(op.0.id);
        self.ops[op.0.id].results = match *types {
            [ty] => Results::One(self.new_value(ty, owner, 0)),
            _ => Results::Other(
                (0..).zip(types).map(|(n, &ty)| self.new_value(ty, owner, n)).collect(),
            ),
        };
    }

    /// Stores an op that has no results, regions or successors yet.
    #[inline]
    pub(super) fn new_op(
        &mut self,
        def: &'static OpDef,
        location: Location,
        (properties, discardable): (PropertiesId, Attr),
        operands: &[Value],
    ) -> Op {
        let op = Op(self.ops.insert(OpData {
            def,
            location,
            block: None,
            previous: None,
            next: None,
            properties,
            discardable,
            operands: OperandRange::EMPTY,
            results: Results::Other(Box::default()),
            nested: None,
        }));
        self.attach_operands(op, operands);
        op
    }

    pub(super) fn attach_nested(&mut self, op: Op, nested: Nested) {
        for region in &nested.regions {
            let earlier = self.regions[region.0].op.replace(op.0.id);
            assert!(earlier.is_none(), "a region belongs to one op");
        }
        self.ops[op.0].nested = Some(Box::new(nested));
    }
}

impl Context {
    /// Whether any op, value, block or region may have changed since the last call. If not, IR that
    /// was valid then still is.
    pub fn take_changed(&mut self) -> bool {
        let Storage { ops, values, blocks, regions, .. } = &mut self.ir;
        [
            &mut ops.is_touched,
            &mut values.is_touched,
            &mut blocks.is_touched,
            &mut regions.is_touched,
        ]
        .into_iter()
        .fold(false, |any, flag| std::mem::take(flag) | any)
    }

    /// Creates a region that belongs to no op yet.
    pub fn create_region(&mut self) -> Region {
        Region(self.ir.regions.insert(RegionData { op: None, blocks: SmallVec::new() }))
    }

    /// Creates a block that belongs to no region yet.
    pub fn create_block(&mut self, argument_types: &[Type], location: Location) -> Block {
        let block = Block(self.ir.blocks.insert(BlockData {
            region: None,
            first: None,
            last: None,
            arguments: SmallVec::new(),
            argument_locations: SmallVec::new(),
        }));
        for &ty in argument_types {
            block.add_argument(self, ty, location);
        }
        block
    }

    /// Creates an op outside any block. Every op that exists has the counts and attributes that its
    /// kind declares, so accessors are safe even before it is verified.
    pub(crate) fn create_op(&mut self, state: &mut OpState, location: Location) -> Result<Op> {
        let def = state.def();
        let infer = def.hooks.infer.filter(|_| state.lacks_results());
        let properties = check_counts(state, infer.is_some())
            .and_then(|()| self.intern_properties(state))
            .map_err(|error| def.locate(self, location, error))?;
        let op = self.ir.new_op(def, location, (properties, state.discardable), &state.operands);
        if !def.regions.is_empty() || !def.successors.is_empty() {
            let mut regions = std::mem::take(&mut state.regions);
            while regions.len() < def.region_layout.singles() {
                regions.push(self.create_region());
            }
            let successors = std::mem::take(&mut state.successors);
            self.ir.attach_nested(op, Nested { regions, successors });
        }
        let Some(infer) = infer else {
            self.ir.attach_results(op, &state.result_types);
            return Ok(op);
        };
        let inferred = check_operands(self, op).and_then(|()| infer(self, op)).and_then(|types| {
            def.result_layout.check("result", types.len(), &[])?;
            self.ir.attach_results(op, &types);
            Ok(op)
        });
        inferred.map_err(|error| {
            let error = op.locate(self, error);
            self.destroy_op(op);
            error
        })
    }

    /// Frees an op and all that is inside it, whatever still uses its values.
    pub(crate) fn destroy_op(&mut self, op: Op) {
        op.detach(self);
        let mut blocks = Vec::new();
        self.free_op(op.0.id, &mut blocks);
        self.free_blocks(blocks);
    }

    /// Frees a region that belongs to no op.
    pub(crate) fn destroy_region(&mut self, region: Region) {
        let blocks = std::mem::take(&mut self.ir.regions[region.0].blocks);
        self.ir.regions.remove(region.0.id);
        self.free_blocks(blocks.into_vec());
    }

    /// A list in place of recursion, so that depth costs no stack.
    pub(crate) fn free_blocks(&mut self, mut blocks: Vec<Block>) {
        while let Some(block) = blocks.pop() {
            let mut next = self.ir.blocks[block.0].last;
            while let Some(op) = next {
                next = self.ir.ops[op].previous;
                self.free_op(op, &mut blocks);
            }
            for argument in std::mem::take(&mut self.ir.blocks[block.0].arguments) {
                self.ir.values.remove(argument.0.id);
            }
            self.ir.blocks.remove(block.0.id);
        }
    }

    fn free_op(&mut self, op: Id, inner_blocks: &mut Vec<Block>) {
        let ir = &mut self.ir;
        ir.detach_operands(op);
        for result in ir.ops[op].results.as_slice() {
            ir.values.remove(result.0.id);
        }
        for region in ir.ops[op].nested.take().into_iter().flat_map(|nested| nested.regions) {
            inner_blocks.extend(std::mem::take(&mut ir.regions[region.0].blocks));
            ir.regions.remove(region.0.id);
        }
        ir.ops.remove(op);
    }

    /// A value that stands for one that the parser has not met yet.
    pub(crate) fn create_placeholder(&mut self, ty: Type) -> Value {
        self.ir.new_value(ty, None, 0)
    }

    pub(crate) fn destroy_placeholder(&mut self, placeholder: Value) {
        self.ir.values.remove(placeholder.0.id);
    }
}

#[inline]
fn check_counts(state: &OpState, results_come_later: bool) -> Result {
    let def = state.def();
    def.operand_layout.check("operand", state.operands.len(), &state.operand_sizes)?;
    if !results_come_later {
        def.result_layout.check("result", state.result_types.len(), &state.result_sizes)?;
    }
    def.region_layout.check("region", state.regions.len().max(def.region_layout.singles()), &[])?;
    def.successor_layout.check("successor", state.successors.len(), &[])
}
