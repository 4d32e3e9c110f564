//! Icons, drawn as lines on a grid of 16.

use crate::base::scene::{Color, Curve, Layer, Outline, Placement, Rect, Scene, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Plus,
    Minus,
    Close,
    Check,
    Info,
    Warning,
    Help,
    Undo,
    Redo,
    Fit,
    Tidy,
    Trash,
    First,
    Back,
    Forward,
    Last,
    Over,
    Up,
    Down,
    Folder,
    Download,
    Dice,
    Sliders,
    Ticked,
    Unticked,
    More,
    Menu,
    List,
    Blocks,
    Play,
    Cup,
    Flag,
    Flask,
    People,
}

impl Icon {
    /// With a margin around the grid.
    pub const SIDE: f32 = 18.0;

    pub fn scene(self, color: Color) -> Scene {
        let mut layer = Layer::default();
        for outline in self.outlines() {
            layer.stroke(outline, color, 1.7);
        }
        Scene::from(layer).placed(Placement { scale: 1.0, shift: point(1.0, 1.0) })
    }

    pub fn outlines(self) -> Vec<Outline> {
        let line = |corners: &[(f32, f32)]| Outline::Line(corners.iter().map(|(x, y)| point(*x, *y)).collect());
        let curve = |handles: [(f32, f32); 4]| Outline::Curve(Curve(handles.map(|(x, y)| point(x, y))));
        let dot = |x, y| Outline::circle(point(x, y), 0.35);
        let frame = |x, y, width, height| Outline::rounded(Rect::new(x, y, width, height), width / 5.0);
        let ring = Outline::circle(point(8.0, 8.0), 7.0);
        match self {
            Self::Plus => vec![line(&[(3., 8.), (13., 8.)]), line(&[(8., 3.), (8., 13.)])],
            Self::Download => vec![
                line(&[(8., 2.), (8., 10.)]),
                line(&[(4.5, 6.5), (8., 10.), (11.5, 6.5)]),
                line(&[(2., 11.), (2., 14.), (14., 14.), (14., 11.)]),
            ],
            Self::Minus => vec![line(&[(3., 8.), (13., 8.)])],
            Self::Close => vec![line(&[(4., 4.), (12., 12.)]), line(&[(12., 4.), (4., 12.)])],
            Self::Check => vec![line(&[(2.5, 8.5), (6.5, 12.5), (13.5, 4.)])],
            Self::Info => vec![ring, line(&[(8., 7.5), (8., 11.5)]), dot(8., 4.8)],
            Self::Warning => {
                vec![line(&[(8., 1.5), (15., 14.), (1., 14.), (8., 1.5)]), line(&[(8., 6.), (8., 9.)]), dot(8., 11.6)]
            }
            Self::Help => vec![ring, curve([(5.9, 6.2), (6.3, 3.), (13., 4.8), (8., 8.8)]), dot(8., 11.7)],
            Self::Undo => vec![
                line(&[(5.5, 2.5), (2., 6.), (5.5, 9.5)]),
                line(&[(2., 6.), (9., 6.)]),
                curve([(9., 6.), (15.5, 6.), (15.5, 14.), (8., 13.5)]),
            ],
            Self::Redo => vec![
                line(&[(10.5, 2.5), (14., 6.), (10.5, 9.5)]),
                line(&[(14., 6.), (7., 6.)]),
                curve([(7., 6.), (0.5, 6.), (0.5, 14.), (8., 13.5)]),
            ],
            Self::Fit => [(2., 2., 4., 4.), (14., 2., -4., 4.), (2., 14., 4., -4.), (14., 14., -4., -4.)]
                .map(|(x, y, right, down)| line(&[(x + right, y), (x, y), (x, y + down)]))
                .to_vec(),
            Self::Tidy => vec![
                frame(5., 1.5, 6., 4.),
                frame(1., 10.5, 5., 4.),
                frame(10., 10.5, 5., 4.),
                line(&[(3.5, 10.5), (8., 5.5), (12.5, 10.5)]),
            ],
            Self::Trash => vec![
                line(&[(2., 4.), (14., 4.)]),
                line(&[(3.5, 4.), (4.5, 14.), (11.5, 14.), (12.5, 4.)]),
                line(&[(6., 4.), (6.5, 1.8), (9.5, 1.8), (10., 4.)]),
            ],
            Self::First => vec![line(&[(4., 3.), (4., 13.)]), line(&[(12., 3.), (7., 8.), (12., 13.)])],
            Self::Back => vec![line(&[(10., 3.), (5., 8.), (10., 13.)])],
            Self::Forward => vec![line(&[(6., 3.), (11., 8.), (6., 13.)])],
            Self::Last => vec![line(&[(12., 3.), (12., 13.)]), line(&[(4., 3.), (9., 8.), (4., 13.)])],
            Self::Over => vec![
                curve([(1.5, 10.), (3., 2.), (11., 2.), (13.5, 9.5)]),
                line(&[(9.5, 8.5), (13.7, 10.), (15., 5.8)]),
                dot(7.5, 12.5),
            ],
            Self::Up => vec![line(&[(3., 7.5), (8., 2.5), (13., 7.5)]), line(&[(8., 2.5), (8., 14.)])],
            Self::Down => vec![line(&[(4., 6.), (8., 10.), (12., 6.)])],
            Self::Folder => {
                vec![line(&[(1.5, 13.), (1.5, 3.), (6., 3.), (7.5, 5.), (14.5, 5.), (14.5, 13.), (1.5, 13.)])]
            }
            Self::Dice => vec![frame(1.5, 1.5, 13., 13.), dot(5., 5.), dot(8., 8.), dot(11., 11.)],
            Self::Sliders => [(3.5, 5.), (8., 11.), (12.5, 7.)]
                .into_iter()
                .flat_map(|(y, x)| [line(&[(2., y), (14., y)]), Outline::circle(point(x, y), 1.1)])
                .collect(),
            Self::Ticked => vec![frame(1.5, 1.5, 13., 13.), line(&[(4.6, 8.2), (7., 10.6), (11.4, 5.4)])],
            Self::More => [2.5, 8., 13.5].map(|x| Outline::circle(point(x, 8.), 0.8)).to_vec(),
            Self::Menu => [3.5, 8., 12.5].map(|y| line(&[(2., y), (14., y)])).to_vec(),
            Self::List => [3.5, 8., 12.5].into_iter().flat_map(|y| [dot(2.2, y), line(&[(6., y), (14., y)])]).collect(),
            Self::Blocks => vec![frame(1.5, 1., 9., 5.), frame(5.5, 10., 9., 5.), line(&[(6.5, 6.), (9.5, 10.)])],
            Self::Play => vec![line(&[(3.5, 2.), (14., 8.), (3.5, 14.), (3.5, 2.)])],
            Self::Cup => vec![
                curve([(4., 1.5), (3.5, 13.), (12.5, 13.), (12., 1.5)]),
                line(&[(3.5, 7.5), (1., 5.5), (1., 3.), (4., 3.), (4., 1.5), (12., 1.5)]),
                line(&[(12., 3.), (15., 3.), (15., 5.5), (12.5, 7.5)]),
                line(&[(8., 10.5), (8., 14.5)]),
                line(&[(4.5, 14.5), (11.5, 14.5)]),
            ],
            Self::Flag => vec![line(&[(3., 15.), (3., 1.5), (14., 1.5), (11., 5.3), (14., 9.), (3., 9.)])],
            Self::Flask => vec![
                line(&[(6., 1.5), (6., 6.), (1.8, 14.5), (14.2, 14.5), (10., 6.), (10., 1.5)]),
                line(&[(4.8, 1.5), (11.2, 1.5)]),
                line(&[(4.2, 10.3), (11.8, 10.3)]),
            ],
            Self::People => vec![
                Outline::circle(point(6., 4.5), 2.6),
                curve([(1., 14.), (1., 8.5), (11., 8.5), (11., 14.)]),
                curve([(11., 2.), (14., 2.5), (14., 6.5), (11., 7.)]),
                curve([(13., 10.), (14.5, 11.), (15., 12.5), (15., 14.)]),
            ],
            Self::Unticked => vec![frame(1.5, 1.5, 13., 13.)],
        }
    }
}
