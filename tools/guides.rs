//! For `build.rs`: turns a guide's Markdown into the blocks of `studio::guides`, so that the program needs no parser.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// A Rust expression for a slice of blocks. Links and emphasis become plain words.
pub fn blocks_of(markdown: &str) -> String {
    let mut blocks = Vec::new();
    let mut words = String::new();
    // For each open list, the number of its next item. A list with bullets has none.
    let mut lists: Vec<Option<u64>> = Vec::new();
    let mut rows: Vec<Vec<String>> = Vec::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            Event::End(TagEnd::Heading(level)) => {
                blocks.push(format!("Block::Heading({}, {:?})", level as u8, take(&mut words)));
            }
            Event::End(TagEnd::Paragraph) if lists.is_empty() => {
                blocks.push(format!("Block::Paragraph({:?})", take(&mut words)));
            }
            Event::End(TagEnd::Paragraph) => words.push(' '),
            Event::End(TagEnd::CodeBlock) => blocks.push(format!("Block::Code({:?})", take(&mut words))),
            Event::Start(Tag::List(first)) => {
                blocks.extend(item(&mut lists, &mut words));
                lists.push(first);
            }
            Event::End(TagEnd::Item) => blocks.extend(item(&mut lists, &mut words)),
            Event::End(TagEnd::List(_)) => drop(lists.pop()),
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                if let Some(row) = rows.last_mut() {
                    row.push(take(&mut words));
                }
            }
            Event::End(TagEnd::Table) => {
                let rows: Vec<String> = rows.drain(..).map(|row| format!("&{row:?}")).collect();
                blocks.push(format!("Block::Table(&[{}])", rows.join(", ")));
            }
            _ => {}
        }
    }
    format!("&[{}]", blocks.join(",\n"))
}

/// The words so far, as the next item of the innermost list.
fn item(lists: &mut [Option<u64>], words: &mut String) -> Option<String> {
    let number = lists.last_mut().filter(|_| !words.trim().is_empty())?;
    let mark = number.map_or("•".to_owned(), |number| format!("{number}."));
    *number = number.map(|number| number + 1);
    Some(format!("Block::Item({mark:?}, {:?})", take(words)))
}

fn take(words: &mut String) -> String {
    std::mem::take(words).trim().to_owned()
}
