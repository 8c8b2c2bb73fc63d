//! Turns a command into events, or refuses it. All the rules of play are applied here.

pub(crate) mod check;
mod corrections;
mod deadlines;
mod endings;
mod legends;
mod links;
mod objectives;
mod owed;
mod progress;
mod proposals;
mod story;

use std::sync::Arc;

pub(crate) use corrections::correctable;
pub(crate) use proposals::request;
use rand::rngs::StdRng;
use rules::{Difficulty, RuleSet};

use crate::{
    Code, Command, Ending, Error, Id, Played, Result,
    event::{Event, Record, Stat},
    history::History,
    id::Place,
    limits,
    state::State,
};

/// One command being decided. Each event takes effect at once, so that the next decision sees it;
/// all of it is taken back at the end, and only a stored record changes the state for good.
pub(crate) struct Turn<'a> {
    pub state: &'a mut State,
    pub rng: &'a mut StdRng,
    pub played: Played,
    done: &'a [Record],
    sequence: u32,
    events: Vec<Event>,
}

impl Turn<'_> {
    pub fn run(
        history: &mut History,
        command: Command,
        rng: &mut StdRng,
    ) -> Result<(Vec<Event>, Played)> {
        let mut turn = Turn {
            state: &mut history.state,
            rng,
            played: Played::default(),
            done: &history.done,
            sequence: history.sequence + 1,
            events: Vec::new(),
        };
        let decided = turn.decide(command);
        turn.state.revert(turn.sequence);
        decided?;
        if turn.events.is_empty() {
            return Err(Error::not_allowed("That would change nothing."));
        }
        Ok((turn.events, turn.played))
    }

    pub fn emit(&mut self, event: Event) -> Result<()> {
        let place = Place(self.sequence, self.events.len() as u32);
        self.state
            .apply(place, &event)
            .ok_or_else(|| Error::invalid("That does not fit the campaign as it stands."))?;
        self.events.push(event);
        Ok(())
    }

    pub fn rules(&self) -> Arc<RuleSet> {
        self.state.rules().clone()
    }

    /// Checks the id that a command chose, or makes one. It becomes the command's answer.
    pub fn new_id(
        &mut self,
        chosen: Option<Id>,
        taken: impl Fn(&State, &Id) -> bool,
    ) -> Result<Id> {
        let id = chosen.map_or_else(|| Ok(Id::random(self.rng)), check::id)?;
        if taken(self.state, &id) {
            return Err(Error::new(
                Code::Taken,
                format!("The id “{id}” is already in use."),
            ));
        }
        self.played.id = Some(id.clone());
        Ok(id)
    }

    fn decide(&mut self, command: Command) -> Result<()> {
        use Command::*;
        match command {
            AddLegend(new) => self.add_legend(new),
            EditLegend(edit) => self.edit_legend(edit),
            SetPresence { legend, presence } => self.set_presence(&legend, presence),
            HandOver { legend, to } => self.hand_over(&legend, &to),
            AdjustStability {
                legend,
                by,
                to,
                reason,
                visibility,
            } => {
                let to = self.adjusted_stability(&legend, by, to)?;
                self.adjust(
                    &legend,
                    Stat::Stability,
                    to,
                    check::remark(reason)?,
                    check::shown(visibility)?,
                )
            }
            SetLegendSkill {
                legend,
                to,
                reason,
                visibility,
            } => {
                let to = check::number("Legend skill", to, 0, self.rules().legends.skill_cap)?;
                self.adjust(
                    &legend,
                    Stat::LegendSkill,
                    to,
                    check::remark(reason)?,
                    check::shown(visibility)?,
                )
            }
            AddCondition { legend, condition } => self.add_condition(legend, &condition),
            ClearCondition { legend, condition } => self.clear_condition(legend, &condition),

            AddObjective(new) => self.add_objective(new),
            EditObjective(edit) => self.edit_objective(edit),
            PutIntoPlay { draft } if self.state.wargames.battles.contains_key(&draft) => {
                self.begin_drafted_battle(draft)
            }
            DiscardDraft { draft } if self.state.wargames.battles.contains_key(&draft) => {
                self.discard_drafted_battle(draft)
            }
            PutIntoPlay { draft } => self.put_into_play(draft),
            DiscardDraft { draft } => self.discard_draft(draft),
            Progress {
                objective,
                by,
                reason,
            } => self.progress(&objective, by, None, check::remark(reason)?),
            ActivityTest {
                objective,
                legend,
                activity,
                target,
                roll,
                outcome,
                reason,
            } => {
                let test = self.d100(target, roll, outcome, check::remark(reason)?)?;
                self.activity_test(objective, legend, activity, test)
            }
            ProgressTest { objective, roll } => self.progress_test(&objective, roll),
            Twist { objective, text } => self.twist(objective, &text),
            DoubleDown {
                objective,
                title,
                consequence,
            } => self.double_down(&objective, &title, consequence),
            GiveUp { objective } => self.declare(&objective, Ending::GaveUp, None),
            Abandon { objective, reason } => self.declare(&objective, Ending::Abandoned, reason),
            MakeImpossible { objective, reason } => {
                self.declare(&objective, Ending::Impossible, reason)
            }
            MissDeadline { objective, reason } => {
                self.declare(&objective, Ending::OutOfTime, reason)
            }
            CountDown { objective } => self.count_down(&objective),
            ExtendDeadline {
                objective,
                by,
                words,
            } => self.extend_deadline(&objective, by, words),
            Reopen {
                objective,
                progress,
                reason,
            } => self.reopen(&objective, progress, check::remark(reason)?),
            SetContributors { objective, legends } => self.set_contributors(&objective, legends),

            Reward {
                objective,
                legend,
                roll,
            } => self.reward(&objective, &legend, roll),
            StabilityTest {
                objective,
                legend,
                owed,
                roll,
                outcome,
                loss,
            } => {
                let debt = self.owed_test(objective.as_ref(), &legend, owed.as_ref())?;
                self.stability_test(debt, roll, outcome, loss)
            }
            CallStabilityTest {
                legends,
                success_loss,
                failure_loss,
                reason,
                visibility,
            } => {
                let losses = check::losses(&success_loss, &failure_loss)?;
                self.call_stability_test(
                    legends,
                    losses,
                    check::remark(reason)?,
                    check::shown(visibility)?,
                )
            }
            Waive {
                owed,
                legend,
                objective,
            } => self.waive(owed, legend, objective),
            RollOwed { objective, shown } => self.roll_owed(objective, shown.unwrap_or_default()),
            AcceptOffer { offer } => self.accept_offer(&offer),
            DismissOffer { offer } => self.dismiss_offer(offer),

            AddActivity { id, name, minimum } => {
                check::room(
                    "Activities",
                    self.state.activities.len(),
                    limits::ACTIVITIES,
                )?;
                let id = self.new_id(id, |state, id| state.activities.contains_key(id))?;
                self.set_activity(id, &name, minimum)
            }
            EditActivity {
                activity,
                name,
                minimum,
            } => {
                self.activity(&activity)?;
                self.set_activity(activity, &name, minimum)
            }
            RemoveActivity { activity } => {
                self.activity(&activity)?;
                self.emit(Event::ActivityRemoved { activity })
            }
            SetRules { rules } => {
                rules.check()?;
                self.emit(Event::RulesChanged(rules.into()))
            }

            StartSession { title } => self.start_session(title),
            EndSession {} => self.end_session(),
            StartScene {
                title,
                mode,
                visibility,
            } => self.start_plain_scene(&title, mode, visibility),
            EndScene {} => self.end_scene(),
            Note { text, visibility } => self.note(&text, visibility),
            DraftNote {
                id,
                text,
                visibility,
            } => self.draft_note(id, &text, visibility),
            Roll {
                dice,
                total,
                reason,
                visibility,
            } => self.roll(
                &dice,
                total,
                check::remark(reason)?,
                check::shown(visibility)?,
            ),
            EditEntry {
                entry,
                text,
                visibility,
            } => self.edit_entry(entry.parse()?, text, visibility),
            Correct { entry, reason } => self.correct(entry.parse()?, check::remark(reason)?),

            LoadPack { file, text } => self.load_pack(file, &text),
            RemovePack { pack } => self.remove_pack(pack),
            SavePreset {
                id,
                mission,
                event,
                name,
                values,
            } => self.save_preset(id, mission, event, &name, values),
            RemovePreset { preset } => self.remove_preset(preset),
            ResetPool { army } => self.reset_pool(army),
            SetUpBattle(plan) => self.set_up_battle(plan),
            EditBattle(plan) => self.edit_battle(plan),
            CallOffBattle { battle } => self.call_off_battle(battle),
            LogBattle { battle, id, entry } => self.log_battle(battle, id, entry),
            CorrectBattleEntry { battle, entry, to } => {
                self.correct_battle_entry(battle, entry, to)
            }
            RemoveBattleEntry { battle, entry } => self.remove_battle_entry(battle, entry),
            SetRound { battle, round } => self.set_round(battle, round),
            EndBattle { battle, facts } => self.end_battle(battle, facts.unwrap_or_default()),
            SetBattleFact {
                battle,
                side,
                name,
                value,
            } => self.set_battle_fact(battle, side, &name, value),
            ResumeBattle { battle } => self.resume_battle(battle),
            EnterTotals { battle, totals } => self.enter_totals(battle, totals),
            ApplyBattle { battle, changes } => self.apply_battle(battle, changes),

            AcceptProposal { proposal } => self.accept_proposal(proposal),
            DeclineProposal { proposal } => self.answer(proposal, false),
            Undo { .. } | Redo {} => Err(Error::not_allowed("Undo and redo stand alone.")),
        }
    }

    fn set_activity(
        &mut self,
        activity: Id,
        name: &str,
        minimum: Option<Difficulty>,
    ) -> Result<()> {
        let name = check::title("An Activity's name", name)?;
        self.emit(Event::ActivitySet {
            activity,
            name,
            minimum,
        })
    }
}
