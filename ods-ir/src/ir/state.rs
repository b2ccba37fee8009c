//! The parts of an op that is about to be created.

use smallvec::SmallVec;

use super::ValueList;
use crate::{
    Attr, Block, Context, Error, OpDef, Region, Result, Slot, Type, TypeList, TypeSource, Value,
};

/// The parts of an op that is about to be created, for [`Builder::create`](crate::Builder::create).
///
/// Add operands and results a group at a time, in the order of the op's declaration.
#[derive(Clone)]
pub struct OpState {
    def: &'static OpDef,
    pub(crate) operands: ValueList,
    pub(crate) operand_sizes: SmallVec<[u32; 4]>,
    pub(crate) result_types: TypeList,
    pub(crate) result_sizes: SmallVec<[u32; 4]>,
    /// By position in the declaration. Empty until one is set.
    pub(crate) attrs: SmallVec<[Option<Attr>; 4]>,
    pub(crate) discardable: Attr,
    pub(crate) regions: SmallVec<[Region; 2]>,
    pub(crate) successors: SmallVec<[Block; 2]>,
}

impl OpState {
    /// An op of this kind with no parts yet.
    #[inline]
    pub fn new(def: &'static OpDef) -> Self {
        Self {
            def,
            operands: SmallVec::new(),
            operand_sizes: SmallVec::new(),
            result_types: SmallVec::new(),
            result_sizes: SmallVec::new(),
            attrs: SmallVec::new(),
            discardable: Attr::EMPTY_DICTIONARY,
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    /// Removes all parts.
    pub(crate) fn clear(&mut self) {
        self.operands.clear();
        self.operand_sizes.clear();
        self.result_types.clear();
        self.result_sizes.clear();
        self.attrs.clear();
        self.discardable = Attr::EMPTY_DICTIONARY;
        self.regions.clear();
        self.successors.clear();
    }

    /// Changes the kind of an op that has no parts yet.
    pub(crate) fn set_def(&mut self, def: &'static OpDef) {
        self.def = def;
    }

    /// The kind of op.
    #[inline]
    pub fn def(&self) -> &'static OpDef {
        self.def
    }

    /// Adds a group of one operand.
    #[inline]
    pub fn operand(&mut self, value: Value) -> &mut Self {
        self.operands.push(value);
        if self.def.operand_layout.segmented {
            self.operand_sizes.push(1);
        }
        self
    }

    /// Adds a group of operands. For an optional one, pass `option.as_slice()`.
    pub fn operands(&mut self, values: &[Value]) -> &mut Self {
        self.operands.extend_from_slice(values);
        if self.def.operand_layout.segmented {
            self.operand_sizes.push(values.len() as u32);
        }
        self
    }

    /// The operands added so far, to be exchanged for others.
    pub fn operands_mut(&mut self) -> &mut [Value] {
        &mut self.operands
    }

    /// Adds a group of one result.
    #[inline]
    pub fn result(&mut self, ty: Type) -> &mut Self {
        self.result_types.push(ty);
        self.result_sizes.push(1);
        self
    }

    /// Adds a group of results. If no group is added, the types are inferred where they can be.
    pub fn results(&mut self, types: &[Type]) -> &mut Self {
        self.result_types.extend_from_slice(types);
        self.result_sizes.push(types.len() as u32);
        self
    }

    /// Sets or clears the attribute at this position in the declaration.
    pub fn attr(&mut self, slot: usize, value: Option<Attr>) -> &mut Self {
        if value.is_some() || !self.attrs.is_empty() {
            self.attrs.resize(self.def.attrs.len(), None);
            self.attrs[slot] = value;
        }
        self
    }

    /// Sets the attributes that the op does not declare, as a dictionary.
    pub fn discardable(&mut self, dictionary: Attr) -> &mut Self {
        self.discardable = dictionary;
        self
    }

    /// Adds a region that belongs to no op. Single regions that are not added start empty.
    pub fn region(&mut self, region: Region) -> &mut Self {
        self.regions.push(region);
        self
    }

    /// Adds successors.
    pub fn successors(&mut self, blocks: &[Block]) -> &mut Self {
        self.successors.extend_from_slice(blocks);
        self
    }

    /// Whether the op's `infer` hook is to give its result types.
    pub(crate) fn lacks_results(&self) -> bool {
        self.result_sizes.is_empty() && self.result_types.is_empty()
    }

    /// Follows the declaration's steps to the result types, if none were given.
    #[inline]
    pub(crate) fn infer_results(&mut self, ctx: &Context) -> Result {
        if !self.lacks_results() || self.def.inferred_results.is_empty() {
            return Ok(());
        }
        let def = self.def;
        def.operand_layout.check("operand", self.operands.len(), &self.operand_sizes)?;
        for step in def.inferred_results {
            if let (TypeSource::Same(Slot::Operand(group)), true) =
                (step.source, def.has_fixed_values())
            {
                self.result(self.operands[group].ty(ctx));
                continue;
            }
            let mut types = TypeList::new();
            if let TypeSource::Same(from) | TypeSource::Derived(from, _) = step.source {
                self.types_of(ctx, from, &mut types);
            }
            def.infer(ctx, step, &mut types, None)?;
            self.results(&types);
        }
        Ok(())
    }

    fn types_of(&self, ctx: &Context, slot: Slot, types: &mut TypeList) {
        match slot {
            Slot::Operand(group) if self.def.operand_layout.is_fixed() => {
                types.push(self.operands[group].ty(ctx));
            }
            Slot::Operand(group) => {
                let layout = self.def.operand_layout;
                let range = layout.range(group, self.operands.len(), &self.operand_sizes);
                types.extend(self.operands[range].iter().map(|value| value.ty(ctx)));
            }
            Slot::Result(group) => {
                let start: u32 = self.result_sizes[..group].iter().sum();
                let end = start + self.result_sizes[group];
                types.extend_from_slice(&self.result_types[start as usize..end as usize]);
            }
            Slot::Attr(slot) => types.extend(self.def.attr_type(ctx, slot, self.given_attr(slot))),
        }
    }

    pub(crate) fn given_attr(&self, slot: usize) -> Option<Attr> {
        self.attrs.get(slot).copied().flatten()
    }
}

impl OpDef {
    /// Whether each group of operands and of results has exactly one value.
    #[inline]
    pub(crate) fn has_fixed_values(&self) -> bool {
        self.operand_layout.is_fixed() && self.result_layout.is_fixed()
    }

