//! The time and memory that a command takes.

use std::io::{ErrorKind, read_to_string};
use std::ops::Add;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use wait4::Wait4;

#[derive(Clone, Copy)]
pub enum Clock {
    Elapsed,
    /// User and system time, of all threads and child processes.
    Processor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub elapsed: Duration,
    pub processor: Duration,
    /// The peak resident size of the largest process, in bytes.
    ///
    /// Linux counts the parent's peak as the child's first, so this program holds no large input.
    pub memory: u64,
}

impl Cost {
    pub fn time(self, clock: Clock) -> Duration {
        match clock {
            Clock::Elapsed => self.elapsed,
            Clock::Processor => self.processor,
        }
    }

    fn least(self, other: Self) -> Self {
        Self {
            elapsed: self.elapsed.min(other.elapsed),
            processor: self.processor.min(other.processor),
            memory: self.memory.min(other.memory),
        }
    }
}

/// The cost of one step after another.
impl Add for Cost {
    type Output = Self;

    fn add(self, next: Self) -> Self {
        Self {
            elapsed: self.elapsed + next.elapsed,
            processor: self.processor + next.processor,
            memory: self.memory.max(next.memory),
        }
    }
}

/// The least cost of some attempts: other load on the machine only ever adds to it.
pub fn best_of(attempts: usize, mut attempt: impl FnMut() -> Result<Cost>) -> Result<Cost> {
    (1..attempts).try_fold(attempt()?, |best, _| Ok(best.least(attempt()?)))
}

/// Runs a command that must succeed, and discards its output.
pub fn run(command: &mut Command) -> Result<Cost> {
    run_to(command, Stdio::null(), 0)
}

/// Runs a command that must exit with `status`.
pub fn run_to(command: &mut Command, output: impl Into<Stdio>, status: i32) -> Result<Cost> {
    let program = command.get_program().to_string_lossy().into_owned();
    command.stdin(Stdio::null()).stdout(output).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!("{program} is not installed"),
        _ => anyhow!("cannot start {program}: {error}"),
    })?;
    let messages = read_to_string(child.stderr.take().context("no pipe for messages")?)?;
    let end = child.wait4()?;
    let elapsed = start.elapsed();
    ensure!(end.status.code() == Some(status), "{program} ended with {}\n{messages}", end.status);
    Ok(Cost { elapsed, processor: end.rusage.utime + end.rusage.stime, memory: end.rusage.maxrss })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(milliseconds: u64, memory: u64) -> Cost {
        let time = Duration::from_millis(milliseconds);
        Cost { elapsed: time, processor: time, memory }
    }

    #[test]
    fn steps_add_their_times_and_share_their_memory() {
        assert_eq!(cost(2, 30) + cost(5, 10), cost(7, 30));
    }

    #[test]
    fn the_best_attempt_counts() {
        let mut costs = [cost(3, 9), cost(2, 9), cost(4, 9), cost(1, 9)].into_iter();
        assert_eq!(best_of(3, || costs.next().context("none left")).unwrap(), cost(2, 9));
    }

    #[test]
    fn a_missing_or_failing_program_has_no_cost() {
        let missing = run(&mut Command::new("no-such-peer")).unwrap_err();
        assert_eq!(missing.to_string(), "no-such-peer is not installed");
        let failed = run(Command::new(env!("CARGO")).arg("--no-such-flag")).unwrap_err();
        assert!(failed.to_string().contains("--no-such-flag"), "{failed}");
    }
}
