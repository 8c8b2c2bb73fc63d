//! An objective in play.

use std::sync::Arc;

use rules::{Difficulty, Status, Trait};

use crate::{Countdown, Ending, Id, event::Brief, id::Place, words::Text};

/// Cheap to clone, since undo keeps a copy from before every tick.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Objective {
    pub brief: Arc<Brief>,
    pub past: Arc<Past>,
    pub progress: u8,
    pub status: Status,
    /// `None` while it is a draft.
    pub begun: Option<Place>,
    pub ended: Option<(Place, Ending)>,
    /// The open choice follows a Fumble, whose Stability loss is already owed.
    pub fumbled: bool,
    /// A Crit (`true`) or a Fumble (`false`) whose twist is still untold.
    pub twist: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Past {
    /// Each title that it has had, with the place where that title gave way.
    pub titles: Vec<(Place, Text)>,
    /// Legends who contributed without being its own.
    pub helpers: Vec<Id>,
    /// Legends whom the Monitor took off the list of contributors.
    pub passed_over: Vec<Id>,
    pub rewarded: Vec<Id>,
}

impl Objective {
    pub fn new(brief: Arc<Brief>, begun: Option<Place>) -> Self {
        Self {
            brief,
            past: Arc::default(),
            progress: 0,
            status: Status::Active,
            begun,
            ended: None,
            fumbled: false,
            twist: None,
        }
    }

    pub fn is_draft(&self) -> bool {
        self.begun.is_none()
    }

    /// In play and not ended.
    pub fn is_open(&self) -> bool {
        !self.is_draft() && self.status.is_open()
    }

    pub fn is_active(&self) -> bool {
        !self.is_draft() && self.status == Status::Active
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.brief.traits.contains(&wanted)
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.brief.deadline.as_ref()?.countdown
    }

    /// Where Double Down would lead, while it is on offer.
    pub fn double_down(&self) -> Option<Difficulty> {
        self.brief
            .difficulty
            .harder()
            .filter(|_| self.status == Status::Deciding)
    }

    pub fn contributors(&self) -> Vec<Id> {
        let own = &self.brief.legends;
        let helpers = self.past.helpers.iter().filter(|id| !own.contains(id));
        own.iter()
            .chain(helpers)
            .filter(|id| !self.past.passed_over.contains(id))
            .cloned()
            .collect()
    }

    /// The title that it bore just before this place in the log.
    pub fn title_at(&self, place: Place) -> &Text {
        let former = self.past.titles.iter().find(|(until, _)| place <= *until);
        former.map_or(&self.brief.title, |(_, title)| title)
    }
}
