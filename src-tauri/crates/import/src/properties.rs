//! A note's front matter. Each property is read by itself, so that a broken line spoils no other.

use prose::name_key;
use yaml_rust2::{Event, parser::Parser};

/// Names as [`name_key`] gives them, each with its lines of YAML.
#[derive(Default)]
pub(crate) struct Properties(Vec<(String, String)>);

impl Properties {
    pub fn read(front_matter: &str) -> Self {
        let mut properties: Vec<(String, String)> = Vec::new();
        for line in front_matter.lines() {
            let opens = !line.starts_with([' ', '\t', '-', '#']);
            match (
                line.split_once(':').filter(|_| opens),
                properties.last_mut(),
            ) {
                (Some((name, value)), _) => properties.push((name_key(name), value.to_owned())),
                (None, Some((_, value))) => {
                    value.push('\n');
                    value.push_str(&line.replace('\t', "  "));
                }
                (None, None) => {}
            }
        }
        Self(properties)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(it, _)| it == name)
    }

    /// The values of the properties with these names, in the order of the names.
    pub fn all<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = String> + 'a {
        names
            .iter()
            .flat_map(|name| self.matching(move |it| it == *name))
    }

    pub fn first(&self, names: &[&str]) -> Option<String> {
        self.all(names).next()
    }

    pub fn matching(&self, fits: impl Fn(&str) -> bool) -> impl Iterator<Item = String> {
        let named = self.0.iter().filter(move |(name, _)| fits(name));
        named.flat_map(|(_, yaml)| values(yaml))
    }

    /// As [`Self::all`], where a bare line is a list with commas, as older Obsidian read it.
    pub fn listed(&self, names: &[&str]) -> Vec<String> {
        let named = self
            .0
            .iter()
            .filter(|(name, _)| names.contains(&name.as_str()));
        named
            .flat_map(|(_, yaml)| match yaml.trim().chars().next() {
                Some(first) if first.is_alphanumeric() => values(&format!("[{yaml}]")),
                _ => values(yaml),
            })
            .collect()
    }
}

fn values(yaml: &str) -> Vec<String> {
    // Obsidian's tags and embeds are typed bare, where YAML would see a comment or a type.
    let is_bare = yaml.trim_start().starts_with(['#', '!']);
    let read = (!is_bare).then(|| scalars(yaml)).flatten();
    let values = read.unwrap_or_else(|| as_typed(yaml)).into_iter();
    let values = values.map(|it| it.trim().to_owned());
    values
        .filter(|it| !matches!(it.as_str(), "" | "~" | "null"))
        .collect()
}

/// Events, and not a tree, since anchors and nesting can make a tree of any size.
fn scalars(yaml: &str) -> Option<Vec<String>> {
    let (mut parser, mut scalars) = (Parser::new_from_str(yaml), Vec::new());
    loop {
        match parser.next_token().ok()?.0 {
            Event::StreamEnd => return Some(scalars),
            // A colon in a bare title is no mapping to the one who typed it.
            Event::MappingStart(..) => return None,
            Event::Scalar(value, ..) => scalars.push(value),
            _ => {}
        }
    }
}

fn as_typed(yaml: &str) -> Vec<String> {
    let parts: Vec<_> = match yaml.trim().strip_prefix('[') {
        Some(list) => list.trim_end_matches(']').split(',').collect(),
        None => yaml.lines().collect(),
    };
    let bare = |part: &str| {
        let part = part.trim().trim_start_matches("- ");
        part.trim_matches(['"', '\'', ' ']).to_owned()
    };
    parts.into_iter().map(bare).collect()
}
