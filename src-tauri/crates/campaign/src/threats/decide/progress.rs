//! Moving a threat, averting it, and taking either back.

use super::active;
use crate::{
    kernel::{At, Error, Id, Position, Result, Target, Text, check},
    objectives::Shift,
    threats::Event,
    turn::Turn,
};

pub fn advance(turn: &mut Turn, id: Id, by: i32, reason: Option<String>) -> Result<()> {
    move_by(turn, &id, by, None, check::reason(reason)?)
}

/// Fills or erases segments. It stops at zero, and happens when it is full.
pub fn move_by(
    turn: &mut Turn,
    id: &Id,
    by: i32,
    cause: Option<Target>,
    reason: Text,
) -> Result<()> {
    if by == 0 {
        return Err(Error::invalid("A threat moves by at least one segment.").at("by"));
    }
    let threat = active(turn.state, id)?.clone();
    let (from, of) = (threat.progress, threat.brief.segments);
    let to = i32::from(from).saturating_add(by).clamp(0, of.into()) as u8;
    turn.emit(Event::ThreatMoved {
        threat: id.clone(),
        shift: Shift { from, to, of },
        cause,
        reason,
    })?;
    if to < of {
        return Ok(());
    }
    turn.emit(Event::ThreatHappened {
        threat: id.clone(),
        consequence: threat.brief.consequence.clone(),
    })
}

pub fn avert(turn: &mut Turn, threat: Id, reason: Option<String>) -> Result<()> {
    active(turn.state, &threat)?;
    turn.emit(Event::ThreatAverted {
        threat,
        by: None,
        reason: check::reason(reason)?,
    })
}

pub fn reopen(
    turn: &mut Turn,
    id: Id,
    progress: Option<i32>,
    reason: Option<String>,
) -> Result<()> {
    let threat = turn.state.threat(&id)?;
    if threat.ended.is_none() {
        return Err(Error::not_allowed(format!(
            "“{}” has not ended.",
            threat.brief.title
        )));
    }
    let progress = match progress {
        Some(progress) => check::number(
            "Progress on reopening",
            progress,
            0,
            threat.brief.segments - 1,
        )
        .at("progress")?,
        None => threat.progress.into(),
    };
    resume(turn, &id, progress, check::reason(reason)?)
}

/// The opposite of the event at this position, as far as any of it still stands.
pub fn correct(turn: &mut Turn, at: Position, event: &Event, reason: Text) -> Result<()> {
    let id = event.id();
    let threat = turn.state.threat(id)?;
    let (now, ended) = (i32::from(threat.progress), threat.ended);
    match event {
        Event::ThreatMoved { shift, .. } => {
            let back = i32::from(shift.from) - i32::from(shift.to);
            if ended.is_some_and(|ended| ended.0 == at.0) {
                return resume(turn, id, now + back, reason);
            }
            match back.max(-now) {
                0 => Ok(()),
                back => move_by(turn, id, back, None, reason),
            }
        }
        _ if ended == Some(at) => resume(turn, id, now, reason),
        _ => Err(Error::not_allowed(format!(
            "Nothing in that entry about “{}” can be taken back any more. Edit the threat instead.",
            threat.brief.title
        ))),
    }
}

/// Makes it active again, at least one segment short of full.
fn resume(turn: &mut Turn, id: &Id, progress: i32, reason: Text) -> Result<()> {
    let segments = turn.state.threat(id)?.brief.segments;
    turn.emit(Event::ThreatReopened {
        threat: id.clone(),
        progress: progress.clamp(0, i32::from(segments) - 1) as u8,
        segments,
        reason,
    })
}
