//! A game session in one chat message, as every player may hear it.

use crate::{
    Campaign,
    history::event_at,
    kernel::{At, Code, Error, Result, check},
    sight::Sight,
    writing::{Prose, plain},
};

/// Under what chat services take, even with a line's end. They count in UTF-16.
const LONGEST: usize = 1_990;
/// It leaves room for a heading, and for a little of each list.
const PARAGRAPH: usize = 1_200;
const HEADING: usize = 300;

impl Campaign {
    /// Of the game session that ended last, unless one is named. The Monitor's `paragraph` is never cut.
    pub fn recap(&self, session: Option<u32>, paragraph: &str) -> Result<String> {
        let sight = Sight::of_players(&self.history.state);
        let sessions = &sight.state.story.sessions;
        let number_of = |key: &u32| sight.state.dating(*key).number;
        let (key, session) = match session {
            Some(number) => sessions
                .iter()
                .find(|(key, _)| number_of(key) == number)
                .ok_or_else(|| {
                    let message = format!(
                        "No game session {number} was played here, and a past one has no recap."
                    );
                    Error::new(Code::NotFound, message)
                })?,
            None => sessions
                .iter()
                .rfind(|(_, it)| it.ended.is_some())
                .ok_or_else(|| Error::not_allowed("No game session has ended yet."))?,
        };
        let number = number_of(key);
        let told = |at| {
            self.teller(sight)
                .entry_at(event_at(&self.history.done, at)?.0, at)
        };
        let close = session.ended.and_then(told);
        let close = close.ok_or_else(|| {
            Error::not_allowed(format!("Game session {number} has not ended yet."))
        })?;

        let typed = check::passage("A paragraph", paragraph).at("paragraph")?;
        let mut paragraph = plain(&Prose::of_text(&typed, sight).0).trim().to_owned();
        for link in prose::links(&paragraph).iter().rev() {
            paragraph.replace_range(link.range.clone(), &link.words());
        }
        if length(&paragraph) > PARAGRAPH {
            let message =
                format!("To fit one message, the paragraph is at most {PARAGRAPH} characters.");
            return Err(Error::over_limit(message).at("paragraph"));
        }
        let title = told(session.started)
            .map(|it| plain(&it.text))
            .unwrap_or_default();
        let colon = if title.is_empty() { "" } else { ": " };
        let heading = cut(
            &format!("{}, game session {number}{colon}{title}", self.name),
            HEADING,
        );

        let mut parts = vec![heading, paragraph];
        parts.retain(|it| !it.is_empty());
        let mut lists: Vec<_> = [close.remark]
            .into_iter()
            .chain(close.lines.iter().map(|it| plain(it)))
            .collect();
        lists.retain(|it| !it.is_empty());
        let room = LONGEST - length(&parts.join("\n\n")) - 2 * lists.len();
        parts.extend(shortened(lists, room));
        Ok(parts.join("\n\n"))
    }
}

/// Shares out the room, and passes on what a short line does not need.
fn shortened(mut lines: Vec<String>, mut room: usize) -> Vec<String> {
    let mut shortest_first: Vec<_> = lines.iter_mut().collect();
    shortest_first.sort_by_key(|line| length(line));
    let sharing = (1..=shortest_first.len()).rev();
    for (line, sharing) in shortest_first.into_iter().zip(sharing) {
        *line = cut(line, room / sharing);
        room -= length(line);
    }
    lines
}

/// Ends at a word, where the text has spaces.
fn cut(text: &str, room: usize) -> String {
    if length(text) <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used < room
    };
    let start: String = text.chars().take_while(fits).collect();
    let word_end = start.rfind(' ').filter(|at| *at > start.len() / 2);
    format!("{}…", &start[..word_end.unwrap_or(start.len())])
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
