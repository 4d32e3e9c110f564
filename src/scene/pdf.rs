//! Scenes as the pages of a PDF, with the bundled font inside.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Ref, Str, TextStr};

use super::font::{BASELINE_BELOW_MIDDLE, FACES, FILES};
use super::{Color, Ink, Label, Outline, Point, Rect, Scene, Shape, Size, point};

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
}

pub fn pdf(title: &str, pages: &[Scene]) -> Vec<u8> {
    let (mut file, mut used, mut last) = (Pdf::new(), Used::default(), Ref::new(1));
    let [catalog, tree, info, fonts @ ..] = [(); 5].map(|()| last.bump());
    let contents: Vec<Vec<u8>> = pages.iter().map(|page| used.page(page)).collect();
    let ids: Vec<[Ref; 2]> = pages.iter().map(|_| [last.bump(), last.bump()]).collect();
    let alphas: Vec<(u8, Ref)> = used.alphas.iter().map(|alpha| (*alpha, last.bump())).collect();
    file.catalog(catalog).pages(tree);
    file.document_info(info).title(TextStr(title));
    file.pages(tree).kids(ids.iter().map(|[page, _]| *page)).count(ids.len() as i32);
    for ([id, stream], content) in ids.into_iter().zip(&contents) {
        file.stream(stream, &packed(content)).filter(Filter::FlateDecode);
        let mut page = file.page(id);
        page.parent(tree).media_box(pdf_writer::Rect::new(0.0, 0.0, A4.width, A4.height)).contents(stream);
        let mut resources = page.resources();
        resources.fonts().pairs(FONTS.into_iter().zip(fonts));
        let mut states = resources.ext_g_states();
        alphas.iter().for_each(|(alpha, state)| _ = states.pair(Name(format!("A{alpha}").as_bytes()), *state));
    }
    for (alpha, state) in alphas {
        file.ext_graphics(state).non_stroking_alpha(f32::from(alpha) / 100.0).stroking_alpha(f32::from(alpha) / 100.0);
    }
    for (weight, font) in fonts.into_iter().enumerate() {
        embed(&mut file, weight, [font, last.bump(), last.bump(), last.bump(), last.bump()], &used.glyphs[weight]);
    }
    file.finish()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn embed(
    file: &mut Pdf,
    weight: usize,
    [font, cid, descriptor, data, letters]: [Ref; 5],
    glyphs: &BTreeMap<u16, char>,
) {
    let (face, name) = (&FACES[weight], FONTS[weight]);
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
            layer.shapes.iter().for_each(|shape| self.shape(&mut content, shape));
            layer.labels.iter().for_each(|label| self.label(&mut content, label));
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
        match *ink {
            Ink::Fill(color) => {
                self.color(content, color);
                trace(content, outline).fill_nonzero();
            }
            Ink::Stroke { color, width, dashed } => {
                self.color(content, color);
                content.set_line_width(width).set_dash_pattern(dashed.then_some(3.0 * width), 0.0);
                trace(content, outline).stroke();
            }
        }
    }

    fn label(&mut self, content: &mut Content, label: &Label) {
        let weight = usize::from(label.font.bold);
        let glyph = |letter: char| {
            let glyph = FACES[weight].glyph_index(letter).map_or(0, |glyph| glyph.0);
            self.glyphs[weight].insert(glyph, letter);
            glyph.to_be_bytes()
        };
        let glyphs: Vec<u8> = label.text.chars().flat_map(glyph).collect();
        self.color(content, label.color);
        let place = [1.0, 0.0, 0.0, -1.0, label.area().x, label.at.y + label.font.size * BASELINE_BELOW_MIDDLE];
        content
            .begin_text()
            .set_font(FONTS[weight], label.font.size)
            .set_text_matrix(place)
            .show(Str(&glyphs))
            .end_text();
    }
}

fn trace<'a>(content: &'a mut Content, outline: &Outline) -> &'a mut Content {
    match outline {
        Outline::Rect { area, radius } => rounded(content, *area, radius.min(area.width.min(area.height) / 2.0)),
        Outline::Circle { centre, radius } => {
            rounded(content, Rect::around(*centre, 2.0 * radius, 2.0 * radius), *radius)
        }
        Outline::Curve(curve) => {
            cubic(content.move_to(curve.0[0].x, curve.0[0].y), [curve.0[1], curve.0[2], curve.0[3]])
        }
        Outline::Line(corners) | Outline::Polygon(corners) => {
            let closing = corners.first().filter(|_| matches!(outline, Outline::Polygon(_)));
            for (place, at) in corners.iter().chain(closing).enumerate() {
                if place == 0 {
                    content.move_to(at.x, at.y)
                } else {
                    content.line_to(at.x, at.y)
                };
            }
            content
        }
    }
}

fn cubic(content: &mut Content, [a, b, c]: [Point; 3]) -> &mut Content {
    content.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y)
}

fn rounded(content: &mut Content, area: Rect, radius: f32) -> &mut Content {
    /// How far from its corner a quarter circle's handle lies, in radii.
    const HANDLE: f32 = 0.4477;
    let corners = [point(area.right(), area.y), area.bottom_right(), point(area.x, area.bottom()), area.top_left()];
    let ways = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)].map(|way| way * radius);
    content.move_to(area.x + radius, area.y);
    for (side, corner) in corners.into_iter().enumerate() {
        let (into, onwards) = (ways[side], ways[(side + 1) % 4]);
        cubic(
            content.line_to(corner.x - into.x, corner.y - into.y),
            [corner - into * HANDLE, corner + onwards * HANDLE, corner + onwards],
        );
    }
    content.close_path()
}
