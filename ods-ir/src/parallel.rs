//! Sharing a list of independent jobs among threads.

use std::num::NonZero;
use std::thread;

/// Below this many items to a thread, starting it costs more than it saves.
const LEAST_PER_THREAD: usize = 128;

/// Cuts a list into runs, applies `job` to each, and gives the results in the list's order.
pub(crate) fn map_chunks<T: Sync, R: Send>(items: &[T], job: impl Fn(&[T]) -> R + Sync) -> Vec<R> {
    let worthwhile = items.len() / LEAST_PER_THREAD;
    if worthwhile < 2 {
        return vec![job(items)];
    }
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(worthwhile);
    let (job, size) = (&job, items.len().div_ceil(threads));
    let (first, rest) = items.split_at(size);
    thread::scope(|scope| {
        let start = |chunk| (chunk, thread::Builder::new().spawn_scoped(scope, move || job(chunk)));
        let others: Vec<_> = rest.chunks(size).map(start).collect();
        let mut results = vec![job(first)];
        results.extend(others.into_iter().map(|(chunk, started)| match started {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            // A process under a cap on memory or threads still gets its work done.
            Err(_) => job(chunk),
        }));
        results
    })
}
