//! The views of the Build screen, one file for each part of it.

mod block_form;
mod canvas;
mod findings;
mod inspector;
mod knobs;
mod ladder;
mod lesson;
mod lists;
mod lost;
mod market;
mod outline;
mod palette;
mod parameters;
mod parts;
mod screen;
mod selection_bar;
mod side;
mod strength;
mod toolbar;
mod versions;
mod victory;
mod why;
