//! What the Monitor can ask for, as typed or sent. Nothing here has been checked yet.

use battles::{Facts, Side};
use rules::{Difficulty, Outcome, RuleSet, Trait, in_plain_words};
use serde::{Deserialize, Deserializer, de};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    BattlePlan, Code, CountedBy, Error, Id, Mode, Presence, Result, Segments, Totals, Visibility,
    limits,
};

/// `docs/command-line.md` explains each one.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export, tag = "do", optional_fields)]
pub enum Command {
    AddLegend(NewLegend),
    EditLegend(LegendEdit),
    SetPresence {
        legend: Id,
        presence: Presence,
    },
    /// Gives a Legend's open objectives to another.
    HandOver {
        legend: Id,
        to: Id,
    },
    /// Takes `by` or `to`. A secret one moves the number and tells the players nothing.
    AdjustStability {
        legend: Id,
        by: Option<i32>,
        to: Option<i32>,
        reason: Option<String>,
        visibility: Option<Visibility>,
    },
    SetLegendSkill {
        legend: Id,
        to: i32,
        reason: Option<String>,
        visibility: Option<Visibility>,
    },
    AddCondition {
        legend: Id,
        condition: String,
    },
    ClearCondition {
        legend: Id,
        condition: String,
    },

    AddObjective(NewObjective),
    EditObjective(ObjectiveEdit),
    /// Takes the id of a drafted objective or note.
    PutIntoPlay {
        draft: Id,
    },
    DiscardDraft {
        draft: Id,
    },
    Progress {
        objective: Id,
        by: i32,
        reason: Option<String>,
    },
    /// Takes a `target`, or an `outcome` in place of the roll.
    ActivityTest {
        objective: Id,
        legend: Id,
        activity: Option<Id>,
        target: Option<i32>,
        roll: Option<i32>,
        outcome: Option<Outcome>,
        reason: Option<String>,
    },
    ProgressTest {
        objective: Id,
        roll: Option<i32>,
    },
    Twist {
        objective: Id,
        text: String,
    },
    DoubleDown {
        objective: Id,
        title: String,
        consequence: Option<String>,
    },
    GiveUp {
        objective: Id,
    },
    Abandon {
        objective: Id,
        reason: Option<String>,
    },
    MakeImpossible {
        objective: Id,
        reason: Option<String>,
    },
    MissDeadline {
        objective: Id,
        reason: Option<String>,
    },
    CountDown {
        objective: Id,
    },
    ExtendDeadline {
        objective: Id,
        by: i32,
        words: Option<String>,
    },
    Reopen {
        objective: Id,
        progress: Option<i32>,
        reason: Option<String>,
    },
    SetContributors {
        objective: Id,
        legends: Vec<Id>,
    },

    Reward {
        objective: Id,
        legend: Id,
        roll: Option<i32>,
    },
    /// `owed` picks one of several tests that a Legend is owed for the same cause.
    StabilityTest {
        objective: Option<Id>,
        legend: Id,
        owed: Option<Id>,
        roll: Option<i32>,
        outcome: Option<Outcome>,
        loss: Option<i32>,
    },
    /// Makes a Stability Test owed, outside any objective.
    CallStabilityTest {
        legends: Vec<Id>,
        success_loss: String,
        failure_loss: String,
        reason: Option<String>,
        visibility: Option<Visibility>,
    },
    /// Names what is owed by its id in `owed`, or by `legend` and `objective`.
    Waive {
        owed: Option<Id>,
        legend: Option<Id>,
        objective: Option<Id>,
    },
    /// Rolls everything owed to the Legends who are present, but for what real dice have `shown`.
    RollOwed {
        /// Only what is owed for this one.
        objective: Option<Id>,
        shown: Option<Vec<RealDice>>,
    },
    /// Takes the segments that an ended step offers its parent.
    AcceptOffer {
        offer: Id,
    },
    DismissOffer {
        offer: Id,
    },

    AddActivity {
        id: Option<Id>,
        name: String,
        minimum: Option<Difficulty>,
    },
    /// Replaces both the name and the minimum.
    EditActivity {
        activity: Id,
        name: String,
        minimum: Option<Difficulty>,
    },
    RemoveActivity {
        activity: Id,
    },
    SetRules {
        rules: Box<RuleSet>,
    },

    StartSession {
        title: Option<String>,
    },
    EndSession {},
    StartScene {
        title: String,
        mode: Option<Mode>,
        visibility: Option<Visibility>,
    },
    EndScene {},
    /// Markdown. `[[Title]]`, or `[[any words|id]]`, links to an objective or a Legend.
    Note {
        text: String,
        visibility: Option<Visibility>,
    },
    /// Prepares a note, or rewrites the draft with this id.
    DraftNote {
        id: Option<Id>,
        text: String,
        visibility: Option<Visibility>,
    },
    Roll {
        dice: String,
        total: Option<i32>,
        reason: Option<String>,
        visibility: Option<Visibility>,
    },
    EditEntry {
        entry: String,
        text: Option<String>,
        visibility: Option<Visibility>,
    },
    /// Appends the opposite of an entry's change.
    Correct {
        entry: String,
        reason: Option<String>,
    },

