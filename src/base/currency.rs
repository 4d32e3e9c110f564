//! Money as each language writes it, and as people type it.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

use crate::base::number;
use crate::base::text::Language;

/// A sign or a code, such as € or CHF. It is empty if the scenario names none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Currency(pub String);

impl Currency {
    /// To read at a glance: a large amount has no cents.
    pub fn amount(&self, amount: f64) -> String {
        if self.0.is_empty() && amount.abs() < 10_000.0 {
            return number::money(amount);
        }
        let cents = (amount * 100.0).round();
        if cents.abs() >= 10_000.0 || cents % 100.0 == 0.0 {
            self.with_digits(&format!("{:.0}", amount.round() + 0.0))
        } else {
            self.with_digits(&format!("{:.2}", cents / 100.0))
        }
    }

    /// One of several that stand side by side. All have cents, or none has.
    pub fn amount_among(&self, amount: f64, all: impl Iterator<Item = f64> + Clone) -> String {
        let largest = all.clone().map(f64::abs).fold(0.0, f64::max);
        if self.0.is_empty() {
            return self.amount(if largest >= 1000.0 { amount.round() } else { amount });
        }
        let cents = |amount: f64| (amount * 100.0).round();
        if largest < 100.0 && all.chain([amount]).any(|one| cents(one) % 100.0 != 0.0) {
            self.with_digits(&format!("{:.2}", cents(amount) / 100.0 + 0.0))
        } else {
            self.amount(amount.round())
        }
    }

    /// `digits` have a decimal point, and all their decimals are kept.
    pub fn with_digits(&self, digits: &str) -> String {
        let (minus, digits) = digits.strip_prefix('-').map_or(("", digits), |rest| ("−", rest));
        let (sign, number) = (&self.0, grouped(digits));
        match Language::current() {
            _ if sign.is_empty() => format!("{minus}{number}"),
            Language::German => format!("{minus}{number}\u{a0}{sign}"),
            Language::English if sign.ends_with(is_currency_sign) => format!("{minus}{sign}{number}"),
            Language::English => format!("{minus}{sign}\u{a0}{number}"),
        }
    }
}

fn grouped(digits: &str) -> String {
    let (whole, decimals) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let mut grouped = String::new();
    for (place, digit) in whole.chars().enumerate() {
        if place > 0 && (whole.len() - place).is_multiple_of(3) {
            grouped.push(if Language::current() == Language::German { '.' } else { ',' });
        }
        grouped.push(digit);
    }
    grouped + number::with_local_mark(decimals).as_str()
}

/// The number in `2.80 €`, `$2.80` or `EUR 2.80`. Cents stay as they are, since `10 ¢` is not 10.
pub fn without_currency(typed: &str) -> &str {
    const CODES: [&str; 6] = ["EUR", "USD", "GBP", "CHF", "Euro", "euros"];
    let mut rest = typed.trim_matches(|letter: char| letter != '¢' && is_currency_sign(letter)).trim();
    for code in CODES {
        rest = rest.strip_prefix(code).or(rest.strip_suffix(code)).unwrap_or(rest).trim();
    }
    if rest.is_empty() { typed } else { rest }
}

fn is_currency_sign(letter: char) -> bool {
    CodePointMapData::<GeneralCategory>::new().get(letter) == GeneralCategory::CurrencySymbol
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_side_by_side_all_have_cents_or_none_has() {
        let shown = |all: [f64; 2]| all.map(|one| Currency("€".to_owned()).amount_among(one, all.into_iter()));
        assert_eq!(shown([91.72, 380.4]), ["€92", "€380"]);
        assert_eq!(shown([91.72, -80.0]), ["€91.72", "−€80.00"]);
        assert_eq!(shown([60.0, 80.0]), ["€60", "€80"]);
    }
}
