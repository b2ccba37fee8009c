//! How an op's flat list of operands, results, regions or successors splits into named groups.

use std::ops::Range;

use super::Arity;
use crate::{Result, counted, ensure};

/// Groups past this many are all taken as single, and generators refuse to declare others.
const MASK_BITS: usize = u64::BITS as usize;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    groups: usize,
    /// A bit for each group that is optional or variadic.
    variable: u64,
    optional: u64,
    /// Whether each op stores its group sizes, because its total does not give them.
    pub(crate) segmented: bool,
}

impl Layout {
    pub(crate) const EMPTY: Self = Self { groups: 0, variable: 0, optional: 0, segmented: false };

    pub(crate) const fn with_group(mut self, arity: Arity, equal_sizes: bool) -> Self {
        if !matches!(arity, Arity::Single) {
            assert!(self.groups < MASK_BITS, "only an op's first 64 groups can vary in length");
            self.segmented = self.variable != 0 && !equal_sizes;
            self.variable |= 1 << self.groups;
            self.optional |= (matches!(arity, Arity::Optional) as u64) << self.groups;
        }
        self.groups += 1;
        self
    }

    /// Whether group `i` is simply item `i`.
    #[inline]
    pub(crate) fn is_fixed(&self) -> bool {
        self.variable == 0
    }

    fn is_one_list(&self) -> bool {
        (self.groups, self.variable, self.optional) == (1, 1, 0)
    }

    /// The number of groups that always have one item.
    pub(crate) fn singles(&self) -> usize {
        self.groups - self.variable.count_ones() as usize
    }

    fn has(mask: u64, group: usize) -> bool {
        group < MASK_BITS && mask >> group & 1 == 1
    }

    /// Where `group` lies among `total` items. `sizes` is read only if the layout is segmented.
    #[inline]
    pub(crate) fn range(&self, group: usize, total: usize, sizes: &[u32]) -> Range<usize> {
        if self.segmented {
            let start = sizes[..group].iter().map(|&size| size as usize).sum();
            return start..start + sizes[group] as usize;
        }
        if self.groups == 1 {
            return 0..total;
        }
        let share = (total - self.singles()) / self.variable.count_ones().max(1) as usize;
        let before = if group < MASK_BITS { !(u64::MAX << group) } else { u64::MAX };
        let variable_before = (self.variable & before).count_ones() as usize;
        let start = group - variable_before + variable_before * share;
        start..start + if Self::has(self.variable, group) { share } else { 1 }
    }

    /// Checks that `total` items, in groups of these `sizes` if segmented, fit the declaration.
    #[inline]
    pub(crate) fn check(&self, noun: &str, total: usize, sizes: &[u32]) -> Result {
        if self.is_fixed() && total == self.groups || self.is_one_list() {
            return Ok(());
        }
        if self.segmented {
            self.check_sizes(noun, total, sizes)
        } else {
            self.check_total(noun, total)
        }
    }

    fn check_total(&self, noun: &str, total: usize) -> Result {
        let (least, variable) = (self.singles(), self.variable.count_ones() as usize);
        let count = |n: usize| counted(n, noun);
        ensure!(variable > 0, "takes {}, but has {total}", count(least));
        ensure!(total >= least, "takes at least {}, but has {total}", count(least));
        let most = least + variable;
        ensure!(
            self.optional == 0 || total <= most,
            "takes at most {}, but has {total}",
            count(most)
        );
        ensure!(
            (total - least).is_multiple_of(variable),
            "has {}, which its {variable} groups of equal length cannot share",
            count(total)
        );
        Ok(())
    }

    fn check_sizes(&self, noun: &str, total: usize, sizes: &[u32]) -> Result {
        let groups = self.groups;
        ensure!(
            sizes.len() == groups,
            "needs '{noun}SegmentSizes' with {}, but has {}",
            counted(groups, "size"),
            sizes.len()
        );
        let sum: u64 = sizes.iter().map(|&size| u64::from(size)).sum();
        ensure!(
            sum == total as u64,
            "has {}, but '{noun}SegmentSizes' adds up to {sum}",
            counted(total, noun)
        );
        for (group, &size) in sizes.iter().enumerate() {
            let single = !Self::has(self.variable, group);
            ensure!(
                !single || size == 1,
                "takes one value in {noun} group {group}, but has {size}"
            );
            ensure!(
                !Self::has(self.optional, group) || size <= 1,
                "takes at most one value in {noun} group {group}, but has {size}"
            );
        }
        Ok(())
    }
}