    /// `file` names the pack in a refusal. A pack with the same id is replaced.
    LoadPack {
        file: Option<String>,
        text: String,
    },
    RemovePack {
        pack: String,
    },
    SavePreset {
        id: Option<Id>,
        mission: String,
        event: String,
        name: String,
        values: Facts,
    },
    RemovePreset {
        preset: Id,
    },
    ResetPool {
        army: Option<String>,
    },
    SetUpBattle(BattlePlan),
    EditBattle(BattlePlan),
    CallOffBattle {
        battle: Id,
    },
    /// `entry` is as on a battle sheet.
    LogBattle {
        battle: Id,
        id: Option<Id>,
        entry: Facts,
    },
    CorrectBattleEntry {
        battle: Id,
        entry: Id,
        to: Facts,
    },
    RemoveBattleEntry {
        battle: Id,
        entry: Id,
    },
    /// The next one, if left out.
    SetRound {
        battle: Id,
        round: Option<i32>,
    },
    EndBattle {
        battle: Id,
        facts: Option<Facts>,
    },
    /// With no `value`, takes the fact back.
    SetBattleFact {
        battle: Id,
        side: Option<Side>,
        name: String,
        #[serde(default, deserialize_with = "given")]
        value: Option<Value>,
    },
    ResumeBattle {
        battle: Id,
    },
    EnterTotals {
        battle: Id,
        totals: Totals,
    },
    /// `changes` replaces the proposal.
    ApplyBattle {
        battle: Id,
        changes: Option<Vec<Segments>>,
    },

    /// Grants a request to abandon. A proposed objective is accepted by `add_objective`.
    AcceptProposal {
        proposal: Id,
    },
    DeclineProposal {
        proposal: Id,
    },

    Undo {
        reveal: Option<bool>,
    },
    Redo {},
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewLegend {
    pub id: Option<Id>,
    pub name: String,
    pub player: Option<String>,
    /// As `#rrggbb`.
    pub colour: Option<String>,
    pub stability: Option<i32>,
    pub legend_skill: Option<i32>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct LegendEdit {
    pub legend: Id,
    pub name: Option<String>,
    pub player: Option<String>,
    pub colour: Option<String>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewObjective {
    pub id: Option<Id>,
    pub title: String,
    pub difficulty: Difficulty,
    pub traits: Option<Vec<Trait>>,
    pub consequence: Option<String>,
    pub deadline: Option<DeadlineInput>,
    pub legends: Option<Vec<Id>>,
    pub parent: Option<Id>,
    pub visibility: Option<Visibility>,
    pub private_notes: Option<String>,
    pub draft: Option<bool>,
    /// The player's proposal that this accepts.
    pub proposal: Option<Id>,
}

/// What is left out stays as it is. `null` removes a deadline or a parent.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct ObjectiveEdit {
    pub objective: Id,
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub traits: Option<Vec<Trait>>,
    pub consequence: Option<String>,
    #[serde(default, deserialize_with = "given")]
    pub deadline: Option<Option<DeadlineInput>>,
    pub legends: Option<Vec<Id>>,
    #[serde(default, deserialize_with = "given")]
    pub parent: Option<Option<Id>>,
    pub visibility: Option<Visibility>,
    pub private_notes: Option<String>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct DeadlineInput {
    pub words: Option<String>,
    /// By hand, unless given.
    pub by: Option<CountedBy>,
    /// Without it the deadline does not count down.
    pub left: Option<i32>,
}

/// What real dice showed for something that is owed. The app rolls what is left out.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct RealDice {
    pub owed: Id,
    pub roll: Option<i32>,
    pub loss: Option<i32>,
}

/// All that a player can send.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export, optional_fields)]
pub enum Proposal {
    /// With `personal`, the player asks that the others do not see it.
    Objective {
        title: String,
        pitch: Option<String>,
        personal: Option<bool>,
    },
    Abandon {
        objective: Id,
        pitch: Option<String>,
    },
}

/// Tells `null` from a field that was left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl Command {
    /// Reads one line of JSON.
    pub fn parse(line: impl AsRef<[u8]>) -> Result<Self> {
        let line = line.as_ref();
        if line.len() > limits::LINE_BYTES {
            return Err(Error::over_limit(format!(
                "A command is at most {} MiB.",
                limits::LINE_BYTES >> 20
            )));
        }
        let value = serde_json::from_slice(line).map_err(|error| {
            Error::new(Code::Malformed, format!("This line is not JSON: {error}."))
        })?;
        Self::from_json(value)
    }

    pub fn from_json(mut value: Value) -> Result<Self> {
        let malformed = |message| Error::new(Code::Malformed, message);
        let Some(Value::String(name)) =
            value.as_object_mut().and_then(|fields| fields.remove("do"))
        else {
            return Err(malformed(
                "A command is a JSON object that names its action in \"do\".".into(),
            ));
        };
        // Read as `{name: fields}`, since serde cannot name a bad field behind an inner tag.
        let mut track = serde_path_to_error::Track::new();
        let reader = serde_path_to_error::Deserializer::new(json!({ &name: value }), &mut track);
        Self::deserialize(reader).map_err(|error| match track.path().to_string().as_str() {
            "." => malformed(format!("There is no command “{name}”.")),
            path => malformed(format!(
                "{path}: {}.",
                in_plain_words(error.to_string().trim_end_matches('.'))
            )),
        })
    }
}

impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
