//! The widgets that iced lacks.

mod arrows;
mod cleaning;
mod gate;
mod icon;
mod painter;
mod picture;
mod pointer;
mod press;
mod text_area;

pub use arrows::Arrows;
pub use gate::gate;
pub use icon::icon;
pub use picture::{allow_motion, picture};
pub use press::Press;
pub use text_area::text_area;
