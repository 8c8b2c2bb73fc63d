//! Where the campaign stands now: a part for each subject, which events are applied to.

use crate::{
    kernel::{Id, Position, Revert, Target, UndoLists},
    record::{AnyEvent, Record},
    thing::{Names, Thing, Version},
};

/// How a subject's events change the state. Nothing is decided here.
pub(crate) trait Subject {
    type Event;
    type State: Default + Revert;

    /// `None` means that the event does not fit, as only a damaged or hand-edited log can cause.
    /// Only structure is checked: a limit or a rule may be stricter today than when it was stored.
    fn apply(state: &mut State, at: Position, event: &Self::Event) -> Option<()>;

    /// The thing that a target names, if it is of this subject.
    fn thing<'a>(_state: &'a State, _target: &Target) -> Option<Thing<'a>> {
        None
    }

    /// All of its things, in the order that search lists them.
    fn things(_state: &State) -> impl Iterator<Item = Thing<'_>> {
        std::iter::empty()
    }

    /// The thing whose wording or visibility an event may have changed.
    fn rewords(_state: &State, _event: &Self::Event) -> Option<Target> {
        None
    }

    /// Whatever can be drafted shares its ids, since one command puts any of it into play.
    fn holds_id(_state: &State, _id: &Id) -> bool {
        false
    }
}

macro_rules! state {
    ($($folder:ident $subject:ident,)*) => {
        #[derive(Debug, Clone, Default, PartialEq)]
        pub(crate) struct State {
            $(pub $folder: <crate::$folder::$subject as Subject>::State,)*
            /// How each thing has been worded, and who could see it, oldest first.
            pub versions: UndoLists<Target, Version>,
            pub names: Names,
        }

        impl State {
            pub fn apply(&mut self, at: Position, event: &AnyEvent) -> Option<()> {
                match event {
                    $(AnyEvent::$subject(event) => crate::$folder::$subject::apply(self, at, event)?,)*
                }
                if let Some(target) = self.reworded_by(event) {
                    self.keep_names(at.0, target);
                }
                Some(())
            }

            /// Takes back the latest record.
            pub fn revert(&mut self, record: u32) {
                $(self.$folder.revert(record);)*
                self.versions.revert(record);
                self.names.revert(record);
            }

            pub fn thing(&self, target: &Target) -> Option<Thing<'_>> {
                None$(.or_else(|| crate::$folder::$subject::thing(self, target)))*
            }

            pub fn things(&self) -> impl Iterator<Item = Thing<'_>> {
                std::iter::empty()$(.chain(crate::$folder::$subject::things(self)))*
            }

            pub fn is_id_taken(&self, id: &Id) -> bool {
                $(crate::$folder::$subject::holds_id(self, id))||*
            }

            fn reworded_by(&self, event: &AnyEvent) -> Option<Target> {
                match event {
                    $(AnyEvent::$subject(event) => crate::$folder::$subject::rewords(self, event),)*
                }
            }
        }
    };
}

for_each_subject!(state);

impl State {
    /// Applies all of a record, or none of it.
    pub fn apply_record(&mut self, record: &Record) -> Option<()> {
        let applied = record
            .positioned()
            .try_for_each(|(at, event)| self.apply(at, event));
        if applied.is_none() {
            self.revert(record.sequence);
            return None;
        }
        // Only now, since nobody saw what stood between two events of one record.
        for event in record.events.iter() {
            if let Some(target) = self.reworded_by(event) {
                self.keep_version(record.sequence, target);
            }
        }
        Some(())
    }
}
