//! What a block's words take from the market in which they are read.

use crate::base::currency::Currency;
use crate::base::number;

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub currency: Currency,
    /// With more than two, there is no one rival to speak of.
    pub firms: usize,
}

impl Terms {
    /// For a board game, and wherever no market is known.
    pub const PLAIN: &'static Self = &Self { currency: Currency(String::new()), firms: 2 };

    /// Such as 3, €2.80 and 1.475.
    pub(super) fn money(&self, amount: f64) -> String {
        let exact = number::exact(amount);
        let has_one_decimal = exact.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 1);
        let digits = if has_one_decimal { format!("{amount:.2}") } else { exact };
        if !self.currency.0.is_empty() {
            self.currency.with_digits(&digits)
        } else if has_one_decimal {
            number::with_local_mark(&digits)
        } else {
            number::show(amount)
        }
    }

    pub(super) fn signed_money(&self, amount: f64) -> String {
        if self.currency.0.is_empty() {
            return number::signed(amount);
        }
        format!("{}{}", if amount < 0.0 { "" } else { "+" }, self.money(amount))
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self::PLAIN.clone()
    }
}
