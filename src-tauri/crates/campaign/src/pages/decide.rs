//! Writing pages, and choosing who reads them.

use std::sync::Arc;

use prose::fold;

use super::{Card, Event, NewPage, Page, PageEdit, PageKind, Pages, Readers};
use crate::{
    kernel::{At, Audience, Error, Id, Result, Text, Visibility, check, limits},
    legends,
    record::Writing,
    sight::Sight,
    state::State,
    turn::{Decide, Turn},
    writing::{self, Prose, links},
};

impl Decide for Pages {}

pub fn add(turn: &mut Turn, new: NewPage) -> Result<()> {
    check::room("pages", turn.state.pages.len(), limits::PAGES)?;
    let page = turn.new_id(new.id, |state, id| state.pages.contains_key(id))?;
    let card = card(
        &new.name,
        new.kind.unwrap_or_default(),
        &new.aliases.unwrap_or_default(),
        new.picture,
    )?;
    let readers = readers(
        turn.state,
        new.visibility.unwrap_or(Visibility::Secret),
        new.legends.unwrap_or_default(),
    )?;
    turn.emit(Event::PageAdded {
        page: page.clone(),
        card,
        readers,
    })?;
    fill(turn, &page, new.text, new.private_notes)
}

/// Gives a page that this command has added its first texts.
pub fn fill(
    turn: &mut Turn,
    page: &Id,
    text: Option<String>,
    private_notes: Option<String>,
) -> Result<()> {
    write(turn, page, text, false)?;
    annotate(turn, page, private_notes)
}

pub fn edit(turn: &mut Turn, edit: PageEdit) -> Result<()> {
    let (page, old) = (&edit.page, turn.state.page(&edit.page)?.clone());
    let to = readers(
        turn.state,
        edit.visibility.unwrap_or(old.readers.visibility),
        edit.legends.unwrap_or_else(|| old.readers.legends.clone()),
    )?;
    let aliases = edit
        .aliases
        .unwrap_or_else(|| old.card.aliases.iter().map(Text::to_string).collect());
    let card = card(
        edit.name.as_deref().unwrap_or(&old.card.name),
        edit.kind.unwrap_or(old.card.kind),
        &aliases,
        edit.picture.unwrap_or_else(|| old.card.picture.clone()),
    )?;
    if card != old.card {
        let page = page.clone();
        turn.emit(Event::PageEdited { page, card })?;
    }
    write(turn, page, edit.text, true)?;
    annotate(turn, page, edit.private_notes)?;
    show(turn, page, to)
}

pub fn tick(
    turn: &mut Turn,
    page: Id,
    number: usize,
    done: bool,
    private_notes: Option<bool>,
) -> Result<()> {
    let (old, is_private) = (turn.state.page(&page)?, private_notes == Some(true));
    let text = if is_private {
        &old.private_notes
    } else {
        &old.text
    };
    let ticked = prose::tick(&writing::source(text, turn.state), number, done)
        .ok_or_else(|| Error::invalid("The page has no such check box.").at("number"))?;
    if is_private {
        annotate(turn, &page, Some(ticked))
    } else {
        write(turn, &page, Some(ticked), true)
    }
}

pub fn remove(turn: &mut Turn, page: Id) -> Result<()> {
    let old = turn.state.page(&page)?;
    turn.emit(Event::PageRemoved {
        page,
        name: old.card.name.clone(),
        readers: old.readers.clone(),
    })
}

pub fn show(turn: &mut Turn, page: &Id, to: Arc<Readers>) -> Result<()> {
    let old = turn.state.page(page)?.clone();
    let (page, from) = (page.clone(), old.readers);
    if from == to {
        return Ok(());
    }
    let text = links::read_again(turn.state, &old.text);
    if to.are_more_than(&from) && text != *old.text {
        turn.emit(Event::PageWritten {
            page: page.clone(),
            text: text.into(),
            noticed: false,
        })?;
    }
    turn.emit(Event::PageShown { page, from, to })
}

fn write(turn: &mut Turn, page: &Id, text: Option<String>, was_there: bool) -> Result<()> {
    let old = turn.state.page(page)?;
    let Some(text) = rewritten(turn.state, text, &old.text).at("text")? else {
        return Ok(());
    };
    let noticed = was_there && is_noticed(turn.state, old, &text);
    turn.emit(Event::PageWritten {
        page: page.clone(),
        text: text.into(),
        noticed,
    })
}

fn annotate(turn: &mut Turn, page: &Id, notes: Option<String>) -> Result<()> {
    let old = &turn.state.page(page)?.private_notes;
    let Some(private_notes) = rewritten(turn.state, notes, old).at("private_notes")? else {
        return Ok(());
    };
    turn.emit(Event::PageAnnotated {
        page: page.clone(),
        private_notes: private_notes.into(),
    })
}

/// The new text, if one was typed and it differs.
fn rewritten(state: &State, typed: Option<String>, old: &Writing) -> Result<Option<Writing>> {
    let Some(typed) = typed else {
        return Ok(None);
    };
    let monitor = Sight::new(state, &Audience::Monitor);
    let typed = check::long_passage("A page", &typed, limits::PAGE)?;
    let new = match &*typed {
        "" => Writing::default(),
        typed => links::write(monitor, "A page", typed, old)?,
    };
    Ok((new != *old).then_some(new))
}

/// A change to what only the Monitor reads must not so much as stir a phone.
fn is_noticed(state: &State, page: &Page, text: &Writing) -> bool {
    let readers = page.readers.access().gained_over(Visibility::Secret.into());
    let differs = |reader| {
        let read = |text| serde_json::to_string(&Prose::seen(text, Sight::new(state, reader))).ok();
        read(&page.text) != read(text)
    };
    !readers.is_empty() && readers.iter().all(differs)
}

pub fn card(
    name: &str,
    kind: PageKind,
    aliases: &[String],
    picture: Option<Id>,
) -> Result<Arc<Card>> {
    let name = check::title("A page’s name", name).at("name")?;
    let (mut kept, mut known) = (Vec::new(), vec![String::new(), fold(&name)]);
    for alias in aliases {
        let alias = check::line("An alias", alias, limits::TITLE).at("aliases")?;
        let folded = fold(&alias);
        if !known.contains(&folded) {
            check::room("aliases", kept.len(), limits::ALIASES).at("aliases")?;
            known.push(folded);
            kept.push(alias);
        }
    }
    Ok(Arc::new(Card {
        name,
        kind,
        aliases: kept,
        picture: picture.map(check::id).transpose().at("picture")?,
    }))
}

pub fn readers(state: &State, visibility: Visibility, legends: Vec<Id>) -> Result<Arc<Readers>> {
    let legends = legends::decide::known(state, legends)?;
    match visibility {
        Visibility::Veiled => {
            Err(Error::invalid("A page is secret, personal or public.").at("visibility"))
        }
        Visibility::Personal if legends.is_empty() => {
            Err(Error::invalid("A personal page needs at least one Legend.").at("legends"))
        }
        _ => Ok(Arc::new(Readers {
            visibility,
            legends,
        })),
    }
}
