//! What a campaign holds already, as far as an import needs to know.

use jiff::civil::Date;

use crate::{
    Campaign,
    kernel::{Id, Target},
    past_sessions::{SessionKey, in_order},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Holdings {
    pub campaign: String,
    /// The latest first.
    pub imported: Vec<HeldNote>,
    pub things: Vec<HeldThing>,
    pub sessions: Vec<HeldSession>,
}

/// A note that an import has brought in.
#[derive(Debug, Clone, PartialEq)]
pub struct HeldNote {
    pub folder: String,
    pub path: String,
    pub digest: String,
    /// The page that it became, unless that has been removed.
    pub page: Option<Id>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct HeldThing {
    pub target: Target,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct HeldSession {
    pub number: u32,
    /// The day that it was played here. A past one has none.
    pub played: Option<Date>,
    /// The one that it was given.
    pub date: Option<Date>,
}

impl Campaign {
    pub fn holdings(&self) -> Holdings {
        let state = &self.history.state;
        let sources = state.imports.values().rev().flat_map(|it| it.iter());
        let imported = sources.map(|it| HeldNote {
            folder: it.folder.to_string(),
            path: it.path.to_string(),
            digest: it.digest.to_string(),
            page: it.page.clone().filter(|id| state.pages.contains_key(id)),
        });
        let things = state.things().map(|it| HeldThing {
            name: it.name.to_string(),
            target: it.target,
        });
        let sessions = in_order(state, &self.history.done).into_iter();
        let sessions = sessions.map(|it| HeldSession {
            number: it.dating.number,
            date: it.dating.date,
            played: matches!(it.key, SessionKey::Played(_)).then_some(it.day),
        });
        Holdings {
            campaign: self.name.to_string(),
            imported: imported.collect(),
            things: things.collect(),
            sessions: sessions.collect(),
        }
    }
}
