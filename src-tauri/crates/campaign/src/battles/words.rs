//! Battles in words.

use battles::Side;

use super::{Battles, Event, Fact, Wargame, event::BattleVerdict, facts::News, view::Ranking};
use crate::{
    journal::{EntryKind, Label, Said, Words},
    kernel::Target,
    state::State,
};

impl Words for Battles {
    fn say(
        Fact {
            battle,
            engagement,
            news,
        }: &Fact,
    ) -> Said {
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
                let (pairing, rest) = (
                    format!("{a} against {b}"),
                    format!(", in {mission} ({game}).{legends}"),
                );
                // A table has no heading of its own to name it.
                let mut text = match engagement {
                    None => sentence![format!("{pairing}{rest}")],
                    Some(_) if battle.text == pairing => sentence![battle, rest],
                    Some(_) => sentence![battle, format!(": {pairing}{rest}")],
                };
                for (index, stake) in stakes.iter().enumerate() {
                    let opening = if index == 0 { " At stake: " } else { "; " };
                    let kind = match stake.link {
                        Some(Target::Threat(_)) => "the threat ",
                        _ => "",
                    };
                    text.extend(sentence![format!("{opening}{kind}"), stake]);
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
            News::EngagementOver { day } => Said::new(
                EntryKind::BattleResult,
                sentence![battle, format!(" is over.{}", standings(day))],
            ),
        };
        Said {
            about: [battle]
                .into_iter()
                .chain(engagement)
                .filter_map(|it| it.link.clone())
                .collect(),
            ..said
        }
    }

    fn label(_: &State, Event::Wargame(event): &Event) -> Label {
        let if_several = match &**event {
            Wargame::EngagementStarted { .. } | Wargame::Begun { .. } => {
                Some("the start of the engagement")
            }
            Wargame::EngagementApplied { .. } | Wargame::Applied { .. } => {
                Some("the engagement's results")
            }
            Wargame::EngagementCalledOff { .. } | Wargame::CalledOff { .. } => {
                Some("calling off the engagement")
            }
            _ => None,
        };
        let label = Label::closing(match &**event {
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
            Wargame::EngagementStarted { .. }
            | Wargame::EngagementApplied { .. }
            | Wargame::EngagementCalledOff { .. } => if_several.unwrap_or_default().into(),
        });
        Label {
            if_several,
            ..label
        }
    }

    fn search_words(state: &State, Event::Wargame(event): &Event, found: &mut impl FnMut(&[&str])) {
        let (Wargame::Begun { battle: id } | Wargame::Applied { battle: id, .. }) = &**event else {
            return;
        };
        let (Some(battle), Some(title)) = (
            state.battles.by_id.get(id),
            state.name_of(&Target::Battle(id.clone())),
        ) else {
            return;
        };
        let (plan, armies) = (&battle.plan, &battle.plan.armies);
        found(&[
            "battle",
            title,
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

/// The day's leaders. The whole table is in the exports, and would drown the journal.
fn standings(day: &Ranking) -> String {
    let leaders = day.armies.iter().take_while(|it| it.rank == 1);
    let leaders: Vec<_> = leaders.map(|it| it.army.as_str()).collect();
    let lead = match &leaders[..] {
        [] => String::new(),
        [only] => format!(" The day is led by {only}."),
        [rest @ .., last] => format!(
            " The day's lead is shared by {} and {last}.",
            rest.join(", ")
        ),
    };
    let legends = day.sides.first().map(|it| {
        format!(
            " So far the Legends' side has won {}, drawn {} and lost {}.",
            it.won, it.drawn, it.lost
        )
    });
    format!("{lead}{}", legends.unwrap_or_default())
}
