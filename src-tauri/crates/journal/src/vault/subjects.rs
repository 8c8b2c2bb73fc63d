//! The notes of objectives, Legends and battles: how each stands, and its own story.

use campaign::{
    Target,
    view::{BattleReport, Entry, EntryKind, LegendView, Standing},
};
use serde_json::json;

use super::{Note, notes::Vault};
use crate::{facts, markdown::Writer, reports, scenes::Piece, wording::joined};

/// A note that names more things than this, in more bytes than that, is told in its chapter alone.
const FEW_NAMES: usize = 6;
const SHORT_NOTE: usize = 400;

impl<'a> Vault<'a> {
    pub(super) fn objective(&self, standing: &'a Standing) -> Note {
        let it = &standing.objective;
        let target = Target::Objective(it.id.clone());
        let steps = joined(
            self.cast
                .steps(Some(&it.id))
                .iter()
                .map(|step| facts::title(&step.objective)),
        );
        let mut facts = vec![("Status", vec![facts::status(it).into()])];
        facts.extend(
            it.progress
                .map(|_| ("Progress", vec![facts::tracker(it).into()])),
        );
        facts.extend(self.cast.terms(standing));
        facts.extend((!steps.is_empty()).then_some(("Steps", steps)));
        let mut out = self.titled(&it.title, &facts::nature(it));
        out.line().facts(&facts);
        out.private_notes(self.cast.private_notes(&target));
        self.story(&target, &mut out);
        let properties = [
            ("type", json!("objective")),
            ("title", json!(it.title)),
            ("status", json!(it.status)),
            ("difficulty", json!(it.difficulty)),
            ("progress", json!(it.progress)),
            ("segments", json!(it.segments)),
            ("traits", json!(it.traits)),
            ("visibility", json!(it.visibility)),
        ];
        self.note(&self.names[&target], properties, out)
    }

    pub(super) fn legend(&self, it: &LegendView) -> Note {
        let target = Target::Legend(it.id.clone());
        let said = [
            ("Stability", it.stability.to_string()),
            ("Legend skill", it.legend_skill.to_string()),
            ("Condition", facts::condition(it)),
        ];
        let facts: Vec<_> = said
            .into_iter()
            .filter(|(_, said)| !said.is_empty())
            .map(|(label, said)| (label, vec![said.into()]))
            .collect();
        let mut out = self.titled(&it.name, &facts::byline(it));
        out.figure(it.portrait.as_ref(), &it.name);
        out.line().facts(&facts);
        self.story(&target, &mut out);
        let properties = [
            ("type", json!("legend")),
            ("title", json!(it.name)),
            ("player", json!(it.player)),
            ("stability", json!(it.stability)),
            ("legend_skill", json!(it.legend_skill)),
            ("presence", json!(it.presence)),
            ("conditions", json!(it.conditions)),
        ];
        self.note(&self.names[&target], properties, out)
    }

    pub(super) fn battle(&self, it: &BattleReport) -> Note {
        let target = Target::Battle(it.id.clone());
        let mut out = self.titled(&it.title, &format!("{} ({})", it.mission, it.game));
        out.line().facts(&reports::facts(it));
        self.story(&target, &mut out);
        let properties = [
            ("type", json!("battle")),
            ("title", json!(it.title)),
            ("game", json!(it.game)),
            ("mission", json!(it.mission)),
            ("armies", json!([it.armies.a, it.armies.b])),
            (
                "vp",
                json!(it.has_vp.then_some([it.score.vp.a, it.score.vp.b])),
            ),
            ("verdict", json!(it.verdict)),
        ];
        self.note(&self.names[&target], properties, out)
    }

    pub(super) fn story(&self, target: &Target, out: &mut Writer) {
        for part in self
            .threads
            .get(target)
            .into_iter()
            .flat_map(|thread| thread.chunk_by(|a, b| a.0 == b.0))
        {
            let chapter = part[0].0;
            out.block().mark("## ").note_link(
                &self.chapter_names[chapter],
                &self.chapters[chapter].title(),
            );
            let entries = part.iter().map(|(_, entry)| *entry);
            let (wide, own): (Vec<_>, Vec<_>) = entries
                .filter(|entry| entry.kind != EntryKind::Scene)
                .partition(|entry| is_wide(entry));
            out.entries(own.into_iter().map(Piece::Entry), 3, &self.cast);
            match wide.len() {
                0 => {}
                1 => _ = out.byline("Named in a longer note of this chapter."),
                count => _ = out.byline(&format!("Named in {count} longer notes of this chapter.")),
            }
        }
    }
}

/// Copying such a note to all that it names would grow with the square of its links.
fn is_wide(entry: &Entry) -> bool {
    let mut length = 0;
    let mut spans = entry.note.iter().flat_map(|note| &note.0);
    entry.about.len() > FEW_NAMES
        && spans.any(|span| {
            length += span.text.len();
            length > SHORT_NOTE
        })
}
