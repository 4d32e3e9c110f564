//! The dialog in which a step's winning game is played and celebrated.

use crate::arena::workshop::Settings;
use crate::base::face::Face;
use crate::base::scene::celebration::{confetti, draw_star};
use crate::base::scene::{Layer, Rect, point};
use crate::base::text::say;
use crate::studio::board::{Board, token};
use crate::studio::build::lesson::{self, Exercise, NEXT_BUTTON};
use crate::studio::build::message::Message;
use crate::studio::editor::Editor;
use crate::studio::view::{
    Align, Button, ButtonSize, Dialog, Gap, Group, Length, Picture, View, announcement, body, button, column, face,
    heading, quiet, row, shortened, strong,
};
use crate::teach::lessons::{Assessment, count_blocks};

const BOARD_HEIGHT: f32 = 290.0;

pub fn dialog<'a>(exercise: &Exercise, editor: &Editor) -> Option<Dialog<'a, Message>> {
    let victory = exercise.victory.as_ref()?;
    let (lesson, name) = (&exercise.lesson, exercise.lesson.opponent_name());
    let moves = victory.game.moves.get(..victory.shown)?;
    let board = Board { state: victory.board, ..Board::new(&lesson.game, moves) }.view(BOARD_HEIGHT, Message::Board);
    let (own_face, other_face) = (editor.face(), lesson.opponent().face());
    let close = Message::CloseDialog;
    let beside = |side: Group<'a, Message>| {
        let side = side.align_x(Align::Centre).width(Length::Shares(4));
        row![column![board].width(Length::Shares(5)), side].gap(Gap::Wide).turning()
    };

    if victory.is_playing() {
        let player = |face_of: Face, name: &str, seat| {
            let name = row![token(&lesson.game, seat, 22.0), strong(shortened(name, 200.0))];
            column![face(face_of, 84.0), name].gap(Gap::Tight).align_x(Align::Centre)
        };
        let own = player(own_face, &say!("match-you"), victory.game.seat);
        let players = column![own, quiet(say!("match-against")), player(other_face, &name, victory.game.seat.other())];
        let skip = button(say!("match-skip"), Message::Lesson(lesson::Message::Skip)).size(ButtonSize::Large);
        return Some(Dialog::new(say!("match-title", name = name), beside(players), close).width(680.0).button(skip));
    }

    let assessment = exercise.assessment()?;
    let stars = say!("stars-of", stars = usize::from(assessment.stars), most = usize::from(Settings::MOST_STARS));
    let title = say!("match-won", name = name);
    let result = column![
        star_picture(assessment.stars).named(&stars),
        announcement(format!("{title} {stars}")),
        face(other_face.sad(), 84.0),
        lesson.line_when_beaten().map(|line| strong(say!("spoken", line = line)).align(Align::Centre)),
        quiet(&assessment.message).align(Align::Centre),
        more_stars(exercise, assessment, editor).map(|tip| body(tip).align(Align::Centre)),
    ];
    let confetti = Picture::new(Length::Fill, Length::Fill, |surface| {
        confetti(Rect::of_size(surface.size), surface.unfinished, surface.palette).into()
    });
    let content = View::Layers(vec![beside(result).into(), confetti.animation(victory.confetti).into()]);
    let to_map = Message::Lesson(lesson::Message::ToMap);
    let next = Button::new(heading(exercise.onward_label()), Message::Lesson(lesson::Message::Next));
    let dialog = Dialog::new(title, content, close)
        .width(680.0)
        .button(exercise.following.is_some().then(|| button(say!("to-map"), to_map).size(ButtonSize::Large)))
        .button(row![next.primary().size(ButtonSize::Large)].id(NEXT_BUTTON));
    Some(dialog)
}

fn star_picture<'a>(stars: u8) -> Picture<'a, Message> {
    Picture::new(190.0, 74.0, move |surface| {
        let mut layer = Layer::default();
        for (number, (x, y, radius)) in (1..).zip([(31.0, 45.0, 27.0), (95.0, 37.0, 35.0), (159.0, 45.0, 27.0)]) {
            draw_star(&mut layer, point(x, y), radius, number <= stars, surface.palette);
        }
        layer.into()
    })
}

fn more_stars(exercise: &Exercise, assessment: &Assessment, editor: &Editor) -> Option<String> {
    let limits = exercise.lesson.star_limits().filter(|_| assessment.stars < Settings::MOST_STARS)?;
    Some(say!("stars-tip", used = count_blocks(editor.document()), most = limits.three))
}
