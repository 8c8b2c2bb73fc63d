//! The pages of `docs/`, as the window's Help shows them.

use campaign::{Code, Error, Result};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use serde::Serialize;
use ts_rs::TS;

/// Its links, in their order, are the manual's contents.
const FRONT_PAGE: &str = "README.md";

#[derive(Serialize, TS)]
#[ts(export)]
pub struct ManualPage {
    /// A link to a page is `#manual/PATH#HEADING`. A picture has its path in `data-picture`, and no address.
    html: String,
}

#[derive(Serialize, TS)]
#[ts(export)]
pub struct ManualChapter {
    path: String,
    title: String,
}

pub fn file(path: &str) -> Result<assets::File> {
    let missing = || Error::new(Code::NotFound, format!("The manual has no “{path}”."));
    assets::manual(path).ok_or_else(missing)
}

/// The front page, and the pages beside it that it links to. The maintainers' pages lie a folder down.
pub fn contents() -> Result<Vec<ManualChapter>> {
    let mut chapters = vec![ManualChapter {
        path: FRONT_PAGE.into(),
        title: "Contents".into(),
    }];
    let text = text(FRONT_PAGE)?;
    let events: Vec<_> = parse(&text).collect();
    for (at, event) in events.iter().enumerate() {
        if let Event::Start(Tag::Link { dest_url: path, .. }) = event
            && !path.contains(['/', '#'])
            && chapters.iter().all(|chapter| chapter.path != **path)
        {
            chapters.push(ManualChapter {
                path: path.to_string(),
                title: words_until(TagEnd::Link, &events[at..]),
            });
        }
    }
    Ok(chapters)
}

pub fn page(path: &str) -> Result<ManualPage> {
    let text = text(path)?;
    let mut events: Vec<_> = parse(&text).collect();
    let mut linked = true;
    for at in 0..events.len() {
        let (event, rest) = events[at..].split_first_mut().expect("it is in range");
        match event {
            Event::Start(Tag::Heading { id, level, .. }) => {
                *id = Some(anchor(&words_until(TagEnd::Heading(*level), rest)).into());
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains(':') => {
                match resolve(path, dest_url) {
                    Some(page) => *dest_url = format!("#manual/{page}").into(),
                    // It leads into the source code, which is not here.
                    None => (*event, linked) = (Event::Text("".into()), false),
                }
            }
            Event::End(TagEnd::Link) if !linked => {
                (*event, linked) = (Event::Text("".into()), true)
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                *dest_url = resolve(path, dest_url).unwrap_or_default().into();
            }
            _ => {}
        }
    }
    let mut html = String::new();
    html::push_html(&mut html, events.into_iter());
    Ok(ManualPage {
        html: html.replace("<img src=", "<img data-picture="),
    })
}

fn text(path: &str) -> Result<String> {
    Ok(String::from_utf8_lossy(&file(path)?.bytes).into_owned())
}

fn parse(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

fn words_until(end: TagEnd, events: &[Event]) -> String {
    let inside = events.iter().take_while(|it| **it != Event::End(end));
    inside
        .filter_map(|event| match event {
            Event::Text(words) | Event::Code(words) => Some(&**words),
            _ => None,
        })
        .collect()
}

/// As GitHub names a heading, so that one link serves there and here.
fn anchor(heading: &str) -> String {
    let kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let dashed = heading.to_lowercase().replace(' ', "-");
    dashed.chars().filter(kept).collect()
}

/// Where a page's link leads, unless that is out of the manual.
fn resolve(page: &str, link: &str) -> Option<String> {
    if link.starts_with('#') {
        return Some(format!("{page}{link}"));
    }
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            ".." => drop(parts.pop()?),
            "." => {}
            part => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn values<'a>(html: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
        let rests = html.split(start).skip(1);
        rests.map(|rest| rest.split_once('"').unwrap().0)
    }

    #[test]
    fn every_link_and_picture_in_the_manual_leads_somewhere() {
        let mut unread: Vec<_> = contents().unwrap().into_iter().map(|it| it.path).collect();
        assert!(unread.len() > 5);
        let (mut read, mut broken) = (BTreeSet::new(), Vec::new());
        while let Some(path) = unread.pop() {
            if !read.insert(path.clone()) {
                continue;
            }
            let html = page(&path).unwrap().html;
            let pictures = values(&html, "<img data-picture=\"");
            let lost = pictures.filter(|picture| file(picture).is_err());
            broken.extend(lost.map(|picture| format!("{path}: {picture}")));
            for link in values(&html, "href=\"#manual/") {
                let (to, heading) = link.split_once('#').unwrap_or((link, ""));
                let has = |it: ManualPage| it.html.contains(&format!("id=\"{heading}"));
                if page(to).is_ok_and(has) {
                    unread.push(to.into());
                } else {
                    broken.push(format!("{path}: {link}"));
                }
            }
        }
        assert_eq!(broken, [""; 0]);
    }

    #[test]
    fn a_link_is_read_from_its_own_page_and_stays_in_the_manual() {
        let from_below = |link| resolve("maintainers/formats.md", link);
        assert_eq!(from_below("../rules.md#dice").unwrap(), "rules.md#dice");
        assert_eq!(from_below("#x").unwrap(), "maintainers/formats.md#x");
        assert_eq!(from_below("../../Cargo.toml"), None);
        assert!(file("../Cargo.toml").is_err());
    }
}
