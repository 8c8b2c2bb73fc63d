//! The pictures that an edition shows: inside the book, or as files beside Markdown and in a vault.

use std::{collections::HashSet, fs, path::Path};

use campaign::{
    Error, Id, PictureFile, PictureSize, Pictures, Result, remove_files,
    view::{Audience, Prose},
    write_unsynced,
};
use indexmap::{IndexMap, IndexSet};

use crate::{Journal, appendix::APPENDICES};

/// What each picture is loaded from. One that is not here, such as a damaged one, shows as its caption.
pub(crate) type Sources = IndexMap<Id, String>;

impl Journal {
    /// Without this, every picture is its caption or name.
    pub fn with_pictures(self, pictures: &Pictures) -> Self {
        Self {
            pictures: Some(pictures.clone()),
            ..self
        }
    }

    /// A file is named by its picture's id, since the name that it came with may tell a secret.
    pub(crate) fn picture_files(&self, folder: &str) -> Sources {
        self.sources(|id, pictures| {
            Some(format!(
                "{folder}/{id}.{}",
                self.file(id, pictures)?.extension
            ))
        })
    }

    /// Also removes those of an earlier export that this edition no longer shows.
    pub(crate) fn write_pictures(&self, root: &Path, folder: &str, files: &Sources) -> Result<()> {
        let folder = root.join(folder);
        let wanted: HashSet<_> = files.values().map(|path| root.join(path)).collect();
        let found = fs::read_dir(&folder).into_iter().flatten().flatten();
        remove_files(found.map(|it| it.path()).filter(|old| {
            let stem = old.file_stem().unwrap_or_default().to_string_lossy();
            let is_ours = self.pictures.as_ref().is_some_and(|it| it.holds(&stem));
            is_ours && !wanted.contains(old)
        }))?;
        for (id, path) in files {
            let Some(file) = self.pictures.as_ref().and_then(|it| self.file(id, it)) else {
                continue;
            };
            let path = root.join(path);
            if fs::read(&path).ok().as_ref() != Some(&file.bytes) {
                fs::create_dir_all(&folder)
                    .map_err(|error| Error::disk("write", &folder, &error))?;
                write_unsynced(&path, file.bytes)?;
            }
        }
        Ok(())
    }

    /// The camera's metadata is for the Monitor alone.
    fn file(&self, id: &Id, pictures: &Pictures) -> Option<PictureFile> {
        match self.chronicle.audience {
            Audience::Monitor => pictures.original(id).ok(),
            _ => pictures.copy(id, PictureSize::Large).ok(),
        }
    }

    pub(crate) fn sources(&self, source: impl Fn(&Id, &Pictures) -> Option<String>) -> Sources {
        let shown = self.shown_pictures().into_iter().take(self.most_pictures);
        shown
            .filter_map(|id| Some((id.clone(), source(id, self.pictures.as_ref()?)?)))
            .collect()
    }

    fn shown_pictures(&self) -> IndexSet<&Id> {
        let chronicle = &self.chronicle;
        let mut private: Vec<_> = chronicle
            .private_notes
            .values()
            .flat_map(Prose::pictures)
            .collect();
        private.sort();
        let notes = chronicle.entries.iter().flat_map(|it| &it.note);
        let appended = APPENDICES.into_iter().flat_map(|it| it.pictures(chronicle));
        let portraits = chronicle.legends.iter().flat_map(|it| &it.portrait);
        notes
            .flat_map(Prose::pictures)
            .chain(portraits)
            .chain(appended)
            .chain(private)
            .collect()
    }
}
