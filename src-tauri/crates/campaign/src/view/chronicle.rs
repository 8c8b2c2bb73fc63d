//! The whole story for an audience, and the page of one objective, Legend or battle.

use serde::Serialize;
use ts_rs::TS;

use super::{Audience, Entry, LegendView, OwedView, Scope, SeenObjective, SessionView, Sight};
use crate::{Campaign, Error, Result, Target};

/// All that an export is made from.
#[derive(Debug, Clone, PartialEq)]
pub struct Chronicle {
    pub name: String,
    pub audience: Audience,
    pub sessions: Vec<SessionView>,
    /// Oldest first.
    pub entries: Vec<Entry>,
    pub legends: Vec<LegendView>,
    pub objectives: Vec<Standing>,
    pub owed: Vec<OwedView>,
    /// Oldest first.
    pub battles: Vec<super::BattleReport>,
    pub armies: Vec<super::ArmyRecord>,
}

/// Where an objective stands today.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Standing {
    pub objective: SeenObjective,
    /// In the Monitor's edition only.
    pub private_notes: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Page {
    pub target: Target,
    pub title: String,
    /// Oldest first.
    pub entries: Vec<Entry>,
}

impl Campaign {
    pub fn chronicle(&self, audience: &Audience) -> Result<Chronicle> {
        let sight = self.sight(audience)?;
        Ok(Chronicle {
            name: self.name.clone(),
            audience: audience.clone(),
            sessions: sight.sessions().collect(),
            entries: self.whole_journal(sight),
            legends: sight.legends(),
            objectives: sight.standings(),
            owed: sight.owed(),
            battles: sight.battle_reports(),
            armies: sight.army_records(),
        })
    }

    /// Every objective in play or ended, without the journal.
    pub fn standings(&self, audience: &Audience) -> Result<Vec<Standing>> {
        Ok(self.sight(audience)?.standings())
    }

    /// Oldest first.
    pub fn sessions(&self) -> Vec<SessionView> {
        self.monitor_sight().sessions().collect()
    }

    /// A hidden target is refused in the same words as an unknown one.
    pub fn page(&self, audience: &Audience, target: &Target) -> Result<Page> {
        let sight = self.sight(audience)?;
        let title = sight
            .state
            .name_of(target)
            .filter(|_| sight.sees_target(target));
        let title = title.ok_or_else(|| Error::not_found(target.kind(), target.id()))?;
        Ok(Page {
            target: target.clone(),
            title: title.to_string(),
            entries: self.journal_about(sight, target),
        })
    }
}

impl Sight<'_> {
    fn standings(&self) -> Vec<Standing> {
        let in_play = self
            .objectives(Scope::Everything)
            .into_iter()
            .filter(|(_, it)| !it.is_draft());
        let standings = in_play.map(|(id, it)| Standing {
            objective: self.seen_objective(id, it),
            private_notes: Some(it.brief.private_notes.to_string())
                .filter(|notes| self.is_monitor() && !notes.is_empty()),
        });
        standings.collect()
    }
}
