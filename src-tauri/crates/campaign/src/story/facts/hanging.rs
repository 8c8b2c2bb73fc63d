//! Which objectives were open at the start or the end of a game session.

use std::{cell::RefCell, collections::BTreeSet, ops::RangeInclusive};

use crate::{
    history::between,
    journal::Teller,
    kernel::{Audience, Position},
    objectives::Objective,
    record::AnyEvent,
    sight::Sight,
};

/// Each by its place among all objectives.
#[derive(Default)]
pub(super) struct Hanging {
    pub all: BTreeSet<usize>,
    /// Those that have ever had a deadline.
    pub timed: BTreeSet<usize>,
}

/// Each audience's last answer. With it, a long journal looks only at what was played between two game sessions.
#[derive(Default)]
pub(crate) struct LastHanging(RefCell<Vec<(Audience, Position, Hanging)>>);

impl Hanging {
    pub fn read<T>(teller: &Teller, at: Position, read: impl FnOnce(&Self) -> T) -> T {
        let (sight, unkept) = (teller.sight, LastHanging::default());
        let mut kept = teller.last_hanging.unwrap_or(&unkept).0.borrow_mut();
        let last = kept.iter().position(|(whose, ..)| whose == sight.audience);
        let hanging = match last.map(|index| kept.swap_remove(index)) {
            Some((_, then, hanging)) => {
                let records = then.0.min(at.0)..=then.0.max(at.0);
                hanging.reviewed(sight, at, played(teller, records))
            }
            None => Self::default().reviewed(sight, at, 0..sight.state.objectives.len()),
        };
        let answer = read(&hanging);
        kept.push((sight.audience.clone(), at, hanging));
        answer
    }

    fn reviewed(
        mut self,
        sight: Sight,
        at: Position,
        places: impl IntoIterator<Item = usize>,
    ) -> Self {
        let objectives = &sight.state.objectives;
        for (place, (id, it)) in places
            .into_iter()
            .filter_map(|place| Some((place, objectives.get_index(place)?)))
        {
            if is_told(sight, it, at) && objectives.stood_after(id, it, at.0).ended.is_none() {
                self.all.insert(place);
                self.timed.extend(it.ever_timed.then_some(place));
            } else if self.all.remove(&place) {
                self.timed.remove(&place);
            }
        }
        self
    }
}

/// Whether this audience is told how an objective stood at some moment.
pub(super) fn is_told(sight: Sight, objective: &Objective, at: Position) -> bool {
    objective.begun <= Some(at) && sight.shows(objective) && sight.reaches(objective.told_from, at)
}

/// The places of the objectives that some records begin, end, reopen or tell of anew.
pub(super) fn played(teller: &Teller, records: RangeInclusive<u32>) -> BTreeSet<usize> {
    use crate::objectives::Event::{ActivityTested, Moved};

    let events = between(teller.done, records).iter();
    let ids = events
        .flat_map(|record| record.events.iter())
        .filter_map(|event| match event {
            AnyEvent::Objectives(Moved { .. } | ActivityTested { .. }) => None,
            AnyEvent::Objectives(event) => Some(event.id()),
            _ => None,
        });
    ids.filter_map(|id| teller.sight.state.objectives.get_index_of(id))
        .collect()
}
