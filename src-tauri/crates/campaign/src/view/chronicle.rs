//! The whole story for an audience, and the page of one thing.

use serde::Serialize;
use ts_rs::TS;

use super::*;
use crate::{
    Campaign, battles,
    kernel::{Error, Result, Target},
    legends, objectives, owed, pages, threats,
};

/// All that an export is made from.
#[derive(Debug, Clone, PartialEq)]
pub struct Chronicle {
    pub name: String,
    pub audience: Audience,
    pub sessions: Vec<SessionView>,
    /// Oldest first.
    pub entries: Vec<Entry>,
    /// By name.
    pub pages: Vec<PageStanding>,
    pub legends: Vec<LegendView>,
    pub objectives: Vec<Standing>,
    pub threats: Vec<ThreatView>,
    pub owed: Vec<OwedView>,
    /// Oldest first.
    pub battles: Vec<BattleReport>,
    pub armies: Vec<ArmyRecord>,
    pub standings: BattleStandings,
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
        let standings = battles::view::battle_standings(sight, &self.history.done);
        Ok(Chronicle {
            name: self.name.clone(),
            audience: audience.clone(),
            sessions: self.sessions(),
            entries: self.whole_journal(sight),
            pages: pages::view::page_standings(sight),
            legends: legends::view::party(sight.state),
            objectives: objectives::view::standings(sight),
            threats: threats::view::threat_standings(sight),
            owed: owed::view::owed(sight),
            battles: battles::view::battle_reports(sight),
            armies: standings.campaign.armies.clone(),
            standings,
        })
    }

    /// A hidden target is refused in the same words as an unknown one.
    pub fn page(&self, audience: &Audience, target: &Target) -> Result<Page> {
        let sight = self.sight(audience)?;
        let thing = sight
            .thing(target)
            .ok_or_else(|| Error::not_found(target.kind(), target.id()))?;
        Ok(Page {
            target: target.clone(),
            title: thing.name.to_string(),
            entries: self.journal_about(sight, target),
        })
    }
}
