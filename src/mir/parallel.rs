//! Runs the same job on many items, on several threads where that pays.
//!
//! The calling thread takes its share, and the others live only for one job. A pool would leave the caller idle, and
//! needs one more heap and threads that spin between jobs, which a read of a few milliseconds does not repay.

use alloc::vec::{self, Vec};
use core::iter::Flatten;
use core::sync::atomic::{AtomicUsize, Ordering};

use mclower_emit::Result;

/// Less than this is read in about the time that a thread takes to start.
const BYTES_PER_THREAD: usize = 256 << 10;

/// Enough batches that the threads end together, and few enough that they seldom meet at the counter.
const BATCHES_PER_THREAD: usize = 128;

/// The threads that read one file.
pub(super) struct Workers {
    /// How many there are beside the calling one.
    helpers: usize,
}

impl Workers {
    /// Up to `threads` workers, or one for each core, for a text of this many bytes.
    pub(super) fn new(threads: usize, bytes: usize) -> Self {
        let useful = bytes / BYTES_PER_THREAD;
        let threads = if threads == 0 && useful > 1 { system::cores() } else { threads };
        Self { helpers: threads.min(useful).saturating_sub(1) }
    }

    /// The results of two jobs.
    pub(super) fn join<A, B: Send>(&self, first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
        let (first, mut helped) = system::beside(first, self.helpers.min(1), &second);
        (first, helped.pop().unwrap_or_else(second))
    }

    /// The results of `job` in the order of `items`, or the error of the first that fails. Each thread has one state
    /// from `start`.
    pub(super) fn map<Item: Sync, State, Output: Send>(
        &self,
        items: &[Item],
        start: impl Fn() -> State + Sync,
        job: impl Fn(&mut State, &Item) -> Result<Output> + Sync,
    ) -> Result<Flatten<vec::IntoIter<Vec<Output>>>> {
        let batch_size = items.len().div_ceil((self.helpers + 1) * BATCHES_PER_THREAD).max(1);
        let next = AtomicUsize::new(0);
        let work = || {
            let (mut state, mut done) = (start(), Vec::new());
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                let Some(batch) = items.chunks(batch_size).nth(number) else { return done };
                done.push((number, batch.iter().map(|item| job(&mut state, item)).collect::<Result<Vec<_>>>()));
                // Every batch before a faulty one has been taken, so this thread can stop.
                if matches!(done.last(), Some((_, Err(_)))) {
                    return done;
                }
            }
        };
        let (mut done, helped) = system::beside(work, self.helpers.min(items.len().saturating_sub(1)), &work);
        done.extend(helped.into_iter().flatten());
        done.sort_unstable_by_key(|&(number, _)| number);
        done.into_iter()
            .map(|(_, outputs)| outputs)
            .collect::<Result<Vec<_>>>()
            .map(|batches| batches.into_iter().flatten())
    }
}

#[cfg(feature = "std")]
mod system {
    use alloc::vec::Vec;
    use std::{panic, thread};

    pub(super) fn cores() -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    /// Runs `own` here and `other` on each of `count` new threads, or of as many as the system grants.
    pub(super) fn beside<A, B: Send>(
        own: impl FnOnce() -> A,
        count: usize,
        other: &(impl Fn() -> B + Sync),
    ) -> (A, Vec<B>) {
        thread::scope(|scope| {
            let started =
                Vec::from_iter((0..count).map_while(|_| thread::Builder::new().spawn_scoped(scope, other).ok()));
            let result =
                |thread: thread::ScopedJoinHandle<'_, B>| thread.join().unwrap_or_else(|why| panic::resume_unwind(why));
            (own(), started.into_iter().map(result).collect())
        })
    }
}

#[cfg(not(feature = "std"))]
mod system {
    use alloc::vec::Vec;

    pub(super) fn cores() -> usize {
        1
    }

    pub(super) fn beside<A, B>(own: impl FnOnce() -> A, _count: usize, _other: &impl Fn() -> B) -> (A, Vec<B>) {
        (own(), Vec::new())
    }
}
