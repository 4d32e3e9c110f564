//! Puts the pictures of a booklet into rows.

use super::contents::{Chapter, Panel};

/// One row of pictures. Short chapters share one.
#[derive(Default)]
pub struct Row<'a> {
    pub panels: Vec<&'a Panel>,
    /// Each with the column in which its chapter begins.
    pub headings: Vec<(usize, &'a str)>,
    pub is_wide: bool,
}

/// Rows that belong on one page.
pub struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    pub starts_page: bool,
}

/// With `runs_on`, every chapter begins right after the one before it, and so leaves no gap.
pub fn blocks(chapters: &[Chapter], columns: usize, runs_on: bool) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block<'_>> = Vec::new();
    for chapter in chapters {
        let columns = if chapter.is_wide { 1 } else { columns };
        let has_room = |row: &Row<'_>| !row.is_wide && (runs_on || row.panels.len() + chapter.panels.len() <= columns);
        let joins = blocks.last().and_then(|block| block.rows.last()).is_some_and(has_room);
        if !joins || chapter.starts_page || chapter.is_wide {
            blocks.push(Block { rows: Vec::new(), starts_page: chapter.starts_page });
        }
        let Some(Block { rows, .. }) = blocks.last_mut() else { continue };
        for (place, panel) in chapter.panels.iter().enumerate() {
            if rows.last().is_none_or(|row| row.panels.len() >= columns) {
                rows.push(Row { is_wide: chapter.is_wide, ..Row::default() });
            }
            let Some(row) = rows.last_mut() else { continue };
            if place == 0 {
                row.headings.push((row.panels.len(), &chapter.title));
            }
            row.panels.push(panel);
        }
    }
    blocks
}
