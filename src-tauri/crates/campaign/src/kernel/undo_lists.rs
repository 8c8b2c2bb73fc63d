//! Lists that only grow, and can take back what one command added.

use std::hash::Hash;

use super::{Revert, undo_map::IndexMap};

/// Unlike a list inside an [`super::UndoMap`], adding to one copies nothing that it holds.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct UndoLists<K: Hash + Eq, T> {
    lists: IndexMap<K, Vec<T>>,
    /// Each addition, as its record's sequence and its list's index.
    pushes: Vec<(u32, u32)>,
}

impl<K: Hash + Eq, T> UndoLists<K, T> {
    pub fn push(&mut self, record: u32, key: K, item: T) {
        let list = self.lists.entry(key);
        self.pushes.push((record, list.index() as u32));
        list.or_insert_with(|| Vec::with_capacity(1)).push(item);
    }

    pub fn get(&self, key: &K) -> &[T] {
        self.lists.get(key).map_or(&[], Vec::as_slice)
    }

    /// The lists that the latest record added to.
    pub fn pushed_by(&self, record: u32) -> impl Iterator<Item = (&K, &[T])> {
        let pushes = self
            .pushes
            .iter()
            .rev()
            .take_while(move |(by, _)| *by == record);
        pushes.filter_map(|(_, index)| {
            let (key, list) = self.lists.get_index(*index as usize)?;
            Some((key, list.as_slice()))
        })
    }
}

impl<K: Hash + Eq, T> Revert for UndoLists<K, T> {
    fn revert(&mut self, record: u32) {
        while let Some((_, index)) = self.pushes.pop_if(|(by, _)| *by == record) {
            let list = &mut self.lists[index as usize];
            list.pop();
            if list.is_empty() {
                self.lists.pop();
            }
        }
    }
}

impl<K: Hash + Eq, T> Default for UndoLists<K, T> {
    fn default() -> Self {
        Self {
            lists: IndexMap::default(),
            pushes: Vec::new(),
        }
    }
}
