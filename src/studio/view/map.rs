//! Wraps a view's messages, so that one screen's view can be a part of another's.

use std::rc::Rc;

use super::View;
use super::canvas::Canvas;
use super::controls::{Button, Checkbox, Choice, Field, Slider, TextArea};
use super::layout::{Group, Hint, Scroll};
use super::picture::{Picture, Target, Targets};
use super::split::{Panel, Split};

type Wrap<'a, M, N> = Rc<dyn Fn(M) -> N + 'a>;

impl<'a, M: 'a> View<'a, M> {
    pub fn map<N: 'a>(self, wrap: impl Fn(M) -> N + 'a) -> View<'a, N> {
        let wrap: Wrap<'a, M, N> = Rc::new(wrap);
        map_view(self, &wrap)
    }
}

fn map_view<'a, M: 'a, N: 'a>(view: View<'a, M>, wrap: &Wrap<'a, M, N>) -> View<'a, N> {
    let one = |view: View<'a, M>| Box::new(map_view(view, wrap));
    let all = |views: Vec<View<'a, M>>| views.into_iter().map(|view| map_view(view, wrap)).collect();
    let choice =
        |Choice { icon, label, is_chosen, on_press }| Choice { icon, label, is_chosen, on_press: wrap(on_press) };
    let panel = |panel: Panel<'a, M>| Panel { name: panel.name, content: one(*panel.content), width: panel.width };
    match view {
        View::Nothing => View::Nothing,
        View::Paragraph(paragraph) => View::Paragraph(paragraph),
        View::Table(table, controls) => View::Table(table, all(controls)),
        View::Icon(icon, tint) => View::Icon(icon, tint),
        View::Progress(share) => View::Progress(share),
        View::Divider => View::Divider,
        View::Spacer => View::Spacer,
        View::Button(button) => View::Button(Button {
            content: one(*button.content),
            on_press: button.on_press.map(&**wrap),
            on_grab: button.on_grab.map(&**wrap),
            name: button.name,
            tone: button.tone,
            size: button.size,
            width: button.width,
        }),
        View::Checkbox(Checkbox { label, is_ticked, on_press }) => {
            View::Checkbox(Checkbox { label, is_ticked, on_press: wrap(on_press) })
        }
        View::Choices(choices) => View::Choices(choices.into_iter().map(choice).collect()),
        View::Tabs(tabs) => View::Tabs(tabs.into_iter().map(choice).collect()),
        View::Field(field) => View::Field(Field {
            name: field.name,
            value: field.value,
            placeholder: field.placeholder,
            is_wrong: field.is_wrong,
            on_input: map_handler(field.on_input, wrap),
            on_submit: field.on_submit.map(&**wrap),
            id: field.id,
            width: field.width,
        }),
        View::TextArea(TextArea { name, value, is_prose, on_input }) => {
            View::TextArea(TextArea { name, value, is_prose, on_input: map_handler(on_input, wrap) })
        }
        View::Slider(Slider { name, place, last, value, on_slide }) => {
            View::Slider(Slider { name, place, last, value, on_slide: map_handler(on_slide, wrap) })
        }
        View::Picture(picture) => View::Picture(map_picture(picture, wrap)),
        View::Group(group) => View::Group(Group {
            direction: group.direction,
            children: all(group.children),
            gap: group.gap,
            frame: group.frame,
            padding_y: group.padding_y,
            padding_x: group.padding_x,
            width: group.width,
            height: group.height,
            max_width: group.max_width,
            align_x: group.align_x,
            align_y: group.align_y,
            id: group.id,
            turns: group.turns,
            fold_order: group.fold_order,
        }),
        View::Scroll(Scroll { content, height, max_height }) => {
            View::Scroll(Scroll { content: one(*content), height, max_height })
        }
        View::Split(split) => View::Split(Split {
            toolbar: split.toolbar.map(|toolbar| one(*toolbar)),
            before: split.before.map(panel),
            main: one(*split.main),
            after: split.after.map(panel),
            is_sheet_shut: split.is_sheet_shut,
        }),
        View::Hint(Hint { content, words, side }) => View::Hint(Hint { content: one(*content), words, side }),
        View::Layers(layers) => View::Layers(all(layers)),
    }
}

fn map_handler<'a, A: 'a, M: 'a, N: 'a>(
    handler: Box<dyn Fn(A) -> M + 'a>,
    wrap: &Wrap<'a, M, N>,
) -> Box<dyn Fn(A) -> N + 'a> {
    let wrap = wrap.clone();
    Box::new(move |input| wrap(handler(input)))
}

fn map_picture<'a, M: 'a, N: 'a>(picture: Picture<'a, M>, wrap: &Wrap<'a, M, N>) -> Picture<'a, N> {
    Picture {
        name: picture.name,
        description: picture.description,
        width: picture.width,
        height: picture.height,
        draw: picture.draw,
        targets: picture.targets.map(|targets| map_targets(targets, wrap.clone())),
        grid: picture.grid,
        stage: picture.stage,
        content_key: picture.content_key,
        on_miss: picture.on_miss.map(&**wrap),
        canvas: picture.canvas.map(|Canvas { size, follows_pointer, on_pointer, cursor, world }| Canvas {
            size,
            follows_pointer,
            on_pointer: map_handler(on_pointer, wrap),
            cursor,
            world,
        }),
        animation: picture.animation,
    }
}

fn map_targets<'a, M: 'a, N: 'a>(targets: Targets<'a, M>, wrap: Wrap<'a, M, N>) -> Targets<'a, N> {
    Box::new(move |size| {
        let map_target = |target: Target<M>| Target {
            name: target.name,
            value: target.value,
            is_on_grid: target.is_on_grid,
            area: target.area,
            on_press: wrap(target.on_press),
            on_second_press: target.on_second_press.map(&*wrap),
        };
        targets(size).into_iter().map(map_target).collect()
    })
}
