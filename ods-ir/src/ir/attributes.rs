//! The attributes of an op.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Op, OpState, Value};
use crate::{Attr, AttrDef, Context, Name, Presence, Result, bail, counted, ensure};

/// An op's declared attributes and group sizes. Ops that agree in them share one.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Properties {
    /// By position in the declaration, up to the last that is given.
    attrs: SmallVec<[Option<Attr>; 4]>,
    pub(crate) operand_sizes: SmallVec<[u32; 4]>,
    pub(crate) result_sizes: SmallVec<[u32; 4]>,
}

/// Equal for two ops of one kind exactly when their declared attributes and group sizes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertiesId(u32);

impl PropertiesId {
    pub(crate) const EMPTY: Self = Self(0);
}

pub(super) struct PropertyTable {
    items: Vec<Properties>,
    index: HashTable<u32>,
}

impl Default for PropertyTable {
    fn default() -> Self {
        Self { items: vec![Properties::default()], index: HashTable::new() }
    }
}

impl PropertyTable {
    fn intern(&mut self, mut properties: Properties) -> PropertiesId {
        while properties.attrs.last() == Some(&None) {
            properties.attrs.pop();
        }
        if properties == self.items[0] {
            return PropertiesId::EMPTY;
        }
        let items = &mut self.items;
        let entry = self.index.entry(
            FxBuildHasher.hash_one(&properties),
            |&id| items[id as usize] == properties,
            |&id| FxBuildHasher.hash_one(&items[id as usize]),
        );
        let entry = entry.or_insert_with(|| {
            items.push(properties);
            items.len() as u32 - 1
        });
        PropertiesId(*entry.get())
    }
}

/// Checks a value for a declared attribute, and gives what is stored for it. A default is not
/// stored, so that ops are equal whether it was written or not.
fn admit(ctx: &Context, def: &AttrDef, given: Option<Attr>) -> Result<Option<Attr>> {
    let Some(value) = given else {
        ensure!(!matches!(def.presence, Presence::Required), "needs the attribute '{}'", def.name);
        return Ok(None);
    };
    value.check(ctx)?;
    if !(def.rule.accepts)(ctx, value) {
        bail!(
            "attribute '{}' must be {}, but is {}",
            def.name,
            (def.rule.describe)(),
            value.display(ctx)
        );
    }
    Ok(given.filter(|_| !matches!(def.presence, Presence::Default(make) if make(ctx) == value)))
}

impl Context {
    #[inline]
    pub(super) fn intern_properties(&mut self, state: &OpState) -> Result<PropertiesId> {
        let def = state.def();
        if state.attrs.is_empty()
            && !def.operand_layout.segmented
            && !def.result_layout.segmented
            && !def.attrs.iter().any(|attr| matches!(attr.presence, Presence::Required))
        {
            return Ok(PropertiesId::EMPTY);
        }
        let mut properties = Properties::default();
        for (slot, attr) in def.attrs.iter().enumerate() {
            properties.attrs.push(admit(self, attr, state.given_attr(slot))?);
        }
        if def.operand_layout.segmented {
            properties.operand_sizes.extend_from_slice(&state.operand_sizes);
        }
        if def.result_layout.segmented {
            properties.result_sizes.extend_from_slice(&state.result_sizes);
        }
        Ok(self.ir.properties.intern(properties))
    }
}

impl Op {
    #[inline]
    pub(crate) fn properties(self, ctx: &Context) -> &Properties {
        &ctx.ir.properties.items[self.properties_id(ctx).0 as usize]
    }

    /// Stands for its declared attributes and group sizes, as a key for remembering results.
    #[inline]
    pub fn properties_id(self, ctx: &Context) -> PropertiesId {
        ctx.ir.ops[self.0].properties
    }

    /// The attribute at this position in its declaration, if it was given. One that
    /// [always has a value](Presence::Default) counts as given only if that is not the default.
    #[inline]
    pub fn given_attr(self, ctx: &Context, slot: usize) -> Option<Attr> {
        self.properties(ctx).attrs.get(slot).copied().flatten()
    }

    /// The attribute at this position in its declaration, or its default.
    #[inline]
    pub fn attr(self, ctx: &Context, slot: usize) -> Option<Attr> {
        self.given_attr(ctx, slot).or_else(|| self.def(ctx).attrs[slot].default(ctx))
    }

