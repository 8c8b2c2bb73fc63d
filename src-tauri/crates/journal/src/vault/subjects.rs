//! The notes of objectives, Legends and battles: how each stands, and its own story.

use campaign::{
    Target,
    view::{BattleReport, EntryKind, LegendView, Standing},
};
use serde_json::json;

use super::{BATTLES, LEGENDS, Note, OBJECTIVES, notes::Vault};
use crate::{facts, markdown::Writer, reports, wording::joined};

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
        self.note(
            format!("{OBJECTIVES}/{}", self.names[&target]),
            properties,
            out,
        )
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
        self.note(
            format!("{LEGENDS}/{}", self.names[&target]),
            properties,
            out,
        )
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
        self.note(
            format!("{BATTLES}/{}", self.names[&target]),
            properties,
            out,
        )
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
            out.entries(
                entries.filter(|entry| entry.kind != EntryKind::Scene),
                3,
                &self.cast,
            );
        }
    }
}
