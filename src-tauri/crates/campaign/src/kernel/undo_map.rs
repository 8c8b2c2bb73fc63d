//! An ordered map that can take back its changes, one command at a time.

use std::{hash::Hash, ops::Deref};

/// Each entry that is told makes a dozen look-ups, which the standard hasher makes slow.
pub(super) type IndexMap<K, T> = indexmap::IndexMap<K, T, foldhash::fast::RandomState>;

/// State that can take back what one record did to it.
pub(crate) trait Revert {
    /// The record must be the latest one applied.
    fn revert(&mut self, record: u32);
}

/// For a subject that keeps no state.
impl Revert for () {
    fn revert(&mut self, _: u32) {}
}

/// Keeping what each change replaced makes an undo cost the same at any length of history.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct UndoMap<K: Hash + Eq, T> {
    items: IndexMap<K, T>,
    /// Each with the sequence of the record that replaced it.
    priors: Vec<(u32, Prior<K, T>)>,
}

#[derive(Debug, Clone, PartialEq)]
enum Prior<K, T> {
    Absent,
    Changed(u32, T),
    Removed(u32, Box<(K, T)>),
}

impl<K: Hash + Eq, T: Clone> UndoMap<K, T> {
    pub fn put(&mut self, record: u32, key: K, item: T) {
        let prior = match self.items.insert_full(key, item) {
            (index, Some(old)) => Prior::Changed(index as u32, old),
            (_, None) => Prior::Absent,
        };
        self.priors.push((record, prior));
    }

    pub fn edit(&mut self, record: u32, key: &K) -> Option<&mut T> {
        let (index, _, item) = self.items.get_full_mut(key)?;
        self.priors
            .push((record, Prior::Changed(index as u32, item.clone())));
        Some(item)
    }

    pub fn remove(&mut self, record: u32, key: &K) -> Option<()> {
        let (index, key, item) = self.items.shift_remove_full(key)?;
        self.priors
            .push((record, Prior::Removed(index as u32, Box::new((key, item)))));
        Some(())
    }

    /// What the latest record changed, each as its key, what it was and what it is.
    pub fn changed_by(&self, record: u32) -> impl Iterator<Item = (&K, &T, &T)> {
        let priors = self
            .priors
            .iter()
            .rev()
            .take_while(move |(by, _)| *by == record);
        priors.filter_map(|(_, prior)| match prior {
            Prior::Changed(index, was) => self
                .items
                .get_index(*index as usize)
                .map(|(key, now)| (key, was, now)),
            _ => None,
        })
    }
}

impl<K: Hash + Eq, T> Revert for UndoMap<K, T> {
    fn revert(&mut self, record: u32) {
        while let Some((_, prior)) = self.priors.pop_if(|(by, _)| *by == record) {
            match prior {
                Prior::Absent => drop(self.items.pop()),
                Prior::Changed(index, item) => self.items[index as usize] = item,
                Prior::Removed(index, removed) => {
                    self.items
                        .shift_insert(index as usize, removed.0, removed.1);
                }
            }
        }
    }
}

impl<K: Hash + Eq, T> Default for UndoMap<K, T> {
    fn default() -> Self {
        Self {
            items: IndexMap::default(),
            priors: Vec::new(),
        }
    }
}

impl<K: Hash + Eq, T> Deref for UndoMap<K, T> {
    type Target = IndexMap<K, T>;

    fn deref(&self) -> &IndexMap<K, T> {
        &self.items
    }
}
