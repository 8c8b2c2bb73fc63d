//! One page in full: its text, an army's record, and where it is mentioned.

use std::collections::HashMap;

use prose::name_key;
use serde::Serialize;
use ts_rs::TS;

use super::{ListedPage, by_name, seen};
use crate::{
    Campaign,
    battles::view::{ArmyRecord, BattleReport, battle_reports, campaign_armies},
    journal::Entry,
    kernel::{Audience, Error, Id, Result, Target, Text, Visibility},
    pages::{Page, PageKind},
    record::Piece,
    sight::Sight,
    writing::{self, Prose, Span},
};

/// The latest journal entries that come with a page.
const ENTRIES: usize = 30;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SeenPage {
    pub id: Id,
    pub name: String,
    pub kind: PageKind,
    pub aliases: Vec<String>,
    pub picture: Option<Id>,
    pub visibility: Visibility,
    /// Those who see it, if it is personal.
    pub known_to: Vec<Span>,
    pub text: Prose,
    /// A faction's, once an army that bears one of its names has finished a battle.
    pub record: Option<ArmyRecord>,
    /// That army's battles, oldest first.
    pub battles: Vec<Span>,
}

/// A page in an export.
#[derive(Debug, Clone, PartialEq)]
pub struct PageStanding {
    pub page: SeenPage,
    /// In the Monitor's edition alone.
    pub private_notes: Option<Prose>,
    /// The other pages that link to it, by name.
    pub mentioned_in: Vec<Span>,
}

/// A page on a screen.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct OpenPage {
    pub page: SeenPage,
    /// The other pages that link to it, by name.
    pub mentioned_in: Vec<ListedPage>,
    /// The latest that speak of it, oldest first.
    pub entries: Vec<Entry>,
    pub older_entries: usize,
    /// For the Monitor alone.
    pub handles: Option<PageHandles>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PageHandles {
    pub private_notes: Prose,
    /// The plans, drafted notes, objectives and threats whose notes link to it.
    pub prepared_in: Vec<Span>,
    /// The level that it has, or was hidden from. Revealing returns it there.
    pub shown_as: Visibility,
    /// Those who would see it if it were personal.
    pub legends: Vec<Id>,
    /// As `edit_page` takes them.
    pub typed_text: String,
    pub typed_notes: String,
}

impl Campaign {
    /// A hidden page is refused in the same words as an unknown one. `more` asks for older entries too.
    pub fn open_page(&self, audience: &Audience, id: &Id, more: usize) -> Result<OpenPage> {
        let (sight, target) = (self.sight(audience)?, Target::Page(id.clone()));
        let page = sight.state.pages.get(id);
        let page = page.filter(|it| sight.shows(it.readers.access()));
        let page = page.ok_or_else(|| Error::not_found("page", id))?;
        let mentions =
            seen(sight).filter(|(other, it)| *other != id && mentions(sight, it, &target));
        let mut entries = self.journal_about(sight, &target);
        let older_entries = entries.len().saturating_sub(ENTRIES.saturating_add(more));
        Ok(OpenPage {
            page: seen_page(sight, id, page, &Armies::for_page(sight, page)),
            mentioned_in: by_name(mentions).into_iter().map(ListedPage::of).collect(),
            entries: entries.split_off(older_entries),
            older_entries,
            handles: sight.is_monitor().then(|| PageHandles {
                private_notes: Prose::seen(&page.private_notes, sight),
                prepared_in: prepared_in(sight, &target),
                shown_as: sight.state.last_shown_as(&target).unwrap_or_default(),
                legends: page.readers.legends.clone(),
                typed_text: writing::source(&page.text, sight.state),
                typed_notes: writing::source(&page.private_notes, sight.state),
            }),
        })
    }
}

/// By name.
pub(crate) fn standings(sight: Sight) -> Vec<PageStanding> {
    let armies = Armies::of(sight);
    let standings = by_name(seen(sight))
        .into_iter()
        .map(|(id, page)| PageStanding {
            page: seen_page(sight, id, page, &armies),
            private_notes: (sight.is_monitor() && !page.private_notes.is_empty())
                .then(|| Prose::seen(&page.private_notes, sight)),
            mentioned_in: Vec::new(),
        });
    let mut standings: Vec<_> = standings.collect();
    let mut mentions = HashMap::<Target, Vec<Span>>::new();
    for PageStanding {
        page,
        private_notes,
        ..
    } in &standings
    {
        let from = Span::linked(&page.name, Target::Page(page.id.clone()));
        let spans = private_notes
            .iter()
            .chain([&page.text])
            .flat_map(|it| &it.0);
        for target in spans
            .filter(|it| it.link != from.link)
            .filter_map(|it| it.link.clone())
        {
            let known = mentions.entry(target).or_default();
            if known.last() != Some(&from) {
                known.push(from.clone());
            }
        }
    }
    for standing in &mut standings {
        let target = Target::Page(standing.page.id.clone());
        standing.mentioned_in = mentions.remove(&target).unwrap_or_default();
    }
    standings
}

