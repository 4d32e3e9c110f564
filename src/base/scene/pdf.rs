//! Scenes as the pages of a PDF, with the bundled font inside. A text that needs other fonts is drawn as shapes.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Dict, Filter, Name, Pdf, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment};

use super::geometry::{Point, Size, point};
use super::glyph::{Glyph, Picture};
use super::layers::{Ink, Label, Scene, Shape};
use super::palette::Color;
use super::path;
use super::typeface::{self, FACES, FILES};

/// In points.
pub const A4: Size = Size { width: 595.0, height: 842.0 };
const FONTS: [Name<'_>; 2] = [Name(b"NotoSans-Regular"), Name(b"NotoSans-Bold")];
const IDENTITY: SystemInfo<'_> = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// What the pages have used.
#[derive(Default)]
struct Used {
    glyphs: [BTreeMap<u16, char>; 2],
    /// In per cent.
    alphas: BTreeSet<u8>,
    pictures: Vec<Picture>,
}

/// The site has only the bundled font, and would print boxes for other letters. A gap can be filled in by hand.
pub fn keep_printable_letters(pages: &mut [Scene]) {
    if cfg!(target_family = "wasm") {
        for label in pages.iter_mut().flat_map(|page| &mut page.layers).flat_map(|layer| &mut layer.labels) {
            label.text = label.font.bundled_letters(&label.text);
        }
    }
}

pub fn pdf(title: &str, pages: &[Scene]) -> Vec<u8> {
    let mut file = Pdf::new();
    let mut used = Used::default();
    let mut last = Ref::new(1);
    let [catalog, tree, info, fonts @ ..] = [(); 5].map(|()| last.bump());
    let contents: Vec<Vec<u8>> = pages.iter().map(|page| used.page(page)).collect();
    let ids: Vec<[Ref; 2]> = pages.iter().map(|_| [last.bump(), last.bump()]).collect();
    let alphas: Vec<(u8, Ref)> = used.alphas.iter().map(|alpha| (*alpha, last.bump())).collect();
    let pictures: Vec<[Ref; 2]> = used.pictures.iter().map(|_| [last.bump(), last.bump()]).collect();
    file.catalog(catalog).pages(tree);
    file.document_info(info).title(TextStr(title));
    file.pages(tree).kids(ids.iter().map(|[page, _]| *page)).count(ids.len() as i32);
    for ([id, stream], content) in ids.into_iter().zip(&contents) {
        file.stream(stream, &packed(content)).filter(Filter::FlateDecode);
        let mut page = file.page(id);
        page.parent(tree).media_box(pdf_writer::Rect::new(0.0, 0.0, A4.width, A4.height)).contents(stream);
        let mut resources = page.resources();
        resources.fonts().pairs(FONTS.into_iter().zip(fonts));
        name_pictures(resources.x_objects(), &pictures);
        let mut states = resources.ext_g_states();
        for (alpha, state) in &alphas {
            states.pair(Name(format!("A{alpha}").as_bytes()), *state);
        }
    }
    for (picture, ids) in used.pictures.iter().zip(pictures) {
        embed_picture(&mut file, picture, ids);
    }
    for (alpha, state) in alphas {
        file.ext_graphics(state).non_stroking_alpha(f32::from(alpha) / 100.0).stroking_alpha(f32::from(alpha) / 100.0);
    }
    for (weight, font) in fonts.into_iter().enumerate() {
        embed_font(&mut file, weight, [font, last.bump(), last.bump(), last.bump(), last.bump()], &used.glyphs[weight]);
    }
    file.finish()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn name_pictures(mut names: Dict<'_>, pictures: &[[Ref; 2]]) {
    for (number, [colors, _]) in pictures.iter().enumerate() {
        names.pair(Name(format!("P{number}").as_bytes()), *colors);
    }
}

fn embed_picture(file: &mut Pdf, picture: &Picture, [colors, mask]: [Ref; 2]) {
    let pixels = picture.rgba.as_chunks::<4>().0;
    let rgb = packed(&pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect::<Vec<u8>>());
    let alpha = packed(&pixels.iter().map(|pixel| pixel[3]).collect::<Vec<u8>>());
    for (id, samples, space) in [(colors, &rgb, Name(b"DeviceRGB")), (mask, &alpha, Name(b"DeviceGray"))] {
        let mut image = file.image_xobject(id, samples);
        image.width(picture.pixels_wide as i32).height(picture.pixels_high as i32).bits_per_component(8);
        image.color_space_name(space).filter(Filter::FlateDecode);
        if id == colors {
            image.s_mask(mask);
        }
    }
}

fn embed_font(
    file: &mut Pdf,
    weight: usize,
    [font, cid, descriptor, data, letters]: [Ref; 5],
    glyphs: &BTreeMap<u16, char>,
) {
    let face = &FACES[weight];
    let name = FONTS[weight];
    let scaled = |units: f32| units * 1000.0 / f32::from(face.units_per_em());
    file.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(cid)
        .to_unicode(letters);
    let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
    {
        let mut cid = file.cid_font(cid);
        cid.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        let mut widths = cid.cid_to_gid_map_predefined(Name(b"Identity")).widths();
        for (glyph, letter) in glyphs {
            widths
                .consecutive(*glyph, [scaled(face.glyph_hor_advance(ttf_parser::GlyphId(*glyph)).unwrap_or(0).into())]);
            map.pair(*glyph, *letter);
        }
    }
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|units| scaled(units.into()));
    file.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(pdf_writer::Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(scaled(face.ascender().into()))
        .descent(scaled(face.descender().into()))
        .cap_height(scaled(face.capital_height().unwrap_or(0).into()))
        .stem_v(80.0)
        .font_file2(data);
    file.stream(data, &packed(FILES[weight]))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), FILES[weight].len() as i32);
    file.cmap(letters, &map.finish());
}

