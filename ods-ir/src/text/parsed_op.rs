//! The parts of an op as the parser meets them, in any order.

use smallvec::SmallVec;

use crate::def::Layout;
use crate::{
    Attr, Block, Context, Inference, Name, OpDef, OpState, Region, Result, Slot, Trait, Type,
    TypeList, TypeSource, bail, counted, ensure,
};

/// A value's name in the text, such as `%0` or `%pair#1`, before its type is known.
#[derive(Clone, Copy, Debug)]
pub struct OperandName {
    pub(super) start: u32,
    pub(super) end: u32,
    pub(super) member: u32,
}

/// A short list of operand names.
pub type OperandNames = SmallVec<[OperandName; 4]>;

/// Items, each with its group's position in the declaration, kept in the order of the groups.
#[derive(Clone)]
pub(super) struct Grouped<T: Copy> {
    groups: Vec<u16>,
    pub(super) items: Vec<T>,
}

impl<T: Copy> Grouped<T> {
    /// The group of items that the text gives as one list, to be split later.
    pub(super) const ALL: usize = u16::MAX as usize;

    fn new() -> Self {
        Self { groups: Vec::new(), items: Vec::new() }
    }

    fn clear(&mut self) {
        self.groups.clear();
        self.items.clear();
    }

    #[inline]
    pub(super) fn add(&mut self, group: usize, items: &[T]) {
        let group = group as u16;
        if self.groups.last().is_none_or(|&last| last <= group) {
            for &item in items {
                self.groups.push(group);
                self.items.push(item);
            }
        } else {
            self.insert(group, items);
        }
    }

    /// Few formats give a group after one that is declared later.
    #[inline(never)]
    fn insert(&mut self, group: u16, items: &[T]) {
        let at = self.groups.partition_point(|&other| other <= group);
        self.groups.splice(at..at, std::iter::repeat_n(group, items.len()));
        self.items.splice(at..at, items.iter().copied());
    }

    #[inline]
    pub(super) fn get(&self, group: usize) -> &[T] {
        let start = self.groups.iter().take_while(|&&other| usize::from(other) < group).count();
        let len =
            self.groups[start..].iter().take_while(|&&other| usize::from(other) == group).count();
        &self.items[start..start + len]
    }

    fn is_flat(&self) -> bool {
        self.groups.last() == Some(&u16::MAX)
    }

    fn sizes(&self, groups: usize) -> SmallVec<[u32; 4]> {
        (0..groups).map(|group| self.get(group).len() as u32).collect()
    }

    /// Splits a flat list into its groups.
    #[inline]
    fn split(&mut self, noun: &str, layout: &Layout, groups: usize, sizes: &[u32]) -> Result {
        if self.is_flat() {
            layout.check(noun, self.items.len(), sizes)?;
            for group in 0..groups {
                self.groups[layout.range(group, self.items.len(), sizes)].fill(group as u16);
            }
        }
        Ok(())
    }
}

/// What has been read of an op. Groups and attributes go by position in the op's declaration, and
/// can be added in any order.
pub struct ParsedOp {
    pub(super) state: OpState,
    pub(super) operands: Grouped<OperandName>,
    pub(super) operand_types: Grouped<Type>,
    pub(super) result_types: Grouped<Type>,
    results_given: bool,
    has_sizes_attr: bool,
    regions: Vec<(usize, Region)>,
    successors: Vec<(usize, Block)>,
    discardable: Vec<(Name, Attr)>,
}

impl ParsedOp {
    /// In place of a group: all operands or all results, as one list.
    pub const ALL: usize = Grouped::<Type>::ALL;

    pub(super) fn new() -> Self {
        Self {
            state: OpState::new(&crate::builtin::UNREGISTERED),
            operands: Grouped::new(),
            operand_types: Grouped::new(),
            result_types: Grouped::new(),
            results_given: false,
            has_sizes_attr: false,
            regions: Vec::new(),
            successors: Vec::new(),
            discardable: Vec::new(),
        }
    }

    /// Makes it as new, but keeps its memory for the next op.
    pub(super) fn clear(&mut self) {
        self.state.clear();
        self.state.set_def(&crate::builtin::UNREGISTERED);
        self.operands.clear();
        self.operand_types.clear();
        self.result_types.clear();
        (self.results_given, self.has_sizes_attr) = (false, false);
        self.regions.clear();
        self.successors.clear();
        self.discardable.clear();
    }