/// Whether a page links to a thing, in a part of it that this audience reads.
fn mentions(sight: Sight, page: &Page, target: &Target) -> bool {
    let private = sight.is_monitor().then_some(&page.private_notes);
    private.into_iter().chain([&page.text]).any(|text| {
        // A link keeps its page's namesakes too, after the one that it means.
        let mut links = text.chunk_by(|a, b| {
            matches!((a, b), (Piece::Names { typed: a, .. }, Piece::Names { typed: b, .. }) if a == b)
        });
        // A page that every other links to must open without reading them all.
        if sight.is_monitor() && links.any(|link| link[0].target() == Some(target)) {
            return true;
        }
        writing::may_mention(text, sight, target) && links_to(&Prose::seen(text, sight), target)
    })
}

fn links_to(text: &Prose, target: &Target) -> bool {
    text.0.iter().any(|it| it.link.as_ref() == Some(target))
}

fn prepared_in(monitor: Sight, target: &Target) -> Vec<Span> {
    let state = monitor.state;
    let links =
        |notes: &str| prose::may_link(notes) && links_to(&Prose::of_text(notes, monitor), target);
    let plans = state.prep.plans.values();
    let plans = plans.filter(|it| links(&it.private_notes));
    let plans = plans.map(|it| Span::from(format!("The plan “{}”", it.brief.title)));
    let mut drafts = state.notes.values();
    let is_drafted = drafts.any(|it| links_to(&Prose::seen(&it.writing, monitor), target));
    let objectives = state.objectives.iter();
    let objectives = objectives
        .filter(|(_, it)| links(&it.brief.private_notes))
        .map(|(id, it)| Span::linked(&it.brief.title, Target::Objective(id.clone())));
    let threats = state.threats.by_id.iter();
    let threats = threats
        .filter(|(_, it)| links(&it.brief.private_notes))
        .map(|(id, it)| Span::linked(&it.brief.title, Target::Threat(id.clone())));
    let drafts = is_drafted.then(|| "A drafted note".into());
    plans
        .chain(drafts)
        .chain(objectives)
        .chain(threats)
        .collect()
}

fn seen_page(sight: Sight, id: &Id, page: &Page, armies: &Armies) -> SeenPage {
    let card = &page.card;
    let known_to = page.known_to().iter().filter_map(|legend| {
        let legend = sight.thing(&Target::Legend(legend.clone()))?;
        Some(Span::linked(legend.name, legend.target))
    });
    let names = match card.kind {
        PageKind::Faction => names(sight, id, page).map(|it| name_key(it)).collect(),
        _ => Vec::new(),
    };
    // The Monitor reads a secret page as revealing it would leave it.
    let text = match page.readers.visibility {
        Visibility::Secret => &writing::with_those_since(sight, &page.text),
        _ => &*page.text,
    };
    SeenPage {
        id: id.clone(),
        name: card.name.to_string(),
        kind: card.kind,
        aliases: card.aliases.iter().map(Text::to_string).collect(),
        picture: card.picture.clone(),
        visibility: page.readers.visibility,
        known_to: known_to.collect(),
        text: Prose::seen(text, sight),
        record: armies.record(&card.name, &names),
        battles: armies.battles(&names),
    }
}

/// Today's name, the aliases, and the former names that stood while this audience saw the page.
pub(super) fn names<'a>(
    sight: Sight<'a>,
    id: &Id,
    page: &'a Page,
) -> impl Iterator<Item = &'a Text> + use<'a> {
    let versions = sight.state.versions.get(&Target::Page(id.clone())).iter();
    let former = versions
        .filter(|it| it.since >= page.added && it.name != page.card.name)
        .filter(move |it| sight.shows(it.access()))
        .map(|it| &it.name);
    let names = [&page.card.name].into_iter().chain(&page.card.aliases);
    names.chain(former)
}

/// An army is a faction's page when it bears one of the page's names.
#[derive(Default)]
struct Armies {
    records: Vec<ArmyRecord>,
    battles: Vec<BattleReport>,
}

impl Armies {
    fn of(sight: Sight) -> Self {
        Self {
            records: campaign_armies(sight),
            battles: battle_reports(sight),
        }
    }

    fn for_page(sight: Sight, page: &Page) -> Self {
        match page.card.kind {
            PageKind::Faction => Self::of(sight),
            _ => Self::default(),
        }
    }

    fn record(&self, faction: &str, names: &[String]) -> Option<ArmyRecord> {
        let theirs = self.records.iter().filter(|it| bears(&it.army, names));
        let sum = theirs.cloned().reduce(|sum, it| ArmyRecord {
            won: sum.won + it.won,
            drawn: sum.drawn + it.drawn,
            lost: sum.lost + it.lost,
            vp_for: sum.vp_for.saturating_add(it.vp_for),
            vp_against: sum.vp_against.saturating_add(it.vp_against),
            ..sum
        })?;
        let army = faction.to_owned();
        Some(ArmyRecord { army, ..sum })
    }

    fn battles(&self, names: &[String]) -> Vec<Span> {
        let all = self.battles.iter();
        all.filter(|it| bears(&it.armies.a, names) || bears(&it.armies.b, names))
            .map(|it| Span::linked(&it.title, Target::Battle(it.id.clone())))
            .collect()
    }
}

fn bears(army: &str, names: &[String]) -> bool {
    !names.is_empty() && names.contains(&name_key(army))
}
