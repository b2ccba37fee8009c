//! Counting steps, and telling how far a run has come.

use ods_ir::Op;

/// How many steps there are between two reports.
const REPORT_INTERVAL: u64 = 1 << 18;

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The ops, and the points of structured ops, that have been run.
    pub steps: u64,
    /// The outermost running op that knows how much it has to do, or else the innermost.
    pub op: Op,
    /// How much of that op is done, from 0 to 1, if that is known.
    pub fraction: Option<f64>,
}

pub(crate) type Report<'r> = dyn FnMut(Progress) + Send + 'r;

pub(crate) struct Meter<'r> {
    steps: u64,
    next_report: u64,
    /// The outermost op whose work is known, with the depth at which it runs and the part done.
    lead: Option<(usize, Op, f64)>,
    report: &'r mut Report<'r>,
}

impl<'r> Meter<'r> {
    pub fn new(report: &'r mut Report<'r>) -> Self {
        Self { steps: 0, next_report: REPORT_INTERVAL, lead: None, report }
    }

    /// Notes that `op` has done a part of its work. It has finished when `done` is `total`.
    #[inline]
    pub fn advance(&mut self, depth: usize, op: Op, done: u64, total: u64) {
        if self.lead.is_none_or(|(leading, ..)| depth <= leading) {
            self.lead = (done < total).then(|| (depth, op, done as f64 / total as f64));
        }
    }

    #[inline]
    pub fn count(&mut self, op: Op, steps: u64) {
        self.steps += steps;
        if self.steps >= self.next_report {
            self.next_report = self.steps + REPORT_INTERVAL;
            let (op, fraction) = self.lead.map_or((op, None), |(_, op, done)| (op, Some(done)));
            (self.report)(Progress { steps: self.steps, op, fraction });
        }
    }
}
