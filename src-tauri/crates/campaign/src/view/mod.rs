//! What each audience is shown. Every screen, phone and export starts from one of these types.

mod board;
mod chronicle;
mod feed;
mod journal;
mod monitor;
mod monitor_table;
mod players;
mod prose;
mod search;
mod sight;
mod undo;

pub use crate::battle::{
    Army, ArmyRecord, BattleLogLine, BattleReport, BattleStage, BattleStake, BattleVerdict,
    Library, MonitorBattle, Preset, ProposedChange, RoundScore, TrackerChange,
};
pub use board::{LegendView, Loss, OwedKind, OwedView, SceneView, Scope, SessionView, View};
pub use chronicle::{Chronicle, Page, Standing};
pub use feed::{Changes, Feed, Keyed, Update};
pub use journal::{Corrects, Entry, EntryKind, Handles, JournalPage, Measure, Reading, RollTold};
pub use monitor::{Allowed, MonitorObjective, MonitorView, Stake};
pub use monitor_table::{ActivityView, DraftNoteView, MonitorTable, OfferView, ProposalView};
pub use players::{Answer, OwnProposal, PlayersTable, PlayersView, SeenObjective};
pub use prose::{Prose, Span, plain};
pub use search::Found;
pub(crate) use search::fold;
pub use sight::Audience;
pub(crate) use sight::{Seen, Sight};
pub use undo::UndoView;