    /// The type that an attribute stands for in a rule about types.
    pub(crate) fn attr_type(
        &self,
        ctx: &Context,
        slot: usize,
        given: Option<Attr>,
    ) -> Option<Type> {
        let attr = given.or_else(|| self.attrs[slot].default(ctx))?;
        attr.as_type(ctx).or_else(|| attr.ty(ctx))
    }

    /// Turns the types of a step's source into those of its target, which has `count` values if
    /// that is known.
    pub(crate) fn infer(
        &self,
        ctx: &Context,
        step: &crate::Inference,
        types: &mut TypeList,
        count: Option<usize>,
    ) -> Result {
        let (Slot::Operand(group) | Slot::Result(group) | Slot::Attr(group)) = step.target;
        let groups =
            if matches!(step.target, Slot::Operand(_)) { self.operands } else { self.results };
        let target = &groups[group];
        let count = count.or((target.arity == crate::Arity::Single).then_some(1));
        match step.source {
            _ if count == Some(0) => types.clear(),
            TypeSource::Constraint => types.extend(target.rule.only.map(|only| only(ctx))),
            TypeSource::Same(_) => {}
            TypeSource::Derived(from, derive) => {
                for ty in types.iter_mut() {
                    *ty = derive(ctx, *ty).ok_or_else(|| {
                        let (from, ty) = (self.slot_name(from), ty.display(ctx));
                        Error::new(format!(
                            "cannot find the type of '{}' when '{from}' is {ty}",
                            target.name
                        ))
                    })?;
                }
            }
        }
        if let Some(count) = count.filter(|&count| count != types.len()) {
            crate::ensure!(
                !types.is_empty(),
                "has nothing that gives the type of '{}'",
                target.name
            );
            types.resize(count, types[0]);
        }
        Ok(())
    }
}
