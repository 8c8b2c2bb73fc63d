//! Battles in words: for the journal, and for naming what an undo takes back.

use super::{BattleVerdict, Wargame};
use crate::{
    Id, Target,
    id::Place,
    state::State,
    view::{Entry, EntryKind, Sight, Span},
};

impl Sight<'_> {
    pub(crate) fn battle_entry(&self, place: Place, event: &Wargame) -> Option<Entry> {
        let (Wargame::Begun { battle: id }
        | Wargame::Applied { battle: id, .. }
        | Wargame::CalledOff { battle: id }) = event
        else {
            return None;
        };
        let target = Target::Battle(id.clone());
        let title = self.battle_title(id)?;
        let entry = match event {
            Wargame::Begun { .. } => self.opening(id, place)?,
            Wargame::Applied { .. } => self.outcome(id, title)?,
            _ => Entry::saying(EntryKind::Battle, vec![title, " is called off.".into()]),
        };
        Some(Entry {
            about: vec![target],
            ..entry
        })
    }

    /// How each battle went whose result was applied in a game session.
    pub(crate) fn battles_of(&self, session: u32) -> Vec<Vec<Span>> {
        let told = self.state.wargames.battles.iter().filter_map(|(id, it)| {
            (self.state.session_at(it.settled?) == Some(session)).then_some(())?;
            let went = match it.result.as_ref()?.account.score.winner?.side() {
                Some(side) => format!(" went to {}", it.plan.armies[side]),
                None => " was drawn".to_owned(),
            };
            Some(vec![self.battle_title(id)?, went.into()])
        });
        told.collect()
    }

    fn battle_title(&self, id: &Id) -> Option<Span> {
        let target = Some(Target::Battle(id.clone())).filter(|it| self.sees_target(it))?;
        Some(Span {
            text: self.state.name_of(&target)?.to_string(),
            link: Some(target),
        })
    }

    fn opening(&self, id: &Id, place: Place) -> Option<Entry> {
        let battle = self.state.wargames.battles.get(id)?;
        let plan = &battle.plan;
        let legends = plan
            .legends_side
            .map(|side| format!(" The Legends side with {}.", plan.armies[side]));
        let (a, b, legends) = (&plan.armies.a, &plan.armies.b, legends.unwrap_or_default());
        let mut text = vec![
            format!(
                "{a} against {b}, in {} ({}).{legends}",
                plan.mission_name, plan.game
            )
            .into(),
        ];
        let stakes = self
            .battle_stakes(battle)
            .into_iter()
            .filter(|it| plan.stakes.contains(&it.objective));
        for (index, stake) in stakes.enumerate() {
            text.push(if index == 0 { " At stake: " } else { "; " }.into());
            text.push(Span {
                text: self
                    .objective(&stake.objective)?
                    .0
                    .title_at(place)
                    .to_string(),
                link: Some(Target::Objective(stake.objective)),
            });
        }
        if text.len() > 1 {
            text.push(".".into());
        }
        Some(Entry::saying(EntryKind::Battle, text))
    }

    fn outcome(&self, id: &Id, title: Span) -> Option<Entry> {
        let battle = self.state.wargames.battles.get(id)?;
        let (account, armies) = (&battle.result.as_ref()?.account, &battle.plan.armies);
        let winner = account.score.winner?.side();
        let first = winner.unwrap_or(battles::Side::A);
        let vp = account.score.vp;
        let (more, less) = (vp[first], vp[first.other()]);
        let figures = if account.has_vp
            && !account
                .score
                .decided_by
                .contains(&format!("VP ({more} to {less})"))
        {
            format!(", {more} VP to {less}")
        } else {
            String::new()
        };
        let result = winner.map_or(" is drawn".to_owned(), |side| {
            format!(" goes to {}", armies[side])
        });
        let verdict = account
            .verdict
            .map(|it| format!(": a {} for the Legends", it.name()))
            .unwrap_or_default();
        let text = format!("{result}{figures}{verdict}. {}.", account.score.decided_by);
        Some(Entry::saying(
            EntryKind::BattleResult,
            vec![title, text.into()],
        ))
    }
}

impl Wargame {
    /// The names by which search finds a battle's entries.
    pub fn search_words<'a>(&self, state: &'a State) -> Vec<&'a str> {
        let (Self::Begun { battle: id } | Self::Applied { battle: id, .. }) = self else {
            return Vec::new();
        };
        let (Some(battle), Some(scene)) = (state.wargames.battles.get(id), state.scenes.get(id))
        else {
            return Vec::new();
        };
        let plan = &battle.plan;
        let mut words = vec![
            "battle",
            &scene.title,
            &plan.game,
            &plan.mission_name,
            &plan.armies.a,
            &plan.armies.b,
        ];
        if let Self::Applied { result, .. } = self {
            words.extend(result.account.verdict.map(BattleVerdict::name));
        }
        words
    }

    /// Completes "Undo …".
    pub fn label(&self) -> String {
        match self {
            Self::PackLoaded(pack) => format!("loading the missions of {}", pack.game),
            Self::PackRemoved { .. } => "removing a mission pack".into(),
            Self::PresetSaved(preset) => format!("the preset “{}”", preset.name),
            Self::PresetRemoved { .. } => "removing a preset".into(),
            Self::PoolReset { .. } => "resetting the pool".into(),
            Self::Planned { plan, .. } => format!("the set-up of “{}”", plan.title),
            Self::Begun { .. } => "the start of the battle".into(),
            Self::CalledOff { .. } => "calling off the battle".into(),
            Self::RoundSet { round, .. } => format!("moving to round {round}"),
            Self::Logged { .. } => "the battle entry".into(),
            Self::Struck { .. } => "removing a battle entry".into(),
            Self::EndSet { facts: None, .. } | Self::TotalsSet { totals: None, .. } => {
                "resuming the battle".into()
            }
            Self::EndSet {
                facts: Some(facts), ..
            } if facts.is_empty() => "ending the battle".into(),
            Self::EndSet { .. } => "the change to the battle's end".into(),
            Self::TotalsSet { .. } => "the battle's totals".into(),
            Self::Applied { .. } => "the battle's result".into(),
        }
    }
}
