//! The whole story for an audience, and the page of one thing.

use std::collections::HashMap;

use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use super::*;
use crate::{
    Campaign, battles,
    kernel::{Error, Result, Target},
    legends, objectives, owed, pages, past_sessions, prep,
    sight::Sight,
    threats,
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
    /// In the Monitor's edition.
    pub plans: Vec<PlanStanding>,
    pub owed: Vec<OwedView>,
    /// Oldest first.
    pub battles: Vec<BattleReport>,
    pub armies: Vec<ArmyRecord>,
    pub standings: BattleStandings,
    /// Those of objectives and threats, in the Monitor's edition.
    pub private_notes: HashMap<Target, Prose>,
    /// The game session at whose end things stood so, unless they are today's.
    pub stood_after: Option<u32>,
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
            sessions: past_sessions::view::sessions(&self.teller(sight)),
            entries: self.whole_journal(sight),
            pages: pages::view::page_standings(sight),
            legends: legends::view::party(sight.state),
            objectives: objectives::view::standings(sight),
            threats: threats::view::threat_standings(sight),
            plans: prep::view::plan_standings(sight),
            owed: owed::view::owed(sight),
            battles: battles::view::battle_reports(sight),
            armies: standings.campaign.armies.clone(),
            standings,
            private_notes: private_notes(sight),
            stood_after: None,
        })
    }

    /// When each command was played, in order, also those that were undone. A copy that has parted ways
    /// with this campaign has other times.
    pub fn times_played(&self) -> Vec<Timestamp> {
        let records = self.history.done.iter().chain(&self.history.undone);
        let mut times: Vec<_> = records.map(|record| record.time).collect();
        times.extend(&self.history.abandoned);
        times.sort_unstable();
        times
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

fn private_notes(sight: Sight) -> HashMap<Target, Prose> {
    let (objectives, threats) = (&sight.state.objectives, &sight.state.threats.by_id);
    let objectives = objectives
        .iter()
        .map(|(id, it)| (Target::Objective(id.clone()), &it.brief.private_notes));
    let threats = threats
        .iter()
        .map(|(id, it)| (Target::Threat(id.clone()), &it.brief.private_notes));
    let all = objectives.chain(threats).take_while(|_| sight.is_monitor());
    all.filter(|(_, notes)| !notes.is_empty())
        .map(|(target, notes)| (target, Prose::of_text(notes, sight)))
        .collect()
}
