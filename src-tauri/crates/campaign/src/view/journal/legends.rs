//! The sentences about Legends.

use rules::Outcome;

use super::{
    Entry, EntryKind, Measure, RollTold, Teller,
    wording::{closed, d100},
};
use crate::{
    Presence, Target,
    event::{Debt, Due, Event, Record, Stat},
    id::Place,
    view::Span,
};

impl Teller<'_> {
    pub(super) fn legend_entry(
        &self,
        record: &Record,
        place: Place,
        event: &Event,
    ) -> Option<Entry> {
        let id = event.legend()?;
        let name = self.legend(id)?;
        let at = |entry: Entry, measure, value| {
            entry.reading(Target::Legend(id.clone()), measure, value, None)
        };
        Some(match event {
            Event::LegendJoined {
                stability,
                legend_skill,
                ..
            } => {
                let text = sentence![
                    name,
                    format!(
                        " joins the party, with Stability {stability} and Legend skill {legend_skill}."
                    )
                ];
                at(
                    at(
                        Entry::saying(EntryKind::Legend, text),
                        Measure::Stability,
                        *stability,
                    ),
                    Measure::LegendSkill,
                    *legend_skill,
                )
            }
            // An absence ends with its game session, which needs no line.
            Event::PresenceChanged { .. }
                if record
                    .events
                    .iter()
                    .any(|it| matches!(it, Event::SessionEnded { .. })) =>
            {
                return None;
            }
            Event::PresenceChanged { to, .. } => {
                let news = match to {
                    Presence::Present => " is back with the party.",
                    Presence::Absent => " is absent this game session.",
                    Presence::Retired => " retires.",
                    Presence::Dead => " dies.",
                };
                Entry::saying(EntryKind::Legend, sentence![name, news])
            }
            Event::Adjusted { stat, from, to, .. } => {
                let (kind, measure, called) = match stat {
                    Stat::Stability => (EntryKind::Stability, Measure::Stability, "Stability"),
                    Stat::LegendSkill => (EntryKind::Legend, Measure::LegendSkill, "Legend skill"),
                };
                let broken = if *stat == Stat::Stability && *to == 0 {
                    " They are Broken."
                } else {
                    ""
                };
                at(
                    Entry::saying(
                        kind,
                        sentence![name, format!("’s {called} {}.{broken}", went(*from, *to))],
                    ),
                    measure,
                    *to,
                )
            }
            Event::ConditionGained { condition, .. } => Entry::saying(
                EntryKind::Legend,
                sentence![
                    name,
                    format!(" gains a lasting condition: {}", closed(condition))
                ],
            ),
            Event::ConditionCleared { condition, .. } => Entry::saying(
                EntryKind::Legend,
                sentence![
                    name,
                    format!(" is free of a condition: {}", closed(condition))
                ],
            ),
            Event::Waived(debt) => {
                let (kind, waived) = match debt.due {
                    Due::Reward { .. } => (EntryKind::Reward, " takes no reward"),
                    Due::StabilityTest { .. } => {
                        (EntryKind::Stability, " is spared the Stability Test")
                    }
                };
                Entry::saying(
                    kind,
                    [
                        sentence![name, waived],
                        self.owed_for(debt, place),
                        sentence!["."],
                    ]
                    .concat(),
                )
            }
            Event::Rewarded {
                debt,
                roll,
                from,
                to,
            } => {
                let Due::Reward { die } = debt.due else {
                    return None;
                };
                let why = format!("Legend skill {}", went(*from, *to));
                let result = sentence![format!(", with {roll} on a d{die}. {why}.")];
                let text = [
                    sentence![name, " is rewarded"],
                    self.owed_for(debt, place),
                    result,
                ]
                .concat();
                let roll = RollTold {
                    dice: format!("d{die}"),
                    total: Some((*roll).into()),
                    outcome: None,
                    why,
                };
                at(
                    Entry::saying(EntryKind::Reward, text).rolling(roll),
                    Measure::LegendSkill,
                    *to,
                )
            }
            Event::StabilityTested {
                debt,
                test,
                loss,
                from,
                to,
                shaken,
            } => {
                let roll = test.as_deref().map_or_else(automatic_failure, d100);
                let cost = match loss {
                    0 => format!("Stability holds at {to}"),
                    _ => format!("That costs {loss}, and Stability {}", went(*from, *to)),
                };
                let left = match (*to == 0, shaken) {
                    (true, _) => ", which leaves them Broken",
                    (false, true) => ", which leaves them Shaken",
                    (false, false) => "",
                };
                let result = sentence![format!(". {}. {cost}{left}.", roll.why)];
                let text = [
                    sentence![name, " makes a Stability Test"],
                    self.owed_for(debt, place),
                    result,
                ]
                .concat();
                at(
                    Entry::saying(EntryKind::Stability, text).rolling(roll),
                    Measure::Stability,
                    *to,
                )
            }
            _ => return None,
        })
    }

    fn owed_for(&self, debt: &Debt, place: Place) -> Vec<Span> {
        let title = debt.objective().and_then(|id| self.objective(id, place));
        title
            .map(|title| sentence![" for ", title])
            .unwrap_or_default()
    }
}

fn automatic_failure() -> RollTold {
    let why = "After the Fumble it is an automatic Failure".to_owned();
    RollTold {
        dice: "d100".to_owned(),
        total: None,
        outcome: Some(Outcome::Failure),
        why,
    }
}

fn went(from: u8, to: u8) -> String {
    match to.cmp(&from) {
        std::cmp::Ordering::Less => format!("falls from {from} to {to}"),
        std::cmp::Ordering::Equal => format!("stays at {to}"),
        std::cmp::Ordering::Greater => format!("rises from {from} to {to}"),
    }
}
