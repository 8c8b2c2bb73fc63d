//! What is owed now.

use std::sync::Arc;

use super::{Debt, Due, Event, Owed, Source};
use crate::{
    kernel::{Id, Position, UndoMap},
    legends::{self, Stat},
    sight::Sight,
    state::{State, Subject},
};

impl Subject for Owed {
    type Event = Event;
    type State = UndoMap<Id, Arc<Debt>>;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        let record = at.0;
        match event {
            Event::Owed(debt) => {
                state.legends.get(&debt.legend)?;
                match &debt.due {
                    Due::Reward { die } => (*die > 0).then_some(())?,
                    Due::StabilityTest { .. } => {}
                }
                state.owed.put(record, debt.id.clone(), debt.clone());
            }
            Event::Cancelled { owed } => state.owed.remove(record, owed)?,
            Event::Waived(debt) => state.owed.remove(record, &debt.id)?,
            Event::Rewarded { debt, to, .. } => {
                state.owed.remove(record, &debt.id)?;
                legends::set_stat(state, record, &debt.legend, Stat::LegendSkill, *to)?;
                let objective = state.objectives.edit(record, debt.objective()?)?;
                let credit = Arc::make_mut(&mut objective.credit);
                credit.rewarded.push((debt.legend.clone(), at));
            }
            Event::StabilityTested { debt, to, .. } => {
                state.owed.remove(record, &debt.id)?;
                legends::set_stat(state, record, &debt.legend, Stat::Stability, *to)?;
            }
        }
        Some(())
    }
}

impl Debt {
    pub fn is_seen(&self, sight: Sight) -> bool {
        match &self.source {
            Source::Objective(id) => sight.sees_whole(id),
            Source::Called { visibility, .. } => sight.shows(*visibility),
        }
    }
}
