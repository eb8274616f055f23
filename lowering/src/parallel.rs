//! Runs the same job on many items, on several threads where that pays.
//!
//! The calling thread takes its share, and the others live only for one job. A pool would leave the caller idle, and
//! needs one more heap and threads that spin between jobs, which a job of a few milliseconds does not repay.

use alloc::vec::{self, Vec};
use core::iter::Flatten;
use core::sync::atomic::{AtomicUsize, Ordering};

use mclower_emit::Result;

/// Enough batches that the threads end together, and few enough that they seldom meet at the counter.
const BATCHES_PER_THREAD: usize = 128;

/// How many items past its reader's a helper starts, so that it is done when the reader comes.
const LEAD: usize = 4;

/// The threads for one task. By default that is the calling one alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Workers {
    /// How many there are beside the calling one.
    helpers: usize,
}

impl Workers {
    /// Up to `threads` workers, or one for each core, and no more than are `useful`.
    pub fn new(threads: usize, useful: usize) -> Self {
        let threads = if threads == 0 && useful > 1 { system::cores() } else { threads };
        Self { helpers: threads.min(useful).saturating_sub(1) }
    }

    pub(crate) fn has_helpers(&self) -> bool {
        self.helpers > 0
    }

    /// The results of two jobs.
    pub fn join<A, B: Send>(&self, first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
        let (first, mut helped) = system::beside(first, self.helpers.min(1), &second);
        (first, helped.pop().unwrap_or_else(second))
    }

    /// The results of `job` in the order of `items`, or the error of the first that fails. Each thread has one state
    /// from `start`.
    pub fn map<Item: Sync, State, Output: Send>(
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

    /// Runs `read`, which goes through `items` in order, while the helpers run `job` on those that it has not reached.
    pub(crate) fn ahead<Item: Sync, Output: Send + Sync, Read>(
        &self,
        items: &[Item],
        job: impl Fn(&Item) -> Option<Output> + Sync,
        read: impl FnOnce(&Ahead<Output>) -> Read,
    ) -> Read {
        let ahead = Ahead { outputs: items.iter().map(|_| system::Once::new()).collect(), next: AtomicUsize::new(0) };
        let work = || {
            while let index = ahead.next.fetch_add(1, Ordering::Relaxed)
                && let Some((item, slot)) = items.get(index).zip(ahead.outputs.get(index))
            {
                _ = job(item).map(|output| slot.set(output));
            }
        };
        let read_and_stop = || (read(&ahead), ahead.reach(items.len())).0;
        system::beside(read_and_stop, self.helpers, &work).0
    }
}

/// What helpers have made for a reader, who never waits for them.
#[derive(Default)]
pub(crate) struct Ahead<Output> {
    outputs: Vec<system::Once<Output>>,
    /// The first item that is left to the helpers.
    next: AtomicUsize,
}

impl<Output> Ahead<Output> {
    /// Says that the reader has come to an item, and gives its output if that is ready.
    #[inline]
    pub(crate) fn reach(&self, index: usize) -> Option<&Output> {
        self.outputs.get(index).and_then(system::Once::get).or_else(|| {
            self.next.fetch_max(index + LEAD, Ordering::Relaxed);
            None
        })
    }
}

#[cfg(feature = "std")]
mod system {
    use alloc::vec::Vec;
    pub(super) use std::sync::OnceLock as Once;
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
    pub(super) use core::cell::OnceCell as Once;

    pub(super) fn cores() -> usize {
        1
    }

    pub(super) fn beside<A, B>(own: impl FnOnce() -> A, _count: usize, _other: &impl Fn() -> B) -> (A, Vec<B>) {
        (own(), Vec::new())
    }
}
