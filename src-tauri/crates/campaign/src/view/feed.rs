//! Updates, as the difference between two views of one audience.
//!
//! Both views are already filtered, so a hidden change gives no update at all.

use foldhash::HashMap;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Entry, LegendView, MonitorObjective, OwedView, SeenObjective, ThreatView, View};

/// Remembers the view that a screen last got.
#[derive(Debug, Clone)]
pub struct Feed<O, T> {
    view: View<O, T>,
    /// The view's table as JSON, kept from its last change so that the next has only one to write.
    fields: Option<Map<String, Value>>,
}

/// A part that did not change is left out.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, bound = "O: TS")]
pub struct Update<O> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub legends: Option<Changes<LegendView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub objectives: Option<Changes<O>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub threats: Option<Changes<ThreatView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub owed: Option<Changes<OwedView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub journal: Option<Changes<Entry>>,
    /// The fields of the view's `table` that changed, each in full.
    #[ts(type = "Record<string, unknown>")]
    pub table: Map<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Changes<I> {
    /// New and changed items.
    pub put: Vec<I>,
    /// Every id in the list, when items came, went or moved.
    pub order: Option<Vec<String>>,
}

/// An item in a view's list.
pub trait Keyed: Clone + PartialEq {
    fn key(&self) -> &str;
}

macro_rules! keyed_by_id {
    ($($item:ty),*) => {$(
        impl Keyed for $item {
            fn key(&self) -> &str {
                &self.id
            }
        }
    )*};
}

keyed_by_id!(
    LegendView,
    MonitorObjective,
    SeenObjective,
    ThreatView,
    OwedView,
    Entry
);

impl<O: Keyed, T: Serialize + PartialEq> Feed<O, T> {
    pub fn new(view: View<O, T>) -> Self {
        Self { view, fields: None }
    }

    pub fn view(&self) -> &View<O, T> {
        &self.view
    }

    /// Moves on to a newer view, and gives what changed, if anything did.
    pub fn advance(&mut self, view: View<O, T>) -> Option<Update<O>> {
        let (old, new) = (std::mem::replace(&mut self.view, view), &self.view);
        let update = Update {
            legends: changes(&old.legends, &new.legends),
            objectives: changes(&old.objectives, &new.objectives),
            threats: changes(&old.threats, &new.threats),
            owed: changes(&old.owed, &new.owed),
            journal: changes(&old.journal, &new.journal),
            table: changed_fields(&old.table, &new.table, &mut self.fields),
        };
        let lists = update.legends.is_some()
            || update.objectives.is_some()
            || update.threats.is_some()
            || update.owed.is_some()
            || update.journal.is_some();
        (lists || !update.table.is_empty()).then_some(update)
    }
}

fn changes<I: Keyed>(old: &[I], new: &[I]) -> Option<Changes<I>> {
    let before: HashMap<&str, &I> = old.iter().map(|item| (item.key(), item)).collect();
    let put: Vec<I> = new
        .iter()
        .filter(|item| before.get(item.key()) != Some(item))
        .cloned()
        .collect();
    let moved = old.iter().map(I::key).ne(new.iter().map(I::key));
    let order = moved.then(|| new.iter().map(|item| item.key().to_owned()).collect());
    (moved || !put.is_empty()).then_some(Changes { put, order })
}

fn changed_fields<T: Serialize + PartialEq>(
    old: &T,
    new: &T,
    kept: &mut Option<Map<String, Value>>,
) -> Map<String, Value> {
    if old == new {
        return Map::new();
    }
    let fields = |table| match serde_json::to_value(table) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a view's table is a struct of plain values"),
    };
    let old = kept.take().unwrap_or_else(|| fields(old));
    let new = kept.insert(fields(new)).iter();
    new.filter(|(field, value)| old.get(*field) != Some(*value))
        .map(|(field, value)| (field.clone(), value.clone()))
        .collect()
}
