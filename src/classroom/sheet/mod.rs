//! A worksheet and its answer key, for the pupil with no device.

mod plane;

use self::plane::Drawing;
use super::markup::{document, escaped};
use super::{Homework, Practice};
use crate::rules::{Contact, Naming, Point, Rules, ShipId};
use crate::tasks::{Diagram, Exercise, Task, TaskKind};
use crate::words::{say, signed};

/// The letters of the points. They leave out I and O, which look like digits.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUV";
/// Keeps a place in a message for markup, which goes in once the message has been escaped.
const GAP: &str = "\u{fffc}";
/// More moves, images or lines than this would crowd one plane.
const DIAGRAMS_ON_A_PLANE: usize = 5;
const STYLE: &str = include_str!("sheet.css");

/// Two web pages that need no other file, and print on A4 or Letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: Rules,
    homework: Homework,
}

impl Sheet {
    /// The homework's points as everyone gets them, and a paper game with these ships on its board.
    pub fn new(rules: &Rules, homework: &Homework) -> Self {
        Self { rules: *rules, homework: *homework }
    }

    /// The pupil's two pages: the practice, then the game.
    pub fn html(&self) -> String {
        document(say!("sheet-title"), STYLE, &(self.practice(false) + &self.game()))
    }

    /// The practice with its answers filled in.
    pub fn key_html(&self) -> String {
        document(say!("sheet-key-title"), STYLE, &self.practice(true))
    }

    fn practice(&self, is_key: bool) -> String {
        let practice = Practice::new(&self.homework, &[]);
        let mut letters = LETTERS.chars();
        let mut parts = String::new();
        for exercise in Exercise::all() {
            let tasks = practice.tasks().iter().filter(|task| task.exercise == exercise);
            let tasks: Vec<_> = tasks.copied().zip(&mut letters).collect();
            let on_a_plane =
                if exercise.has_diagram() { DIAGRAMS_ON_A_PLANE } else { LETTERS.len() };
            parts.extend(
                tasks.chunks(on_a_plane).map(|tasks| self.tasks(exercise.kind(), tasks, is_key)),
            );
        }
        let header = if is_key {
            header(say!("sheet-key-heading"), false)
        } else {
            header(say!("sheet-title"), true)
        };
        let code = format!("<b>{}</b>", self.homework.code());
        let footer = escaped(&say!("sheet-code", code = GAP)).replace(GAP, &code);
        format!("<section>{header}{parts}<footer>{footer}</footer></section>")
    }

    /// A plane and a list for one kind of task. The pupil fills in one of them, and the key has
    /// both.
    fn tasks(&self, kind: &TaskKind, tasks: &[(Task, char)], is_key: bool) -> String {
        let grid = self.homework.grid();
        let mut drawing = Drawing::default();
        let mut list = String::new();
        let all: Vec<_> = tasks.iter().map(|&(task, _)| task).collect();
        for &(task, letter) in tasks {
            drawing.add(&grid, task, letter, &all, is_key);
            let item = escaped(&item(task, letter, is_key)).replace(GAP, "<u></u>");
            list += &format!("<li><b>{letter}</b> {item}</li>");
        }
        part(
            &plane::svg(&grid, &drawing),
            kind.sheet_heading.text(),
            &format!("{}<ul>{list}</ul>", paragraph(&[kind.sheet_instructions.text()])),
        )
    }

    fn game(&self) -> String {
        let rules = &self.rules;
        let grid = Some(*rules.grid()).filter(|grid| grid.has_points());
        let blank = plane::svg(&grid.unwrap_or(self.homework.grid()), &Drawing::default());
        let ship = |ship: ShipId| {
            let length = rules.lengths()[ship.index()];
            format!(
                "<li>{} <span>{}</span></li>",
                escaped(rules.noun(ship).text()),
                "<i></i>".repeat(length.into())
            )
        };
        let fleet =
            format!("<ul class=\"fleet\">{}</ul>", rules.ships().map(ship).collect::<String>());
        let contact = match rules.contact() {
            Contact::Any => say!("sheet-contact-any"),
            Contact::Corners => say!("sheet-contact-corners"),
            Contact::None => say!("sheet-contact-none"),
        };
        let naming = match rules.naming() {
            Naming::OnHit => say!("sheet-naming-hit"),
            Naming::OnSink => say!("sheet-naming-sunk"),
            Naming::Never => say!("sheet-naming-never"),
        };
        let own = part(
            &blank,
            say!("sheet-fleet"),
            &(paragraph(&[say!("sheet-fleet-how"), contact]) + &fleet),
        );
        let how_to_play = [
            paragraph(&[say!("sheet-shots-call")]),
            paragraph(&[say!("sheet-shots-answer"), naming]),
            paragraph(&[say!("sheet-shots-mark")]),
            paragraph(&[say!("sheet-shots-win")]),
        ];
        let theirs = part(&blank, say!("sheet-shots"), &how_to_play.concat());
        format!("<section>{}{own}{theirs}</section>", header(say!("game-title"), true))
    }
}

/// What stands after a task's letter. The pupil's sheet has gaps for the answer.
fn item(task: Task, letter: char, is_key: bool) -> String {
    let pair = |[x, y]: [String; 2]| say!("sheet-point", x = x, y = y);
    let answer = match task.exercise {
        Exercise::Plot => pair([task.point.x, task.point.y].map(signed)),
        Exercise::Name if is_key => pair([task.point.x, task.point.y].map(signed)),
        _ if is_key => task.right_answer(),
        Exercise::Distance => GAP.into(),
        Exercise::Line => GAP.repeat(3),
        _ => pair([GAP, GAP].map(String::from)),
    };
    let Diagram { current, line, turn, .. } = task.diagram;
    let condition = match task.exercise {
        Exercise::Move if current != Point::ORIGIN => say!("sheet-current", current = current),
        Exercise::Move | Exercise::Distance => format!("→ {letter}′"),
        Exercise::Reflect => say!("sheet-mirror", mirror = line),
        Exercise::Turn => turn.title().into(),
        Exercise::Name | Exercise::Plot | Exercise::Line => return answer,
    };
    say!("class-labelled", label = condition, text = answer)
}

fn header(title: &str, asks_name: bool) -> String {
    let name = format!("<p>{} <u></u></p>", escaped(say!("sheet-pupil-name")));
    format!("<header><h1>{}</h1>{}</header>", escaped(title), if asks_name { &name } else { "" })
}

fn paragraph(sentences: &[&str]) -> String {
    format!("<p>{}</p>", escaped(&sentences.join(" ")))
}

fn part(plane: &str, heading: &str, markup: &str) -> String {
    format!("<article>{plane}<div><h2>{}</h2>{markup}</div></article>\n", escaped(heading))
}
