//! The Markdown tables, printed a row at a time.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Error, Result, ensure};

use crate::measure::{Clock, Cost};

const COMPARISON: &[&str] =
    &["Work", "Peer", "Peer's time", "ods's time", "Ratio", "Peer's memory", "ods's memory"];
const GROWTH: &[&str] =
    &["Work", "n", "Time at n", "At 10n", "Growth", "Memory at n", "At 10n", "Growth"];

/// Growth past this, for ten times the input, is marked.
const LINEAR_GROWTH: f64 = 12.0;

/// What to measure.
pub struct Selection {
    pub label_part: String,
    pub with_peers: bool,
    pub clock: Clock,
}

pub struct Report {
    selection: Selection,
    /// The columns of the table being printed.
    columns: &'static [&'static str],
    has_failure: bool,
}

impl Report {
    pub fn new(selection: Selection) -> Self {
        Self { selection, columns: &[], has_failure: false }
    }

    /// A row that sets ods beside a peer. A peer that cannot run is no failure: the row says why.
    pub fn compare(
        &mut self,
        label: &str,
        ours: impl FnOnce() -> Result<Cost>,
        peer_name: &str,
        peer: impl FnOnce() -> Result<Cost>,
    ) {
        let Some(ours) = self.attempt(COMPARISON, label, ours) else { return };
        let clock = self.selection.clock;
        let [peer_time, ratio, peer_memory] = match self.selection.with_peers.then(peer) {
            Some(Ok(peer)) => {
                let ratio = peer.time(clock).div_duration_f64(ours.time(clock));
                [time(peer.time(clock)), format!("{ratio:.1}x"), memory(peer.memory)]
            }
            Some(Err(error)) => [format!("not run: {}", summary(&error)), "".into(), "".into()],
            None => ["not run".into(), "".into(), "".into()],
        };
        let (our_time, our_memory) = (time(ours.time(clock)), memory(ours.memory));
        let cells = [label, peer_name, &peer_time, &our_time, &ratio, &peer_memory, &our_memory];
        self.print(COMPARISON, &cells);
    }

    /// A row that sets the cost at size `n` beside the cost at ten times that.
    pub fn grow(&mut self, label: &str, n: usize, mut cost: impl FnMut(usize) -> Result<Cost>) {
        let both = || Ok([cost(n)?, cost(10 * n)?]);
        let Some(costs) = self.attempt(GROWTH, label, both) else { return };
        let times = costs.map(|cost| cost.time(self.selection.clock));
        let sizes = costs.map(|cost| cost.memory);
        let cells = [
            label,
            &n.to_string(),
            &time(times[0]),
            &time(times[1]),
            &growth(times[1].div_duration_f64(times[0])),
            &memory(sizes[0]),
            &memory(sizes[1]),
            &growth(sizes[1] as f64 / sizes[0] as f64),
        ];
        self.print(GROWTH, &cells);
    }

    pub fn finish(self) -> Result<ExitCode> {
        ensure!(!self.columns.is_empty(), "no row's label has '{}'", self.selection.label_part);
        Ok(if self.has_failure { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    /// Measures ods for a row if the row is selected. On failure it prints the row.
    fn attempt<T>(
        &mut self,
        columns: &'static [&'static str],
        label: &str,
        measure: impl FnOnce() -> Result<T>,
    ) -> Option<T> {
        let outcome = label.contains(&self.selection.label_part).then(measure)?;
        if let Err(error) = &outcome {
            self.has_failure = true;
            self.print(columns, &[label, &format!("failed: {}", summary(error))]);
        }
        outcome.ok()
    }

    fn print(&mut self, columns: &'static [&'static str], cells: &[&str]) {
        if self.columns != columns {
            self.columns = columns;
            println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
        }
        println!("| {} |", cells.join(" | "));
    }
}

/// The first line of an error. The rest goes to standard error.
fn summary(error: &Error) -> String {
    let text = format!("{error:#}");
    let Some((first, rest)) = text.split_once('\n') else { return text };
    eprint!("{rest}");
    first.into()
}

fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.1 => format!("{:.1} ms", seconds * 1e3),
        seconds if seconds < 1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

fn memory(bytes: u64) -> String {
    format!("{:.0} MB", bytes as f64 / 1e6)
}

fn growth(factor: f64) -> String {
    let mark = if factor > LINEAR_GROWTH { "**" } else { "" };
    format!("{mark}{factor:.1}x{mark}")
}
