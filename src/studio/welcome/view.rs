//! The question, and a card for each answer.

use crate::base::face::{Face, FaceColor, Mascot};
use crate::base::scene::{Layer, Outline, Palette, Placement, Rect, Scene, point};
use crate::base::text::say;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Length, Picture, TypeSize, View, body, button, column, heading, row, scrolling,
    strong, title,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Pupil,
    Leader,
    Trainer,
    ShowEverything,
}

const PICTURE: Rect = Rect::new(0.0, 0.0, 200.0, 104.0);
const WIDEST: f32 = 920.0;

/// A team in a class is a pupil already.
pub fn view<'a>(is_in_class: bool, width: f32) -> View<'a, Answer> {
    let scale = if width > WIDEST { 1.25 } else { 1.0 };
    let answers: View<'a, Answer> = if is_in_class {
        let start = Button::new(title(say!("welcome-start")), Answer::Pupil).primary().size(ButtonSize::Large);
        column![picture(opponents, (width / PICTURE.width * 0.8).clamp(1.0, 2.4)), start]
            .gap(Gap::Vast)
            .align_x(Align::Centre)
            .into()
    } else {
        let cards = row![
            card(picture(opponents, scale), say!("welcome-pupil"), say!("welcome-pupil-about"), Answer::Pupil)
                .primary(),
            card(picture(class, scale), say!("welcome-leader"), say!("welcome-leader-about"), Answer::Leader),
            card(picture(chart, scale), say!("welcome-trainer"), say!("welcome-trainer-about"), Answer::Trainer),
        ];
        let cards = cards.gap(Gap::Wide).align_y(Align::Start).width(Length::Fill).turning();
        column![title(say!("welcome-who")), cards].gap(Gap::Wide).align_x(Align::Centre).into()
    };
    let head = column![
        strong(say!("welcome-title")).size(TypeSize::Huge).align(Align::Centre),
        body(say!("welcome-about")).size(TypeSize::Heading).align(Align::Centre),
    ];
    let head = head.align_x(Align::Centre).padding(Gap::Vast, Gap::Zero);
    let page = column![head, answers, button(say!("show-everything"), Answer::ShowEverything).quiet()];
    let page = page.gap(Gap::Vast).align_x(Align::Centre).width(Length::Fill).max_width(WIDEST);
    let page = column![page].width(Length::Fill).align_x(Align::Centre).padding(Gap::Vast, Gap::Wide);
    scrolling(page).height(Length::Fill).into()
}

type Drawing = fn(&Palette) -> Layer;

fn card<'a>(picture: Picture<'a, Answer>, name: String, about: String, answer: Answer) -> Button<'a, Answer> {
    let words = column![heading(name).align(Align::Centre), body(about).align(Align::Centre)];
    let words = words.gap(Gap::Tight).align_x(Align::Centre).height(92.0);
    let content = column![picture, words].gap(Gap::Wide).align_x(Align::Centre).width(Length::Fill);
    Button::new(content.padding(Gap::Normal, Gap::Zero), answer).size(ButtonSize::Large).width(Length::Fill)
}

fn picture<'a>(drawing: Drawing, scale: f32) -> Picture<'a, Answer> {
    let placement = Placement { scale, shift: point(0.0, 0.0) };
    Picture::new(PICTURE.width * scale, PICTURE.height * scale, move |surface| {
        Scene::from(drawing(surface.palette)).placed(placement)
    })
}

fn opponents(_: &Palette) -> Layer {
    let mut layer = Layer::default();
    Face::new(Mascot::Frog, FaceColor::Green).draw(&mut layer, Rect::new(0.0, 34.0, 66.0, 66.0));
    Face::new(Mascot::Dragon, FaceColor::Red).draw(&mut layer, Rect::new(134.0, 34.0, 66.0, 66.0));
    Face::new(Mascot::Chick, FaceColor::Yellow).glad().draw(&mut layer, Rect::new(50.0, 2.0, 100.0, 100.0));
    layer
}

fn class(_: &Palette) -> Layer {
    let mut layer = Layer::default();
    Face::new(Mascot::Owl, FaceColor::Purple).draw(&mut layer, Rect::new(68.0, 0.0, 64.0, 64.0));
    let pupils = [
        (Mascot::Cat, FaceColor::Orange),
        (Mascot::Dog, FaceColor::Blue),
        (Mascot::Rabbit, FaceColor::Teal),
        (Mascot::Pig, FaceColor::Pink),
    ];
    for (place, (mascot, color)) in pupils.into_iter().enumerate() {
        Face::new(mascot, color).draw(&mut layer, Rect::new(8.0 + 47.0 * place as f32, 62.0, 42.0, 42.0));
    }
    layer
}

/// Two firms' prices, round by round.
fn chart(palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    layer.stroke(Outline::Line(vec![point(26.0, 10.0), point(26.0, 96.0), point(178.0, 96.0)]), palette.muted, 2.0);
    for (heights, color) in
        [([40.0, 58.0, 76.0, 66.0, 50.0], palette.muted), ([26.0, 40.0, 60.0, 42.0, 20.0], palette.accent)]
    {
        let corners = heights.into_iter().enumerate().map(|(round, y)| point(42.0 + 31.0 * round as f32, y));
        layer.stroke(Outline::Line(corners.collect()), color, 4.0);
    }
    layer
}
