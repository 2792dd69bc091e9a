//! The term as a page to print: black on white, on A4 or Letter.

use std::ops::Range;

use super::Term;
use crate::classroom::markup::{document, escaped};
use crate::words::say;

/// More tasks than this would run off the paper, so they go into another table.
const TASKS_ON_A_PAGE: usize = 6;
/// Tells this page from any other that a command might replace.
const START: &str = "<main class=\"battleship-class\">";

#[cfg(not(target_arch = "wasm32"))]
pub fn is_class_page(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).contains(START)
}

impl Term {
    pub fn page(&self) -> String {
        let title = say!("class-page-title", class = self.title);
        let mut body = format!("{START}<h1>{}</h1>\n", escaped(&title));
        body += &format!("<p>{}</p>\n", escaped(&self.overview.join(" ")));
        let table = self.table();
        // The names come before the tasks, and the average and the trend after the last of them.
        let after_tasks = self.columns.len() + 1;
        for start in (1..after_tasks.max(2)).step_by(TASKS_ON_A_PAGE) {
            let end = start + TASKS_ON_A_PAGE;
            body += &self.part_of_table(
                &table,
                start..if end < after_tasks { end } else { after_tasks + 2 },
            );
        }
        body += &format!("<p class=\"key\">{}</p>\n", escaped(say!("class-key")));
        for finding in self.findings() {
            body += &format!("<h2>{}</h2>", escaped(&finding.heading));
            body.extend(finding.lines.iter().map(|line| format!("<p>{}</p>\n", escaped(line))));
        }
        document(&title, include_str!("page.css"), &(body + "</main>"))
    }

    fn part_of_table(&self, table: &[Vec<String>], columns: Range<usize>) -> String {
        let head = |place: usize| {
            let column = place.checked_sub(1).and_then(|column| self.columns.get(column));
            let title = escaped(column.map_or(&table[0][place], |column| &column.title));
            let date = column.and_then(|column| column.date).map(|date| date.short_date());
            format!("<th>{title}<br>{}</th>", escaped(&date.unwrap_or_default()))
        };
        let heads: String = [0].into_iter().chain(columns.clone()).map(head).collect();
        let mut html = format!("<table><thead><tr>{heads}</tr></thead><tbody>\n");
        for (row, texts) in self.rows.iter().zip(&table[1..]) {
            html += &format!("<tr><th scope=\"row\">{}</th>", escaped(&texts[0]));
            for column in columns.clone() {
                let class = match row.marks.get(column - 1) {
                    Some(Some(mark)) if mark.is_weak => " class=\"weak\"",
                    Some(None) if self.columns[column - 1].task.is_set() => " class=\"missing\"",
                    _ => "",
                };
                html += &format!("<td{class}>{}</td>", escaped(&texts[column]));
            }
            html += "</tr>\n";
        }
        html + "</tbody></table>\n"
    }
}
