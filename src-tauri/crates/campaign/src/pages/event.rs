//! The stored events of pages.

mod text;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
pub(crate) use text::PageText;
use ts_rs::TS;

use crate::{
    kernel::{Access, Id, Text, Visibility},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PageEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[expect(
    clippy::enum_variant_names,
    reason = "all subjects' events are stored under one set of names"
)]
pub(crate) enum Event {
    /// Its text follows, so that it can link to its own page.
    PageAdded {
        page: Id,
        card: Arc<Card>,
        readers: Arc<Readers>,
    },
    PageEdited {
        page: Id,
        card: Arc<Card>,
    },
    PageWritten {
        page: Id,
        #[cfg_attr(test, ts(as = "crate::record::Writing"))]
        text: PageText,
        /// Whether the players who were reading it saw a difference.
        noticed: bool,
    },
    PageAnnotated {
        page: Id,
        #[cfg_attr(test, ts(as = "crate::record::Writing"))]
        private_notes: PageText,
    },
    PageShown {
        page: Id,
        from: Arc<Readers>,
        to: Arc<Readers>,
    },
    /// With what it was, which an undo has to say.
    PageRemoved {
        page: Id,
        name: Text,
        readers: Arc<Readers>,
    },
}

/// What a page is, at a glance.
#[derive(Debug, Clone, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PageCard"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub name: Text,
    pub kind: PageKind,
    pub aliases: Vec<Text>,
    pub picture: Option<Id>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PageReaders"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Readers {
    pub visibility: Visibility,
    /// Those who see it while it is personal.
    pub legends: Vec<Id>,
}

impl Readers {
    pub fn access(&self) -> Access<'_> {
        Access {
            legends: &self.legends,
            ..self.visibility.into()
        }
    }

    /// Whether anyone reads with these who did not with those `before`.
    pub fn are_more_than(&self, before: &Self) -> bool {
        !self.access().gained_over(before.access()).is_empty()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum PageKind {
    Person,
    Place,
    Faction,
    Thing,
    #[default]
    Lore,
}

impl PageKind {
    pub const ALL: [Self; 5] = [
        Self::Person,
        Self::Place,
        Self::Faction,
        Self::Thing,
        Self::Lore,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "Person",
            Self::Place => "Place",
            Self::Faction => "Faction",
            Self::Thing => "Thing",
            Self::Lore => "Lore",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Person => "People",
            Self::Place => "Places",
            Self::Faction => "Factions",
            Self::Thing => "Things",
            Self::Lore => "Lore",
        }
    }
}

impl Event {
    pub fn page(&self) -> &Id {
        let (Self::PageAdded { page, .. }
        | Self::PageEdited { page, .. }
        | Self::PageWritten { page, .. }
        | Self::PageAnnotated { page, .. }
        | Self::PageShown { page, .. }
        | Self::PageRemoved { page, .. }) = self;
        page
    }

    pub fn text_mut(&mut self) -> Option<&mut PageText> {
        match self {
            Self::PageWritten { text, .. } => Some(text),
            Self::PageAnnotated { private_notes, .. } => Some(private_notes),
            _ => None,
        }
    }
}

impl About for Event {
    fn picture(&self) -> Option<&Id> {
        match self {
            Self::PageAdded { card, .. } | Self::PageEdited { card, .. } => card.picture.as_ref(),
            _ => None,
        }
    }
}
