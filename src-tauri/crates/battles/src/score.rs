use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::Board;
use crate::log::{self, Stage};
use crate::sheet::MAX_ENTRIES;
use crate::{
    Action, Mission, PerSide, Question, Refusal, Sheet, Side, StatusLine, Winner, ending,
    scoreboard, setup,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "battles/")]
pub struct Score {
    #[ts(as = "PerSide<i32>")]
    pub vp: PerSide<i64>,
    /// `None` while the battle is undecided.
    pub winner: Option<Winner>,
    pub decided_by: String,
    pub lines: Vec<Line>,
}

/// Some VP, and the reason for them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "battles/")]
pub struct Line {
    pub side: Side,
    #[ts(type = "number")]
    pub vp: i64,
    pub why: String,
}

/// What one entry of the log came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Logged {
    pub text: String,
    pub vp: PerSide<i64>,
}

/// A battle as it stands, finished or not.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub score: Score,
    /// Won at once or conceded, with no end scoring.
    pub outright: bool,
    /// Whether the mission's rules allow another entry.
    pub open: bool,
    /// One for each entry of the log.
    pub entries: Vec<Logged>,
    pub status: Vec<StatusLine>,
    pub actions: Vec<Action>,
    pub questions: Vec<Question>,
}

/// Scores a sheet. It is refused if the result needs a fact that it lacks.
pub fn score(mission: &Mission, sheet: &Sheet) -> Result<Score, Refusal> {
    let (mut board, stage, _) = fight(mission, sheet, false)?;
    let (verdict, _) = conclude(&mut board, &stage, sheet)?;
    let (winner, decided_by) = verdict.map_err(Refusal::new)?;
    Ok(Score {
        vp: board.vp,
        winner,
        decided_by,
        lines: board.lines,
    })
}

/// Like [`score`], but a missing end fact leaves the battle undecided and is asked for.
pub fn review(mission: &Mission, sheet: &Sheet) -> Result<Review, Refusal> {
    let (mut board, stage, entries) = fight(mission, sheet, true)?;
    let status = scoreboard::status(&mut board)?;
    let open = stage == Stage::Open;
    let actions = if open && sheet.end.is_none() {
        scoreboard::actions(&mut board)?
    } else {
        Vec::new()
    };
    let (verdict, questions) = conclude(&mut board, &stage, sheet)?;
    let (winner, decided_by) = verdict.unwrap_or_else(|missing| (None, missing));
    let score = Score {
        vp: board.vp,
        winner,
        decided_by,
        lines: board.lines,
    };
    Ok(Review {
        score,
        outright: matches!(stage, Stage::Won(..)),
        open,
        entries,
        status,
        actions,
        questions,
    })
}

/// The board after the set-up and the whole log.
pub(crate) fn fight<'m>(
    mission: &'m Mission,
    sheet: &Sheet,
    tell: bool,
) -> Result<(Board<'m>, Stage, Vec<Logged>), Refusal> {
    if sheet.log.len() > MAX_ENTRIES {
        return Err(Refusal::new(format!(
            "A log can have at most {MAX_ENTRIES} entries."
        )));
    }
    let names = sheet.armies.as_ref().unwrap_or(&mission.sides).clone();
    let mut board = setup::lay_out(mission, &sheet.setup, names)?;
    setup::check_all(&mut board, &sheet.setup)?;
    let mut stage = Stage::Open;
    let mut entries = Vec::with_capacity(sheet.log.len());
    for (index, entry) in sheet.log.iter().enumerate() {
        let before = board.vp;
        let played = match &stage {
            Stage::Open => log::play(&mut board, entry, index, tell),
            Stage::Closed => Err(Refusal::new(format!(
                "Nothing can follow entry {index}, which closed the log."
            ))),
            Stage::Won(_, why) => Err(Refusal::new(format!(
                "The battle was already won at entry {index}: {why}."
            ))),
        };
        let (next, text) = played.map_err(|refusal| Refusal {
            entry: Some(index),
            ..refusal
        })?;
        stage = next;
        entries.push(Logged {
            text,
            vp: PerSide::from_fn(|side| board.vp[side] - before[side]),
        });
    }
    Ok((board, stage, entries))
}

/// The winner so far and why, or a sentence that names the missing fact.
type Verdict = Result<(Option<Winner>, String), String>;

fn conclude(
    board: &mut Board,
    stage: &Stage,
    sheet: &Sheet,
) -> Result<(Verdict, Vec<Question>), Refusal> {
    let verdict = match (stage, &sheet.end) {
        (Stage::Won(side, why), _) => (Some((*side).into()), why.clone()),
        (Stage::Open, None) => (None, "The battle is still being fought".into()),
        (Stage::Closed, None) => (
            None,
            "The fighting is over, and the facts at the end will decide".into(),
        ),
        (_, Some(end)) => {
            let ending = ending::settle(board, &sheet.setup, end, true)?;
            let verdict = ending.verdict.map(|(winner, why)| (Some(winner), why));
            return Ok((
                verdict.map_err(|what| format!("{what} is missing.")),
                ending.questions,
            ));
        }
    };
    Ok((Ok(verdict), Vec::new()))
}
