//! Shows how far a long run has got.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ods_eval::Progress;
use ods_ir::Context;

/// How long a run is silent at first, and then between two reports.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

/// Goes to the start of the line and clears it.
const CLEAR_LINE: &str = "\r\x1b[K";

/// One line of a terminal, which is cleared at the end. A terminal that fails is not worth an error.
pub(crate) struct ProgressLine {
    updated: Instant,
    is_shown: bool,
}

impl ProgressLine {
    pub(crate) fn new() -> Self {
        Self { updated: Instant::now(), is_shown: false }
    }

    pub(crate) fn update(&mut self, ctx: &Context, Progress { steps, op, fraction }: Progress) {
        if self.updated.elapsed() < PROGRESS_INTERVAL {
            return;
        }
        (self.updated, self.is_shown) = (Instant::now(), true);
        let line = op.location(ctx).position(ctx).map(|at| format!(" on line {}", at.line));
        let percent = fraction.map(|fraction| format!(", {:.0}% done", fraction * 100.0));
        let [line, percent] = [line, percent].map(Option::unwrap_or_default);
        let (millions, name) = (steps / 1_000_000, op.name(ctx));
        _ = write!(io::stderr(), "{CLEAR_LINE}{millions} million steps; '{name}'{line}{percent}");
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_shown {
            _ = io::stderr().write_all(CLEAR_LINE.as_bytes());
        }
    }
}
