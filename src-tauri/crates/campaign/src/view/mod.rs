//! What each audience is shown. Every screen, phone and export starts from one of these types.

mod as_it_stood;
mod chronicle;
mod feed;
mod live;
mod search;
pub(crate) mod showing;
mod writing;

pub use chronicle::{Chronicle, Page};
pub use feed::{Changes, Feed, Keyed, Update};
pub use live::{
    MonitorOverview, MonitorOverview as MonitorTable, MonitorView, PlayersOverview,
    PlayersOverview as PlayersTable, PlayersView, View,
};
pub use search::Found;
pub use showing::{Foreseen, Showing};
pub use writing::{Completion, Withheld, WithheldLink};

pub use crate::{
    journal::{Corrects, Entry, EntryKind, Handles, JournalPage, Measure, Reading, RollTold},
    kernel::Audience,
    writing::{Prose, Span, plain},
};

macro_rules! views {
    ($($folder:ident $subject:ident,)*) => {
        #[expect(unused_imports, reason = "not every subject has a view of its own")]
        pub use crate::{$($folder::view::*,)*};
    };
}

for_each_subject!(views);

/// What journal entries say, as data.
pub mod facts {
    pub use crate::{
        battles::{Fact as BattleFact, facts::News as BattleNews},
        house_rules::Fact as HouseRulesFact,
        journal::{Facts, Untold},
        legends::{Fact as LegendFact, Stat},
        notes::Fact as NoteFact,
        objectives::{
            Fact as ObjectiveFact, Shift,
            facts::{BriefFacts, News as ObjectiveNews, TestFacts},
        },
        owed::{Fact as OwedFact, News as OwedNews},
        pages::Fact as PageFact,
        past_sessions::Fact as PastSessionFact,
        story::{
            Fact as StoryFact,
            facts::{List, Listed, Summary},
        },
        threats::{
            Fact as ThreatFact,
            facts::{News as ThreatNews, Outlook as ThreatOutlook},
        },
    };
}
