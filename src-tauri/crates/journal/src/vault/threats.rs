//! The note of a threat: how it stands, and its own story.

use campaign::{Target, view::ThreatView};
use serde_json::json;

use super::{Note, notes::Vault};
use crate::threats;

impl Vault<'_> {
    pub(super) fn threat(&self, it: &ThreatView) -> Note {
        let target = Target::Threat(it.id.clone());
        let mut facts = vec![("Status", vec![threats::status(it).into()])];
        facts.extend(
            it.progress
                .map(|_| ("Danger", vec![threats::tracker(it).into()])),
        );
        facts.extend(threats::terms(it));
        let mut out = self.titled(&it.title, &threats::nature(it));
        out.line().facts(&facts);
        out.private_notes(self.cast.private_notes(&target));
        self.story(&target, &mut out);
        let properties = [
            ("type", json!("threat")),
            ("title", json!(it.title)),
            ("status", json!(it.status)),
            ("progress", json!(it.progress)),
            ("segments", json!(it.segments)),
            ("visibility", json!(it.visibility)),
        ];
        self.note(&self.names[&target], properties, out)
    }
}
