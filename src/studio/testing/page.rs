//! Paints a page as HTML. It keeps the vocabulary honest: a word that only iced could paint would fail here.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::controls::size_of;
use crate::base::scene::{self, Color, Palette, Rect, Size};
use crate::base::text::Language;
use crate::studio::view::{
    Align, Button, Choice, Dialog, Frame, Group, Icon, Length, Page, Paragraph, Picture, Split, Surface, Table, Tone,
    View,
};

const PALETTE: &Palette = &Palette::LIGHT;

pub fn page<M: Clone>(page: Page<'_, M>) -> Markup {
    let Palette { ground, surface, line, ink, muted, accent, on_accent, bad, .. } = *PALETTE;
    let colors = [
        ("ground", ground),
        ("surface", surface),
        ("line", line),
        ("ink", ink),
        ("muted", muted),
        ("accent", accent),
        ("on-accent", on_accent),
        ("bad", bad),
    ];
    let variables = colors.map(|(name, color)| format!("--{name}:{};", css(color))).concat();
    html! {
        (DOCTYPE)
        html lang=(Language::current().code()) style=(variables) {
            head { meta charset="utf-8"; title { "playgraph" } style { (PreEscaped(include_str!("page.css"))) } }
            body {
                main inert[page.dialog.is_some()] { (paint(&page.screen)) }
                @if let Some(shown) = &page.dialog { (dialog(shown)) }
                @if let Some(toast) = &page.toast { output { (paint(toast)) } }
            }
        }
    }
}

fn css(Color { rgb: [red, green, blue], alpha }: Color) -> String {
    format!("rgb({red} {green} {blue} / {alpha})")
}

fn paint<M>(view: &View<'_, M>) -> Markup {
    match view {
        View::Nothing => html! {},
        View::Paragraph(shown) => paragraph(shown),
        View::Table(shown) => table(shown),
        View::Icon(icon, tint) => {
            let scene = icon.scene(tint.map_or(PALETTE.ink, |tint| tint.color(PALETTE)));
            html! { span.icon aria-hidden="true" { (svg(&scene, Size { width: Icon::SIDE, height: Icon::SIDE })) } }
        }
        View::Progress(share) => html! { progress.wide value=(share) {} },
        View::Divider => html! { hr.wide; },
        View::Spacer => html! { span.wide {} },
        View::Button(shown) => button(shown),
        View::Checkbox(checkbox) => {
            html! { label { input type="checkbox" checked[checkbox.is_ticked]; (checkbox.label) } }
        }
        View::Choices(options) => choices(options, "radiogroup", "radio", "Primary", "Plain Small"),
        View::Tabs(options) => choices(options, "tablist", "tab", "Chosen", "Quiet"),
        View::Field(field) => html! {
            input.wide[fills(field.width)] aria-label=(field.name) aria-invalid=(field.is_wrong) value=(field.value)
                placeholder=(field.placeholder) id=[field.id.as_ref()] style=(extent("width", field.width));
        },
        View::TextArea(area) => html! { textarea.wide aria-label=(area.name) { (area.value) } },
        View::Picture(shown) => picture(shown),
        View::Group(shown) => group(shown, fills_width(view), fills_height(view)),
        View::Scroll(scroll) => {
            let most = scroll.max_height.map(|points| format!("max-height:{points}px;")).unwrap_or_default();
            html! {
                div.scroll.wide[fills_width(view)].high[fills(scroll.height)] style={ (extent("height", scroll.height)) (most) } {
                    (paint(&scroll.content))
                }
            }
        }
        View::Split(shown) => split(shown),
        View::Hint(hint) => html! { span.hint title=(hint.words) { (paint(&hint.content)) } },
        View::Layers(layers) => html! {
            div.layers.wide[fills_width(view)].high[fills_height(view)] { @for layer in layers { div { (paint(layer)) } } }
        },
    }
}

fn fills(length: Length) -> bool {
    matches!(length, Length::Fill | Length::Shares(_))
}

fn fills_width<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Progress(_) | View::Divider | View::Spacer | View::Table(_) | View::TextArea(_) | View::Split(_) => true,
        View::Paragraph(paragraph) => fills(paragraph.width),
        View::Button(button) => fills(button.width),
        View::Field(field) => fills(field.width),
        View::Picture(picture) => fills(picture.width),
        View::Group(group) if group.width == Length::Fit => group.children.iter().any(fills_width),
        View::Group(group) => fills(group.width),
        View::Scroll(scroll) => fills_width(&scroll.content),
        View::Hint(hint) => fills_width(&hint.content),
        View::Layers(layers) => layers.first().is_some_and(fills_width),
        _ => false,
    }
}

fn fills_height<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Split(_) => true,
        View::Picture(picture) => fills(picture.height),
        View::Group(group) if group.height == Length::Fit => group.children.iter().any(fills_height),
        View::Group(group) => fills(group.height),
        View::Scroll(scroll) => fills(scroll.height),
        View::Layers(layers) => layers.first().is_some_and(fills_height),
        _ => false,
    }
}

