//! A battle's running VP, round by round.

use battles::Side;
use campaign::view::BattleReport;
use maud::Markup;

use super::chart::{Band, Chart, Ink, Series};
use crate::reports::scored_in_rounds;

/// Far beyond any real score, and well within what the axis can divide.
const MOST_VP: i64 = 1_000_000;

pub(crate) fn vp_by_round(report: &BattleReport) -> Option<Markup> {
    let (rounds, armies, vp) = (&report.by_round, &report.armies, report.score.vp);
    if !scored_in_rounds(report) {
        return None;
    }
    let bands = rounds.iter().enumerate().map(|(index, it)| Band {
        from: index as f64,
        to: index as f64 + 1.0,
        labels: it
            .round
            .map_or(vec!["At the end".to_owned(), "End".to_owned()], |round| {
                vec![format!("Round {round}"), round.to_string()]
            }),
    });
    let series =
        [(Side::A, Ink::Fill, false), (Side::B, Ink::Crit, true)].map(|(side, ink, dashed)| {
            let totals = rounds.iter().scan(0, |total, it| {
                *total = it.vp[side].saturating_add(*total).clamp(-MOST_VP, MOST_VP);
                Some(*total as i32)
            });
            let points = [0]
                .into_iter()
                .chain(totals)
                .enumerate()
                .map(|(index, total)| (index as f64, total));
            Series {
                name: armies[side].clone(),
                ink,
                dashed,
                points: points.collect(),
            }
        });
    let summary = format!(
        "VP by round, ending at {} for {} and {} for {}",
        vp.a, armies.a, vp.b, armies.b
    );
    Some(
        Chart {
            title: "VP by round",
            summary,
            bands: bands.collect(),
            series: series.into(),
            turns: Vec::new(),
        }
        .figure(),
    )
}
