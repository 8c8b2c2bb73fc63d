//! What an event is about.

use crate::{
    Id, Visibility,
    event::{Debt, Event, Source},
    words::Text,
};

impl Event {
    pub fn objective(&self) -> Option<&Id> {
        match self {
            Self::Drafted { objective, .. }
            | Self::Begun { objective, .. }
            | Self::Changed { objective, .. }
            | Self::Moved { objective, .. }
            | Self::ActivityTested { objective, .. }
            | Self::ProgressTested { objective, .. }
            | Self::ChoiceOpened { objective, .. }
            | Self::DoubledDown { objective, .. }
            | Self::Ended { objective, .. }
            | Self::Twisted { objective, .. }
            | Self::Reopened { objective, .. }
            | Self::CountedDown { objective, .. }
            | Self::ContributorsSet { objective, .. } => Some(objective),
            _ => self.debt()?.objective(),
        }
    }

    pub fn legend(&self) -> Option<&Id> {
        match self {
            Self::LegendJoined { legend, .. }
            | Self::LegendEdited { legend, .. }
            | Self::PresenceChanged { legend, .. }
            | Self::Adjusted { legend, .. }
            | Self::ConditionGained { legend, .. }
            | Self::ConditionCleared { legend, .. }
            | Self::ActivityTested { legend, .. } => Some(legend),
            _ => Some(&self.debt()?.legend),
        }
    }

    /// The reason or twist that was typed with it.
    pub fn remark(&self) -> Option<&Text> {
        match self {
            Self::Adjusted { reason, .. }
            | Self::Moved { reason, .. }
            | Self::Ended { reason, .. }
            | Self::Reopened { reason, .. }
            | Self::Rolled { reason, .. }
            | Self::Twisted { text: reason, .. } => Some(reason),
            Self::ActivityTested { test, .. } => Some(&test.reason),
            _ => self.called().map(|(reason, _)| reason),
        }
    }

    /// For an event that is shown or hidden by itself, not with an objective or a scene.
    pub fn own_visibility(&self) -> Option<Visibility> {
        match self {
            Self::Noted { visibility, .. }
            | Self::Rolled { visibility, .. }
            | Self::Adjusted { visibility, .. } => Some(*visibility),
            _ => self.called().map(|(_, visibility)| visibility),
        }
    }

    fn debt(&self) -> Option<&Debt> {
        match self {
            Self::Owed(debt)
            | Self::Waived(debt)
            | Self::Rewarded { debt, .. }
            | Self::StabilityTested { debt, .. } => Some(debt),
            _ => None,
        }
    }

    fn called(&self) -> Option<(&Text, Visibility)> {
        match &self.debt()?.source {
            Source::Called { reason, visibility } => Some((reason, *visibility)),
            Source::Objective(_) => None,
        }
    }
}
