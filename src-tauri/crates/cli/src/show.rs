//! The trackers as text, or a view as JSON.

use std::io::{self, Write};

use anyhow::Result;
use campaign::{
    Campaign, Id, Presence, Visibility,
    view::{Audience, OwedKind, PlanStatus, PlanView, Scope, SeenObjective, ThreatView, View},
};
use rules::Status;
use serde::Serialize;

pub fn show(
    campaign: &Campaign,
    audience: &Audience,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    match audience {
        Audience::Monitor => {
            let view = campaign.monitor_view(Scope::Everything);
            write_view(campaign, audience, &view, json, out)?;
            if !json {
                write_plans(&view.table.plans, out)?;
            }
            Ok(())
        }
        _ => write_view(
            campaign,
            audience,
            &campaign.players_view(audience, Scope::Everything)?,
            json,
            out,
        ),
    }
}

fn write_view(
    campaign: &Campaign,
    audience: &Audience,
    view: &View<impl Serialize, impl Serialize>,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(view)?)?);
    }
    writeln!(out, "{}\n\nLegends", campaign.name())?;
    for legend in &view.legends {
        let away = (legend.presence != Presence::Present).then(|| legend.presence.name());
        let marks = away
            .into_iter()
            .chain(legend.broken.then_some("Broken"))
            .chain(legend.conditions.iter().map(String::as_str));
        let marks: String = marks.map(|mark| format!(", {mark}")).collect();
        writeln!(
            out,
            "  {} [{}]: Stability {}, Legend skill {}{marks}",
            legend.name, legend.id, legend.stability, legend.legend_skill
        )?;
    }
    writeln!(out, "\nObjectives")?;
    let objectives: Vec<_> = campaign
        .standings(audience)?
        .into_iter()
        .map(|standing| standing.objective)
        .collect();
    write_steps(&objectives, None, 1, out)?;
    write_threats(&view.threats, out)?;
    if !view.owed.is_empty() {
        writeln!(out, "\nOwed")?;
    }
    for owed in &view.owed {
        let name = view
            .legends
            .iter()
            .find(|legend| legend.id == owed.legend)
            .map_or("", |legend| &legend.name);
        let kind = if owed.kind == OwedKind::Reward {
            "a reward"
        } else {
            "a Stability Test"
        };
        let cause = if owed.cause.is_empty() {
            String::new()
        } else {
            format!(" for {}", owed.cause)
        };
        writeln!(out, "  {name}: {kind}{cause}")?;
    }
    let standings = campaign.battle_standings(audience)?.campaign;
    if !standings.armies.is_empty() {
        writeln!(out, "\nStandings")?;
    }
    for it in standings.armies.iter().chain(&standings.sides) {
        let rank = if it.rank > 0 {
            format!("{}. ", it.rank)
        } else {
            String::new()
        };
        let (army, vp) = (&it.army, it.vp_difference());
        writeln!(
            out,
            "  {rank}{army}: won {}, drawn {}, lost {}, {vp:+} VP",
            it.won, it.drawn, it.lost
        )?;
    }
    Ok(())
}

fn write_plans(plans: &[PlanView], out: &mut impl Write) -> io::Result<()> {
    if !plans.is_empty() {
        writeln!(out, "\nPrep")?;
    }
    for it in plans {
        let secret = (it.visibility != Visibility::Public).then(|| it.visibility.name());
        let running = (it.status == PlanStatus::Running).then_some("running");
        let marks: Vec<_> = [it.mode.name()]
            .into_iter()
            .chain(secret)
            .chain(running)
            .collect();
        writeln!(out, "  {} [{}]: {}", it.title, it.id, marks.join(", "))?;
    }
    Ok(())
}

fn write_threats(threats: &[ThreatView], out: &mut impl Write) -> io::Result<()> {
    let mut in_play = threats
        .iter()
        .filter(|it| it.draft != Some(true))
        .peekable();
    if in_play.peek().is_some() {
        writeln!(out, "\nThreats")?;
    }
    for it in in_play {
        let tracker = it.progress.zip(it.segments).map(|(filled, segments)| {
            let marks = [
                "▲".repeat(filled.into()),
                "△".repeat((segments - filled).into()),
            ]
            .concat();
            format!("{marks} {filled} / {segments} ")
        });
        let hidden = (it.visibility != Visibility::Public).then(|| it.visibility.name());
        let marks: Vec<_> = hidden.into_iter().chain([it.status.name()]).collect();
        writeln!(
            out,
            "  {} [{}]: {}({})",
            it.title,
            it.id,
            tracker.unwrap_or_default(),
            marks.join(", ")
        )?;
    }
    Ok(())
}

fn write_steps(
    all: &[SeenObjective],
    parent: Option<&Id>,
    depth: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    for objective in all
        .iter()
        .filter(|objective| objective.parent.as_ref() == parent)
    {
        let tracker = objective
            .progress
            .zip(objective.segments)
            .map(|(filled, segments)| {
                format!(
                    "{}{} {filled} / {segments} ",
                    "■".repeat(filled.into()),
                    "□".repeat((segments - filled).into())
                )
            });
        let status = match objective.status {
            Status::Active => "active",
            Status::Deciding => "deciding",
            Status::Completed => "completed",
            Status::Failed => "failed",
        };
        let hidden =
            (objective.visibility != Visibility::Public).then(|| objective.visibility.name());
        let difficulty = objective.difficulty.map(|it| it.name());
        let marks: Vec<_> = difficulty
            .into_iter()
            .chain(objective.traits.iter().map(|it| it.name()))
            .chain(hidden)
            .chain([status])
            .collect();
        writeln!(
            out,
            "{}{} [{}]: {}({})",
            "  ".repeat(depth),
            objective.title,
            objective.id,
            tracker.unwrap_or_default(),
            marks.join(", ")
        )?;
        write_steps(all, Some(&objective.id), depth + 1, out)?;
    }
    Ok(())
}
