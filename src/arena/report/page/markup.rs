//! HTML in which every name stays text.

use crate::arena::report::tables::Table;
use crate::base::scene::svg::escaped;

/// `tag` may carry attributes. The content is escaped.
pub fn element(tag: &str, content: impl ToString) -> String {
    format!("<{tag}>{}</{}>\n", escaped(&content.to_string()), tag.split(' ').next().unwrap_or(tag))
}

pub fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[String]| {
        let class = |column| if table.word_columns.contains(&column) { "" } else { " class=\"n\"" };
        let cells: String =
            cells.iter().enumerate().map(|(column, cell)| element(&format!("{tag}{}", class(column)), cell)).collect();
        format!("<tr>{}</tr>\n", cells.replace('\n', ""))
    };
    let body: String = table.rows.iter().map(|cells| row("td", cells)).collect();
    format!(
        "<div class=\"table\"><table>\n<thead>{}</thead>\n<tbody>\n{body}</tbody>\n</table></div>\n",
        row("th", &table.head)
    )
}
