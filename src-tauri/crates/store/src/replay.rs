//! Reading records back, through the code that gives them their meaning.

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, mpsc},
    thread,
};

use crate::{
    Error, Head, Kind, LongText, Result,
    long_texts::Cut,
    records::{self, Records},
};

/// Records that one thread reads and parses at a time.
const BATCH: u32 = 256;
/// Applying is done in order on one thread, which more readers than this would only wait for.
const READERS: usize = 4;

/// The format of stores and backups that this release writes.
pub const FORMAT: u32 = 2;

/// The state that records add up to. The store calls a campaign whole only if it replays.
pub trait Replay: Default {
    type Record: Send;

    fn read(json: &[u8]) -> Result<Self::Record> {
        Self::read_outline(json, Vec::new())
    }

    /// The values in a record that are long and seldom needed at once, in order. They are stored apart.
    fn long_texts(json: &[u8]) -> Vec<Range<usize>>;

    /// Reads a record that has `null` in the place of each of these.
    fn read_outline(json: &[u8], texts: Vec<LongText>) -> Result<Self::Record>;

    /// Refuses a record that does not follow from those before it.
    fn apply(&mut self, record: Self::Record) -> Result<()>;

    /// Of the last record applied.
    fn head(&self) -> Head;

    /// A number that lists show beside the date, to tell how far play had come.
    fn session(&self) -> Option<u32>;
}

pub fn check_format(version: u32) -> Result<()> {
    if version <= FORMAT {
        return Ok(());
    }
    let message = format!(
        "This was saved by a newer Throughline (format {version}; this one reads up to {FORMAT}). \
         Update the app to open it. Nothing was changed."
    );
    Err(Error::new(Kind::NewerVersion, message))
}

/// Gives the file of long texts, which may still be on its way.
type Texts<'a> = &'a (dyn Fn() -> Result<Arc<Vec<u8>>> + Sync);

/// Leaves in `state` all that could be read, even when it fails.
pub(crate) fn replay<R: Replay>(records: &Records, texts: Texts, state: &mut R) -> Result<()> {
    let attempt = || {
        apply_in_batches(records, texts, state)?;
        let next = state.head().sequence + 1;
        match records.stored(next..=u32::MAX).next().transpose()? {
            Some(_) => Err(Error::damaged(format!("record {next} is missing"))),
            None => Ok(()),
        }
    };
    // sled panics on some damage.
    catch_unwind(AssertUnwindSafe(attempt)).unwrap_or_else(|_| Err(records::unreadable()))
}

/// Each reader takes every so-manyth batch, and they are applied in turn until one comes short.
fn apply_in_batches<R: Replay>(records: &Records, texts: Texts, state: &mut R) -> Result<()> {
    let read = |stored: &[u8]| match Cut::of(stored)? {
        Some(cut) => R::read_outline(&cut.outline(), cut.texts(&texts()?)?),
        None => R::read(stored),
    };
    let readers = thread::available_parallelism().map_or(1, |it| it.get().min(READERS));
    thread::scope(|scope| {
        let start = |reader: usize| {
            let (sender, batches) = mpsc::sync_channel(2);
            scope.spawn(move || {
                for batch in (reader as u32..).step_by(readers) {
                    let mut parsed = Vec::with_capacity(BATCH as usize);
                    let stored = records.stored(batch * BATCH + 1..=(batch + 1) * BATCH);
                    parsed.extend(stored.map(|it| read(&it?)));
                    let is_last = parsed.len() < BATCH as usize;
                    if sender.send(parsed).is_err() || is_last {
                        break;
                    }
                }
            });
            batches
        };
        let readers: Vec<_> = (0..readers).map(start).collect();
        for reader in readers.iter().cycle() {
            let batch = reader.recv().map_err(|_| records::unreadable())?;
            let is_last = batch.len() < BATCH as usize;
            batch
                .into_iter()
                .try_for_each(|record| state.apply(record?))?;
            if is_last {
                break;
            }
        }
        Ok(())
    })
}
