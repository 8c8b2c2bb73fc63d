//! Timing, for the benchmarks.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

/// Sorted. Dropping a result is not timed.
pub fn time<T>(samples: usize, mut work: impl FnMut() -> T) -> Vec<Duration> {
    let mut times: Vec<_> = (0..samples)
        .map(|_| {
            let start = Instant::now();
            let _result = black_box(work());
            start.elapsed()
        })
        .collect();
    times.sort();
    times
}