impl Used {
    fn page(&mut self, scene: &Scene) -> Vec<u8> {
        let mut content = Content::new();
        content
            .transform([1.0, 0.0, 0.0, -1.0, 0.0, A4.height])
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for layer in &scene.layers {
            for shape in &layer.shapes {
                self.shape(&mut content, shape);
            }
            for label in &layer.labels {
                self.label(&mut content, label);
            }
        }
        content.finish().to_vec()
    }

    fn color(&mut self, content: &mut Content, Color { rgb, alpha }: Color) {
        let ([red, green, blue], alpha) =
            (rgb.map(|channel| f32::from(channel) / 255.0), (alpha * 100.0).round() as u8);
        self.alphas.insert(alpha);
        content
            .set_parameters(Name(format!("A{alpha}").as_bytes()))
            .set_fill_rgb(red, green, blue)
            .set_stroke_rgb(red, green, blue);
    }

    fn shape(&mut self, content: &mut Content, Shape { outline, ink }: &Shape) {
        let Some(path) = path::of(outline) else { return };
        match *ink {
            Ink::Fill(color) => {
                self.color(content, color);
                trace(content, &path).fill_nonzero();
            }
            Ink::Stroke { color, width, dashed } => {
                self.color(content, color);
                content.set_line_width(width).set_dash_pattern(dashed.then_some(3.0 * width), 0.0);
                trace(content, &path).stroke();
            }
        }
    }

    fn label(&mut self, content: &mut Content, label: &Label) {
        self.color(content, label.color);
        if typeface::width(&label.text, label.font.bold).is_none() {
            for glyph in label.glyphs() {
                self.glyph(content, glyph);
            }
            return;
        }
        let weight = usize::from(label.font.bold);
        let glyph = |letter: char| {
            let glyph = FACES[weight].glyph_index(letter).map_or(0, |glyph| glyph.0);
            self.glyphs[weight].insert(glyph, letter);
            glyph.to_be_bytes()
        };
        let glyphs: Vec<u8> = label.text.chars().flat_map(glyph).collect();
        let place = [1.0, 0.0, 0.0, -1.0, label.area().x, label.baseline()];
        content
            .begin_text()
            .set_font(FONTS[weight], label.font.size)
            .set_text_matrix(place)
            .show(Str(&glyphs))
            .end_text();
    }

    fn glyph(&mut self, content: &mut Content, glyph: Glyph) {
        match glyph {
            Glyph::Outline(path) => _ = trace(content, &path).fill_nonzero(),
            Glyph::Picture(picture) => {
                let area = picture.area;
                let name = format!("P{}", self.pictures.len());
                let place = [area.width, 0.0, 0.0, -area.height, area.x, area.bottom()];
                content.save_state().transform(place).x_object(Name(name.as_bytes())).restore_state();
                self.pictures.push(picture);
            }
        }
    }
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    let mut pen = Point::default();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::CubicTo(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::QuadTo(handle, to) => {
                // PDF has only curves with two handles. They lie two thirds of the way to the one.
                let [a, b] = [pen, point(to.x, to.y)].map(|end| end + (point(handle.x, handle.y) - end) * (2.0 / 3.0));
                content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y)
            }
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            pen = point(to.x, to.y);
        }
    }
    content
}
