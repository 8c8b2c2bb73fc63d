//! The journal as Markdown, an Obsidian vault and an HTML book.