    /// The attribute of this name, declared or not.
    pub fn attr_named(self, ctx: &Context, name: &str) -> Option<Attr> {
        if let Some(slot) = self.def(ctx).attr_slot(name).filter(|_| self.is_registered(ctx)) {
            return self.attr(ctx, slot);
        }
        let entry = self.discardable_attrs(ctx).iter().find(|(key, _)| key.as_str(ctx) == name);
        entry.map(|&(_, value)| value)
    }

    /// The attributes that its kind does not declare, as a dictionary.
    #[inline]
    pub fn discardable(self, ctx: &Context) -> Attr {
        ctx.ir.ops[self.0].discardable
    }

    /// The entries of [`discardable`](Self::discardable), by name.
    pub fn discardable_attrs(self, ctx: &Context) -> &[(Name, Attr)] {
        self.discardable(ctx).as_dictionary(ctx).unwrap_or_default()
    }

    /// Sets or removes the attribute at this position in its declaration.
    ///
    /// # Errors
    /// If the value breaks the attribute's constraint, or a required one is removed.
    pub fn set_attr(self, ctx: &mut Context, slot: usize, value: Option<Attr>) -> Result {
        let declared = self.def(ctx).attrs;
        let value = admit(ctx, &declared[slot], value).map_err(|error| self.locate(ctx, error))?;
        let mut properties = self.properties(ctx).clone();
        properties.attrs.resize(declared.len(), None);
        properties.attrs[slot] = value;
        self.set_properties(ctx, properties);
        Ok(())
    }

    /// Sets or removes the attribute of this name, declared or not.
    ///
    /// # Errors
    /// As for [`set_attr`](Self::set_attr).
    pub fn set_attr_named(self, ctx: &mut Context, name: &str, value: Option<Attr>) -> Result {
        if let Some(slot) = self.def(ctx).attr_slot(name).filter(|_| self.is_registered(ctx)) {
            return self.set_attr(ctx, slot, value);
        }
        let name = ctx.name(name);
        let mut entries = self.discardable_attrs(ctx).to_vec();
        entries.retain(|&(key, _)| key != name);
        entries.extend(value.map(|value| (name, value)));
        ctx.ir.ops[self.0].discardable = ctx.dictionary_attr(&entries);
        ctx.ir.record(self);
        Ok(())
    }

    /// Replaces the operands of the group at this position in its declaration.
    ///
    /// # Errors
    /// If the group cannot have that many.
    pub fn set_operand_group(self, ctx: &mut Context, group: usize, values: &[Value]) -> Result {
        let (layout, range) = (self.def(ctx).operand_layout, self.operand_range(ctx, group));
        let mut operands = self.operands(ctx).to_vec();
        operands.splice(range.clone(), values.iter().copied());
        let mut properties = self.properties(ctx).clone();
        if layout.segmented {
            properties.operand_sizes[group] = values.len() as u32;
        }
        let sizes = &properties.operand_sizes;
        layout.check("operand", operands.len(), sizes).map_err(|error| self.locate(ctx, error))?;
        if layout.range(group, operands.len(), sizes) != (range.start..range.start + values.len()) {
            let name = self.def(ctx).operands[group].name;
            return Err(self.error(
                ctx,
                format!("cannot have {} as '{name}'", counted(values.len(), "operand")),
            ));
        }
        ctx.ir.detach_operands(self.0.id);
        ctx.ir.attach_operands(self, &operands);
        self.set_properties(ctx, properties);
        Ok(())
    }

    fn set_properties(self, ctx: &mut Context, properties: Properties) {
        ctx.ir.ops[self.0].properties = ctx.ir.properties.intern(properties);
        ctx.ir.record(self);
    }

    /// Its kind, operands, attributes and successors, from which to build a changed copy. Results
    /// and regions are left for the caller to add.
    pub fn to_state(self, ctx: &Context) -> OpState {
        let (mut state, properties) = (OpState::new(self.def(ctx)), self.properties(ctx));
        state.operands.extend_from_slice(self.operands(ctx));
        state.operand_sizes.clone_from(&properties.operand_sizes);
        for (slot, &value) in properties.attrs.iter().enumerate() {
            state.attr(slot, value);
        }
        state.discardable(self.discardable(ctx)).successors(self.successors(ctx));
        state
    }
}