    /// The kind of op.
    pub fn def(&self) -> &'static OpDef {
        self.state.def()
    }

    /// Adds operands to a group.
    #[inline]
    pub fn add_operands(&mut self, group: usize, names: &[OperandName]) {
        self.operands.add(group, names);
    }

    /// Adds the types of a group's operands.
    #[inline]
    pub fn add_operand_types(&mut self, group: usize, types: &[Type]) {
        self.operand_types.add(group, types);
    }

    /// Adds results to a group. If this is never called, the op's `infer` hook gives them.
    #[inline]
    pub fn add_result_types(&mut self, group: usize, types: &[Type]) {
        self.results_given = true;
        self.result_types.add(group, types);
    }

    /// Adds a region to a group. A single region that is not added is empty.
    pub fn add_region(&mut self, group: usize, region: Region) {
        self.regions.push((group, region));
    }

    /// Adds a successor to a group.
    pub fn add_successor(&mut self, group: usize, block: Block) {
        self.successors.push((group, block));
    }

    /// Sets a declared attribute.
    ///
    /// # Errors
    /// If the text has given it before.
    pub fn set_attr(&mut self, slot: usize, value: Attr) -> Result {
        ensure!(
            self.attr(slot).is_none(),
            "has the attribute '{}' twice",
            self.def().attrs[slot].name
        );
        self.state.attr(slot, Some(value));
        Ok(())
    }

    /// Sets an attribute by name, as a dictionary in the text does.
    ///
    /// # Errors
    /// If the text has given a declared one before.
    pub fn set_attr_named(&mut self, ctx: &Context, name: Name, value: Attr) -> Result {
        let text = name.as_str(ctx);
        self.has_sizes_attr |= text == "operandSegmentSizes";
        if !self.set_property(ctx, text, value)? {
            self.discardable.push((name, value));
        }
        Ok(())
    }

    /// Whether an attribute dictionary has given `operandSegmentSizes`.
    pub fn has_sizes_attr(&self) -> bool {
        self.has_sizes_attr
    }

    /// Takes an entry that the op's kind knows, and says whether it was one.
    pub(super) fn set_property(&mut self, ctx: &Context, name: &str, value: Attr) -> Result<bool> {
        let def = self.def();
        if *def == crate::builtin::UNREGISTERED {
            return Ok(false);
        }
        let sizes = match (def.attr_slot(name), name) {
            (Some(slot), _) => return self.set_attr(slot, value).map(|()| true),
            (_, "operandSegmentSizes" | "operand_segment_sizes")
                if def.operand_layout.segmented =>
            {
                &mut self.state.operand_sizes
            }
            (_, "resultSegmentSizes" | "result_segment_sizes") if def.result_layout.segmented => {
                &mut self.state.result_sizes
            }
            _ => {
                return Ok(def
                    .traits
                    .iter()
                    .any(|t| matches!(t, Trait::IgnoresAttr(ignored) if *ignored == name)));
            }
        };
        let given = value
            .as_i32_array(ctx)
            .and_then(|sizes| sizes.iter().map(|&size| u32::try_from(size).ok()).collect());
        let Some(given) = given else {
            bail!("needs '{name}' to be an array<i32> with no negative size")
        };
        *sizes = given;
        Ok(true)
    }

    /// The operands read so far for a group.
    pub fn operands(&self, group: usize) -> &[OperandName] {
        self.operands.get(group)
    }

    /// The types read so far for a group of operands.
    pub fn operand_types(&self, group: usize) -> &[Type] {
        self.operand_types.get(group)
    }

    /// The types read so far for a group of results.
    pub fn result_types(&self, group: usize) -> &[Type] {
        self.result_types.get(group)
    }

    /// The regions read so far for a group.
    pub fn regions(&self, group: usize) -> impl Iterator<Item = Region> {
        self.regions.iter().filter(move |entry| entry.0 == group).map(|entry| entry.1)
    }

    /// The successors read so far for a group.
    pub fn successors(&self, group: usize) -> impl Iterator<Item = Block> {
        self.successors.iter().filter(move |entry| entry.0 == group).map(|entry| entry.1)
    }

    /// A declared attribute, if it has been read.
    pub fn attr(&self, slot: usize) -> Option<Attr> {
        self.state.given_attr(slot)
    }

    /// The generic form leaves nothing out, so its lists must fit even when they are empty.
    pub(super) fn check_generic_counts(&self) -> Result {
        let (def, state) = (self.def(), &self.state);
        def.operand_layout.check("operand", self.operands.items.len(), &state.operand_sizes)?;
        def.result_layout.check("result", self.result_types.items.len(), &state.result_sizes)?;
        def.region_layout.check("region", self.regions.len(), &[])
    }

    /// Its kind and attributes.
    pub(super) fn into_outline(mut self, ctx: &Context) -> OpState {
        self.state.discardable = ctx.dictionary_attr(&self.discardable);
        self.state
    }

    /// Puts everything but the operands into the state, and leaves one type for each operand.
    pub(super) fn complete(&mut self, ctx: &mut Context, inferred: &[Inference]) -> Result {
        self.split_lists()?;
        for step in inferred {
            self.infer(ctx, step)?;
        }
        self.check_operand_types()?;
        let def = self.def();
        if self.results_given || def.hooks.infer.is_none() {
            self.result_types.items.iter().for_each(|&ty| self.state.result_types.push(ty));
            if def.result_layout.segmented {
                self.state.result_sizes = self.result_types.sizes(def.results.len());
            } else {
                self.state.result_sizes.push(self.result_types.items.len() as u32);
            }
        }
        if !self.discardable.is_empty() {
            self.state.discardable = ctx.dictionary_attr(&self.discardable);
        }
        if !self.regions.is_empty() {
            self.place_regions(ctx);
        }
        if !self.successors.is_empty() {
            self.successors.sort_by_key(|&(group, _)| group);
            self.state.successors.extend(self.successors.iter().map(|&(_, block)| block));
        }
        Ok(())
    }

    fn split_lists(&mut self) -> Result {
        let (def, state) = (self.def(), &mut self.state);
        let (layout, groups) = (&def.operand_layout, def.operands.len());
        self.operands.split("operand", layout, groups, &state.operand_sizes)?;
        if layout.segmented {
            let sizes = self.operands.sizes(groups);
            ensure!(
                state.operand_sizes.is_empty() || state.operand_sizes == sizes,
                "has 'operandSegmentSizes' that are not those of its operands"
            );
            state.operand_sizes = sizes;
        }
        if self.operand_types.is_flat() {
            let (operands, types) = (self.operands.items.len(), self.operand_types.items.len());
            ensure!(
                operands == types,
                "has {}, but {}",
                counted(operands, "operand"),
                counted(types, "operand type")
            );
            self.operand_types.groups.clone_from(&self.operands.groups);
        }
        self.result_types.split(
            "result",
            &def.result_layout,
            def.results.len(),
            &state.result_sizes,
        )
    }

    fn infer(&mut self, ctx: &Context, step: &Inference) -> Result {
        let def = self.def();
        let attr_type;
        let source = match step.source {
            TypeSource::Constraint => &[][..],
            TypeSource::Same(from) | TypeSource::Derived(from, _) => match from {
                Slot::Operand(group) => self.operand_types(group),
                Slot::Result(group) => self.result_types(group),
                Slot::Attr(slot) => {
                    attr_type = def.attr_type(ctx, slot, self.attr(slot));
                    attr_type.as_slice()
                }
            },
        };
        if let (TypeSource::Same(_), &[ty], true) = (step.source, source, def.has_fixed_values()) {
            self.add_types(step.target, &[ty]);
            return Ok(());
        }
        let mut types = TypeList::from_slice(source);
        let count = match step.target {
            Slot::Operand(group) => Some(self.operands(group).len()),
            Slot::Result(_) | Slot::Attr(_) => None,
        };
        def.infer(ctx, step, &mut types, count)?;
        self.add_types(step.target, &types);
        Ok(())
    }

    #[inline]
    fn add_types(&mut self, target: Slot, types: &[Type]) {
        match target {
            Slot::Operand(group) => self.add_operand_types(group, types),
            Slot::Result(group) => self.add_result_types(group, types),
            Slot::Attr(_) => {}
        }
    }

    fn check_operand_types(&self) -> Result {
        if self.operands.groups.iter().eq(&self.operand_types.groups) {
            return Ok(());
        }
        for (group, declared) in self.def().operands.iter().enumerate() {
            let (operands, types) = (self.operands(group).len(), self.operand_types(group).len());
            ensure!(
                operands == types,
                "has {} as '{}', but {}",
                counted(operands, "value"),
                declared.name,
                counted(types, "type")
            );
        }
        bail!("has operands and types that do not pair up")
    }

    fn place_regions(&mut self, ctx: &mut Context) {
        let mut placed: SmallVec<[Region; 2]> = self.regions(Self::ALL).collect();
        if placed.is_empty() {
            for (group, declared) in self.def().regions.iter().enumerate() {
                let before = placed.len();
                placed.extend(self.regions(group));
                if placed.len() == before && declared.arity == crate::Arity::Single {
                    placed.push(ctx.create_region());
                }
            }
        }
        self.state.regions = placed;
    }
}