fn extent(property: &str, length: Length) -> String {
    match length {
        Length::Points(points) => format!("{property}:{points}px;flex-shrink:0;"),
        Length::Shares(shares) => format!("--shares:{shares};"),
        Length::Fit | Length::Fill => String::new(),
    }
}

fn alignment(align: Align) -> &'static str {
    match align {
        Align::Start => "start",
        Align::Centre => "center",
        Align::End => "end",
    }
}

fn paragraph(paragraph: &Paragraph) -> Markup {
    let mut style = format!("font-size:{}px;text-align:{};", paragraph.size.points(), alignment(paragraph.align));
    style += &extent("width", paragraph.width);
    if let Some(tint) = paragraph.tint {
        style += &format!("color:{};", css(tint.color(PALETTE)));
    }
    html! {
        p.bold[paragraph.is_bold].one-line[!paragraph.wraps].wide[fills(paragraph.width)] style=(style) { (paragraph.words) }
    }
}

fn table(table: &Table) -> Markup {
    let is_figure = |column| !table.word_columns.contains(&column);
    html! {
        table.wide {
            tr { @for (column, cell) in table.head.iter().enumerate() { th.figure[is_figure(column)] { (cell) } } }
            @for row in &table.rows {
                tr { @for (column, cell) in row.iter().enumerate() { td.figure[is_figure(column)] { (cell) } } }
            }
        }
    }
}

fn button<M>(button: &Button<'_, M>) -> Markup {
    let mut style = extent("width", button.width);
    let tone = match button.tone {
        Tone::Hue(hue) => {
            style += &format!("background:{};", css(PALETTE.tint(PALETTE.hues[hue])));
            "Hue".to_owned()
        }
        tone => format!("{tone:?}"),
    };
    html! {
        button.(tone).(format!("{:?}", button.size)).wide[fills(button.width)] style=(style) disabled[button.on_press.is_none()]
            aria-label=[button.name.as_ref()] draggable=(button.on_grab.is_some()) { (paint(&button.content)) }
    }
}

fn choices<M>(options: &[Choice<M>], role: &str, item_role: &str, chosen: &str, other: &str) -> Markup {
    html! {
        div.choices role=(role) {
            @for option in options {
                button.(other).(chosen)[option.is_chosen] role=(item_role) aria-current=(option.is_chosen) { (option.label) }
            }
        }
    }
}

fn svg(scene: &scene::Scene, size: Size) -> Markup {
    PreEscaped(scene::svg::svg(scene, Rect::of_size(size), PALETTE.ground.faded(0.0)))
}

fn picture<M>(picture: &Picture<'_, M>) -> Markup {
    let size = size_of(picture);
    html! {
        figure.wide[fills(picture.width)].high[fills(picture.height)] aria-label=(picture.name)
            style={ (extent("width", picture.width)) (extent("height", picture.height)) } {
            (svg(&(picture.draw)(Surface::still(size, PALETTE)), size))
            svg viewBox={ "0 0 " (size.width) " " (size.height) } {
                @for target in picture.targets_at(size).iter().rev() {
                    @let Rect { x, y, width, height } = target.area;
                    rect role="button" tabindex="0" aria-label=(target.name) x=(x) y=(y) width=(width) height=(height) {}
                }
            }
        }
    }
}

fn group<M>(group: &Group<'_, M>, is_wide: bool, is_high: bool) -> Markup {
    let mut style = format!("gap:{}px;", group.gap.points());
    style += &format!("padding:{}px {}px;", group.padding_y.points(), group.padding_x.points());
    style += &format!("--x:{};--y:{};", alignment(group.align_x), alignment(group.align_y));
    style += &extent("width", group.width);
    style += &extent("height", group.height);
    if let Some(points) = group.max_width {
        style += &format!("max-width:{points}px;");
    }
    let frame = match group.frame {
        None => "",
        Some(Frame::Card) => "card",
        Some(Frame::Bar) => "bar",
        Some(Frame::Notice(mood) | Frame::Overlay(mood)) => {
            style += &format!("background:{};", css(PALETTE.tint(mood.tint().color(PALETTE))));
            "card"
        }
    };
    html! {
        div.(format!("{:?}", group.direction)).(frame).wide[is_wide].high[is_high] id=[group.id] style=(style) {
            @for child in &group.children { (paint(child)) }
        }
    }
}

fn split<M>(split: &Split<'_, M>) -> Markup {
    let panel = |panel: &Option<(Box<View<'_, M>>, f32)>| {
        html! { @if let Some((content, width)) = panel { aside style={ "width:" (width) "px" } { (paint(content)) } } }
    };
    html! { div.split.wide.high { (panel(&split.before)) section { (paint(&split.main)) } (panel(&split.after)) } }
}

fn dialog<M: Clone>(dialog: &Dialog<'_, M>) -> Markup {
    html! {
        dialog open style={ "width:" (dialog.width) "px;max-height:" (dialog.max_height) "px" } {
            header { h1 { (dialog.title) } (paint(&dialog.close_button().into())) }
            (paint(&dialog.content))
            footer { @for button in &dialog.buttons { (paint(button)) } }
        }
    }
}
