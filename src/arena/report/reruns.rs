//! What a business field has shown when it played again, on request.

use super::parts::Section;
use super::{business, survival};
use crate::arena::analysis::survival::Survival;
use crate::arena::analysis::what_if::WhatIf;

#[derive(Clone, Debug, Default)]
pub struct Reruns {
    pub what_if: Option<WhatIf>,
    pub survival: Option<Survival>,
}

impl Reruns {
    pub fn sections(&self) -> Vec<Section> {
        let what_if = self.what_if.as_ref().map(business::of_what_if);
        what_if.into_iter().chain(self.survival.as_ref().map(survival::section)).collect()
    }
}
