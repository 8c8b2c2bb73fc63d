//! Battles in words.

use battles::Side;

use super::{Battles, Event, Fact, Wargame, event::BattleVerdict, facts::News};
use crate::{
    journal::{EntryKind, Label, Said, Words},
    state::State,
};

impl Words for Battles {
    fn say(Fact { battle, news }: &Fact) -> Said {
        let said = match &**news {
            News::Begun {
                armies,
                mission,
                game,
                legends_side,
                stakes,
            } => {
                let legends =
                    legends_side.map(|side| format!(" The Legends side with {}.", armies[side]));
                let (a, b, legends) = (&armies.a, &armies.b, legends.unwrap_or_default());
                let mut text =
                    sentence![format!("{a} against {b}, in {mission} ({game}).{legends}")];
                for (index, stake) in stakes.iter().enumerate() {
                    text.extend(sentence![
                        if index == 0 { " At stake: " } else { "; " },
                        stake
                    ]);
                }
                text.extend((!stakes.is_empty()).then(|| ".".into()));
                Said::new(EntryKind::Battle, text)
            }
            News::Decided {
                armies,
                winner,
                vp,
                verdict,
                decided_by,
            } => {
                let first = winner.unwrap_or(Side::A);
                let figures = vp
                    .map(|vp| (vp[first], vp[first.other()]))
                    // The stored sentence may give the figures itself.
                    .filter(|(more, less)| !decided_by.contains(&format!("VP ({more} to {less})")))
                    .map(|(more, less)| format!(", {more} VP to {less}"))
                    .unwrap_or_default();
                let result = winner.map_or(" is drawn".to_owned(), |side| {
                    format!(" goes to {}", armies[side])
                });
                let verdict = verdict
                    .map(|it| format!(": a {} for the Legends", it.name()))
                    .unwrap_or_default();
                let went = format!("{result}{figures}{verdict}. {decided_by}.");
                Said::new(EntryKind::BattleResult, sentence![battle, went])
            }
            News::CalledOff => Said::new(EntryKind::Battle, sentence![battle, " is called off."]),
        };
        Said {
            about: battle.link.iter().cloned().collect(),
            ..said
        }
    }

    fn label(_: &State, Event::Wargame(event): &Event) -> Label {
        Label::closing(match &**event {
            Wargame::PackLoaded(pack) => format!("loading the missions of {}", pack.game),
            Wargame::PackRemoved { .. } => "removing a mission pack".into(),
            Wargame::PresetSaved(preset) => format!("the preset “{}”", preset.name),
            Wargame::PresetRemoved { .. } => "removing a preset".into(),
            Wargame::PoolReset { .. } => "resetting the pool".into(),
            Wargame::Planned { plan, .. } => format!("the set-up of “{}”", plan.title),
            Wargame::Begun { .. } => "the start of the battle".into(),
            Wargame::CalledOff { .. } => "calling off the battle".into(),
            Wargame::RoundSet { round, .. } => format!("moving to round {round}"),
            Wargame::Logged { .. } => "the battle entry".into(),
            Wargame::Struck { .. } => "removing a battle entry".into(),
            Wargame::EndSet { facts: None, .. } | Wargame::TotalsSet { totals: None, .. } => {
                "resuming the battle".into()
            }
            Wargame::EndSet {
                facts: Some(facts), ..
            } if facts.is_empty() => "ending the battle".into(),
            Wargame::EndSet { .. } => "the change to the battle's end".into(),
            Wargame::TotalsSet { .. } => "the battle's totals".into(),
            Wargame::Applied { .. } => "the battle's result".into(),
        })
    }

    fn search_words(state: &State, Event::Wargame(event): &Event, found: &mut impl FnMut(&[&str])) {
        let (Wargame::Begun { battle: id } | Wargame::Applied { battle: id, .. }) = &**event else {
            return;
        };
        let (Some(battle), Some(scene)) = (state.battles.by_id.get(id), state.story.scenes.get(id))
        else {
            return;
        };
        let (plan, armies) = (&battle.plan, &battle.plan.armies);
        found(&[
            "battle",
            &scene.title,
            &plan.game,
            &plan.mission_name,
            &armies.a,
            &armies.b,
        ]);
        if let Wargame::Applied { result, .. } = &**event {
            found(result.account.verdict.map(BattleVerdict::name).as_slice());
        }
    }
}
