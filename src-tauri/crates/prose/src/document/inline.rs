//! Marks within a line that pulldown-cmark does not know, and what may stand within what.

use linkify::{LinkFinder, LinkKind};

use super::{Kind, Node, tokens::Tokens};
use crate::is_web;

/// Reads highlights and bare web addresses, and puts back what the tokens stand for.
pub(super) fn marked(nodes: Vec<Node>, tokens: &Tokens) -> Vec<Node> {
    let nodes = paired(nodes, ("==", "=="), |inner| {
        Node::Group(Kind::Highlight, flat(restored(inner, tokens)))
    });
    restored(nodes, tokens)
}

fn restored(nodes: Vec<Node>, tokens: &Tokens) -> Vec<Node> {
    let mut out = Vec::with_capacity(nodes.len());
    for node in nodes {
        let Node::Text(text) = node else {
            out.push(node);
            continue;
        };
        // Raw HTML comes with its line ends.
        for (index, line) in text.trim_end_matches('\n').split('\n').enumerate() {
            out.extend((index > 0).then_some(Node::Break));
            for node in tokens.nodes(line) {
                match node {
                    Node::Text(text) if text.contains("://") => with_addresses(&text, &mut out),
                    node => out.push(node),
                }
            }
        }
    }
    out
}

fn with_addresses(text: &str, out: &mut Vec<Node>) {
    let mut finder = LinkFinder::new();
    for span in finder.kinds(&[LinkKind::Url]).spans(text) {
        let (address, title) = (span.as_str().to_owned(), String::new());
        let words = Node::Text(address.clone());
        out.push(if span.kind().is_some() && is_web(&address) {
            Node::Group(Kind::Web { address, title }, vec![words])
        } else {
            words
        });
    }
}

/// Wraps what lies between two marks, each of which touches the words within.
pub(super) fn paired(
    nodes: Vec<Node>,
    (opener, closer): (&str, &str),
    mut wrap: impl FnMut(Vec<Node>) -> Node,
) -> Vec<Node> {
    let opens = |node: &Node| matches!(node, Node::Text(text) if text.contains(opener));
    if !nodes.iter().any(opens) {
        return nodes;
    }
    // `open` is the index of the opener, which stays as text until its closer is found.
    let (mut out, mut open) = (Vec::new(), None);
    for node in nodes {
        let Node::Text(text) = node else {
            open = open.filter(|_| !node.is_block());
            out.push(node);
            continue;
        };
        let (mut kept, mut from) = (0, 0);
        while let mark = if open.is_some() { closer } else { opener }
            && let Some(at) = text[from..].find(mark).map(|at| from + at)
        {
            let (before, after) = (&text[kept..at], &text[at + mark.len()..]);

            let in_address = || {
                before
                    .rsplit(' ')
                    .next()
                    .is_some_and(|it| it.contains("://"))
            };
            from = at + mark.len();
            let fits = match open {
                Some(open) if before.is_empty() => out.len() > open + 1,
                Some(_) => !before.ends_with(char::is_whitespace),
                None => {
                    let loose = after.starts_with(|it: char| it == '=' || it.is_whitespace());
                    !loose && !before.ends_with('=') && !in_address()
                }
            };
            if !fits {
                continue;
            }
            out.extend((!before.is_empty()).then(|| Node::Text(before.to_owned())));
            kept = from;
            if let Some(open) = open.take() {
                let inner = out.split_off(open + 1);
                out[open] = wrap(inner);
            } else {
                open = Some(out.len());
                out.push(Node::Text(opener.to_owned()));
            }
        }
        out.extend((kept < text.len()).then(|| Node::Text(text[kept..].to_owned())));
    }
    out
}

/// A paragraph, parted around any hidden blocks in it.
pub(super) fn paragraphs(nodes: Vec<Node>) -> Vec<Node> {
    let (mut out, mut words) = (Vec::new(), Vec::new());
    let is_blank = |node: &Node| match node {
        Node::Text(text) => text.trim().is_empty(),
        node => *node == Node::Break,
    };
    for node in nodes.into_iter().map(Some).chain([None]) {
        match node {
            Some(node) if words.is_empty() && is_blank(&node) => {}
            Some(node) if !node.is_block() => words.push(node),
            block => {
                while words.pop_if(|last| is_blank(last)).is_some() {}
                if !words.is_empty() {
                    out.push(Node::Group(Kind::Paragraph, std::mem::take(&mut words)));
                }
                out.extend(block);
            }
        }
    }
    out
}

/// The same words without blocks, for a heading, a cell or emphasis.
pub(super) fn flat(nodes: Vec<Node>) -> Vec<Node> {
    if !nodes.iter().any(Node::is_block) {
        return nodes;
    }
    let mut out = Vec::new();
    for node in nodes {
        let is_block = node.is_block();
        match node {
            Node::Group(Kind::HiddenBlocks, inner) => {
                out.push(Node::Group(Kind::Hidden, flat(inner)));
            }
            Node::Group(_, inner) if is_block => {
                out.extend((!out.is_empty()).then_some(Node::Break));
                out.extend(flat(inner));
            }
            Node::CodeBlock { label, code } => {
                let code = format!("{label} {code}").replace('\n', " ");
                out.push(Node::Code(code.trim().to_owned()));
            }
            Node::Rule => {}
            node => out.push(node),
        }
    }
    out
}

/// The same words without links, for the inside of one.
pub(super) fn unlinked(nodes: Vec<Node>) -> Vec<Node> {
    let unlinked = nodes.into_iter().flat_map(|node| match node {
        Node::Group(Kind::Web { title, .. }, mut inner) => {
            inner.extend((!title.is_empty()).then(|| Node::Text(format!(" ({title})"))));
            inner
        }
        Node::Group(kind, inner) => vec![Node::Group(kind, unlinked(inner))],
        Node::Name { words, .. } => vec![Node::Text(words)],
        Node::Missing(link) => vec![Node::Text(link.words())],
        node => vec![node],
    });
    unlinked.collect()
}
