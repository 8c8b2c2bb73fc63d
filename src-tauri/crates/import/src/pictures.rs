//! The pictures that notes use, and storing them.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use campaign::{Code, Id, Picture, Pictures, Result, limits};
use prose::Document;

use crate::{Folder, Progress, Skipped, index::Index, note::Note};

/// Each may hold a whole decoded picture in memory.
const MOST_WORKERS: usize = 3;

/// Each picture is given by its place among the folder's.
#[derive(Default)]
pub(crate) struct Used {
    /// With the name that was typed.
    pub in_text: Vec<(String, usize)>,
    pub portrait: Option<usize>,
    /// Names that no file in the folder has.
    pub missing: Vec<String>,
}

impl Used {
    pub fn by(note: &Note, files: &Index) -> Self {
        let mut used = Self::default();
        let texts = [&note.text, &note.private_notes].into_iter();
        for document in texts
            .filter(|it| it.contains("!["))
            .map(|it| Document::of(it))
        {
            for name in document.pictures().into_iter().map(|it| &it.name) {
                match files.find(name, &note.path) {
                    Some(file) if name.chars().count() <= limits::TITLE => {
                        used.in_text.push((name.clone(), file))
                    }
                    _ => used.missing.push(name.clone()),
                }
            }
        }
        used.portrait = note.portraits.iter().find_map(|typed| {
            let embedded = Document::of(typed)
                .pictures()
                .first()
                .map(|it| it.name.clone());
            let bare = typed
                .trim_matches(['!', '[', ']'])
                .split('|')
                .next()
                .unwrap_or_default();
            files.find(embedded.as_deref().unwrap_or(bare), &note.path)
        });
        used
    }

    pub fn files(&self) -> impl Iterator<Item = usize> {
        self.in_text
            .iter()
            .map(|(_, file)| *file)
            .chain(self.portrait)
    }
}

/// Stores an import's pictures, and takes the new ones out again unless they are kept.
pub(crate) struct Arriving<'a> {
    store: &'a Pictures,
    were_there: Vec<String>,
    new: Mutex<Vec<String>>,
}

impl<'a> Arriving<'a> {
    pub fn at(store: &'a Pictures) -> Self {
        Self {
            store,
            were_there: store.ids(),
            new: Mutex::default(),
        }
    }

    pub fn keep(self) {
        self.take_new();
    }

    fn add(&self, path: &Path) -> Result<Picture> {
        let picture = self.store.add_file(path)?;
        if self.were_there.binary_search(&picture.id).is_err() {
            let mut new = self.new.lock().unwrap_or_else(PoisonError::into_inner);
            new.push(picture.id.clone());
        }
        Ok(picture)
    }

    fn take_new(&self) -> Vec<String> {
        std::mem::take(&mut self.new.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Arriving<'_> {
    fn drop(&mut self) {
        self.take_new().iter().for_each(|id| self.store.discard(id));
    }
}

impl Folder {
    /// Gives the id of each that is stored. A bad picture is `skipped`, but a full disk stops all.
    pub(crate) fn store_pictures(
        &self,
        wanted: &BTreeSet<usize>,
        arriving: &Arriving,
        skipped: &mut Vec<Skipped>,
        progress: Progress,
    ) -> Result<HashMap<usize, Id>> {
        let (wanted, next) = (Vec::from_iter(wanted), AtomicUsize::new(0));
        let store_some = || -> Result<Vec<_>> {
            let mut done = Vec::new();
            loop {
                let turn = next.fetch_add(1, Ordering::Relaxed);
                let Some(&&file) = wanted.get(turn) else {
                    return Ok(done);
                };
                // Storing the notes is the last step.
                progress(turn, wanted.len() + 1)?;
                let path = &self.pictures[file].1;
                match arriving.add(path) {
                    Err(error)
                        if error.code == Code::Storage && std::fs::File::open(path).is_ok() =>
                    {
                        return Err(error);
                    }
                    stored => done.push((file, stored)),
                }
            }
        };
        let work = || store_some().inspect_err(|_| next.store(wanted.len(), Ordering::Relaxed));
        let workers = thread::available_parallelism().map_or(1, |it| it.get().min(MOST_WORKERS));
        let done: Result<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            let joined = workers.into_iter().map(|it| it.join());
            joined
                .map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        let mut ids = HashMap::new();
        for (file, stored) in done?.into_iter().flatten() {
            match stored {
                Ok(picture) => drop(ids.insert(file, picture.id.as_str().into())),
                Err(error) => skipped.push(Skipped::new(&self.pictures[file].0, error.message)),
            }
        }
        Ok(ids)
    }
}
