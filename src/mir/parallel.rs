//! Runs the same job on many items, on several threads where that pays.

use alloc::vec::Vec;

use mclower_emit::Result;

/// The threads that read one file.
pub(super) struct Workers {
    #[cfg(feature = "std")]
    pool: Option<rayon::ThreadPool>,
}

impl Workers {
    /// Up to `threads` workers, or one for each core, for a text of this many bytes.
    #[cfg(feature = "std")]
    pub(super) fn new(threads: usize, bytes: usize) -> Self {
        /// Less than this is read in about the time that a thread takes to start.
        const BYTES_PER_THREAD: usize = 256 << 10;
        let useful = bytes / BYTES_PER_THREAD;
        let threads = match threads {
            0 if useful > 1 => std::thread::available_parallelism().map_or(1, usize::from),
            _ => threads,
        };
        let threads = Some(threads.min(useful)).filter(|&threads| threads > 1);
        Self { pool: threads.and_then(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()) }
    }

    #[cfg(not(feature = "std"))]
    pub(super) fn new(_threads: usize, _bytes: usize) -> Self {
        Self {}
    }

    /// The results of two jobs.
    pub(super) fn join<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        #[cfg(feature = "std")]
        if let Some(pool) = &self.pool {
            return pool.join(first, second);
        }
        (first(), second())
    }

    /// The results of `job` in the order of `items`, or the error of the first that fails. Each run of items shares
    /// one state from `start`.
    pub(super) fn map<Item: Sync, State, Output: Send>(
        &self,
        items: &[Item],
        start: impl Fn() -> State + Sync,
        job: impl Fn(&mut State, &Item) -> Result<Output> + Sync,
    ) -> Result<Vec<Output>> {
        #[cfg(feature = "std")]
        if let Some(pool) = &self.pool {
            use rayon::prelude::*;
            let results: Vec<_> = pool.install(|| items.par_iter().map_init(&start, &job).collect());
            return results.into_iter().collect();
        }
        let mut state = start();
        items.iter().map(|item| job(&mut state, item)).collect()
    }
}
