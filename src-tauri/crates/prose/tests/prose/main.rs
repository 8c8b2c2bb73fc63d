//! The dialect, from what is typed to what is read.

mod dialect;
mod hidden;
mod links;
mod names;
mod properties;

use throughline_prose::Document;

/// Without the line ends and directions that would make every expectation long.
fn html(text: &str) -> String {
    let html = Document::of(text).html(&mut |_| None);
    let noise = [
        "\n",
        " dir=\"auto\"",
        " dir=\"ltr\"",
        " rel=\"noopener noreferrer\"",
        " title=\"Hidden from players\"",
    ];
    noise.iter().fold(html, |html, it| html.replace(it, ""))
}
