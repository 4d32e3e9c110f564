//! Numbers as people type and read them.

use super::spelling::plain;
use super::text::{Language, Text, text};

/// What can only stand between thousands, as in `100 000`.
const GROUP_MARKS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '_', '\''];

/// Reads a finite number with a decimal point or a decimal comma.
pub fn parse(typed: &str) -> Result<f64, Text> {
    let typed = plain(typed);
    let typed = typed.trim();
    refuse_thousands(typed, ',')?;
    // Hardly anyone ends a fraction with a zero, so `10.000` may well be a German's ten thousand. `1.125` is a fraction.
    if typed.ends_with('0') {
        refuse_thousands(typed, '.')?;
    }
    match typed.replace('−', "-").replacen(',', ".", 1).parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => Err(text!("not-a-number", value = typed)),
    }
}

/// Reads a form's field, where a German's `1.125` is as unclear as `1,125`.
pub fn parse_field(typed: &str, language: Language) -> Result<f64, Text> {
    if language == Language::German {
        refuse_thousands(typed.trim(), '.')?;
    }
    parse(typed)
}

fn refuse_thousands(typed: &str, mark: char) -> Result<(), Text> {
    let Some((whole, rest)) = typed.split_once(mark) else { return Ok(()) };
    let digits = whole.trim_start_matches(['-', '+', '−']);
    let grouped = (1..=3).contains(&digits.len()) && !digits.starts_with('0') && rest.len() == 3;
    if grouped && digits.chars().chain(rest.chars()).all(|digit| digit.is_ascii_digit()) {
        return Err(text!(
            "ambiguous-number",
            value = typed,
            large = format!("{whole}{rest}"),
            small = if typed.ends_with('0') {
                typed.trim_end_matches('0').trim_end_matches(mark).to_owned()
            } else {
                format!("{typed}0")
            }
        ));
    }
    Ok(())
}

/// Reads a whole number within `least..=most`.
pub fn parse_whole(typed: &str, least: u64, most: u64) -> Result<u64, Text> {
    let typed = plain(typed);
    let typed = typed.trim();
    refuse_thousands(typed, ',')?;
    refuse_thousands(typed, '.')?;
    let exact = |number: &f64| number.fract() == 0.0 && (0.0..9e15).contains(number);
    let is_grouped = typed.split(GROUP_MARKS).skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { typed.replace(GROUP_MARKS, "") } else { typed.to_owned() };
    let whole = digits.parse().ok().or_else(|| parse(typed).ok().filter(exact).map(|number| number as u64));
    whole
        .filter(|whole| (least..=most).contains(whole))
        .ok_or_else(|| text!("not-whole", value = typed, least = least.to_string(), most = most.to_string()))
}

/// The shortest form that reads back as the same number, as files hold it.
pub fn exact(number: f64) -> String {
    // Adding zero turns -0 into 0.
    let number = number + 0.0;
    if number != 0.0 && !(1e-6..1e15).contains(&number.abs()) { format!("{number:e}") } else { number.to_string() }
}

/// A whole number is written with no `.0`.
pub fn json(number: f64) -> serde_json::Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { (number as i64).into() } else { number.into() }
}

/// A number for reading, without the noise in a float's last digits.
pub fn show(number: f64) -> String {
    localised(exact(rounded(number, 12)))
}

/// A number that is written with a decimal point, for reading. It keeps its decimals, as a price of 2.80 must.
pub fn with_local_mark(written: &str) -> String {
    localised(written.to_owned())
}

/// A number for a form's field: [`parse_field`] reads it back unchanged.
pub fn show_in_field(number: f64) -> String {
    let shown = localised(exact(number));
    if refuse_thousands(&shown, ',').is_ok() { shown } else { shown + "0" }
}

/// About six characters, for a label above a column.
pub fn brief(number: f64) -> String {
    let size = number.abs();
    localised(match size {
        _ if size >= 1e9 || (size != 0.0 && size < 1e-3) => format!("{number:.0e}"),
        _ if size >= 1e6 => exact(rounded(number / 1e6, 3)) + "M",
        _ if size >= 1e5 => exact(rounded(number / 1e3, 3)) + "k",
        _ if size >= 1e3 => exact(number.round()),
        _ => exact(rounded(number, if size >= 1.0 { 4 } else { 2 })),
    })
}

/// With its sign, as a change of score.
pub fn signed(number: f64) -> String {
    format!("{}{}", if number < 0.0 { '−' } else { '+' }, show(number.abs()))
}

/// An amount to read at a glance: the larger it is, the fewer decimals it keeps.
pub fn money(amount: f64) -> String {
    let steps = match amount.abs() {
        1000.0.. => 1.0,
        10.0.. => 10.0,
        _ => 100.0,
    };
    show((amount * steps).round() / steps).replace('-', "−")
}

/// A market's formula gives fractions, but nobody sells 181.3 cups. Only a few are told apart more finely.
pub fn sales(count: f64) -> String {
    money(if count.abs() < 10.0 { count } else { count.round() })
}

pub fn tenths(number: f64) -> String {
    localised(format!("{number:.1}"))
}

/// Points in halves, as sport writes them: 0, ½, 1, 1½.
pub fn halves(points: f64) -> String {
    match (points.trunc(), points.fract() == 0.0) {
        (whole, true) => exact(whole),
        (0.0, false) => "½".to_owned(),
        (whole, false) => exact(whole) + "½",
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// To so many significant digits.
pub fn rounded(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1).parse().ok().filter(|near: &f64| near.is_finite()).unwrap_or(number)
}

fn localised(number: String) -> String {
    match Language::current() {
        Language::English => number,
        Language::German => number.replace('.', ","),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_comma_is_a_decimal_point() {
        for (typed, number) in [("0,5", 0.5), ("0.5", 0.5), (" -2,25 ", -2.25), ("0,125", 0.125), ("1e3", 1000.0)] {
            assert_eq!(parse(typed), Ok(number));
        }
    }

    #[test]
    fn what_may_be_thousands_is_asked_about() {
        assert!(parse("1,000").unwrap_err().to_string().contains("1000 or 1?"));
        assert_eq!(
            ["100 000", "1_000", "1 0"].map(|typed| parse_whole(typed, 0, u64::MAX).ok()),
            [Some(100_000), Some(1000), None]
        );
        assert_eq!(parse_field("1.125", Language::German).unwrap_err().key(), "ambiguous-number");
        assert_eq!(parse_field("1.125", Language::English), Ok(1.125));
        assert_eq!(parse_whole("1.000", 0, 5000).unwrap_err().key(), "ambiguous-number");
    }

    #[test]
    fn a_point_that_may_mean_thousands_is_asked_about_in_every_language() {
        for (typed, readings) in [("10.000", "10000 or 10?"), ("-2.500", "-2500 or -2.5?"), ("１.０００", "1000 or 1?")]
        {
            assert!(parse(typed).unwrap_err().to_string().contains(readings), "{typed}");
        }
        let fractions = ["0.500", "1.125", "2.50", "1000.500", "１．５"];
        assert_eq!(fractions.map(parse), [0.5, 1.125, 2.5, 1000.5, 1.5].map(Ok));
    }

    #[test]
    fn every_number_that_is_written_reads_back() {
        for thousandths in (0..2_000_000).step_by(370) {
            let number = f64::from(thousandths) / 1000.0;
            assert_eq!(parse(&exact(number)), Ok(number));
        }
    }

    #[test]
    fn only_finite_numbers_are_numbers() {
        for typed in ["", "inf", "NaN", "1e999", "ten", "1,2,3"] {
            assert_eq!(parse(typed).unwrap_err().key(), "not-a-number", "{typed}");
        }
    }

    #[test]
    fn whole_numbers_keep_all_their_digits_and_their_range() {
        assert_eq!(parse_whole("18446744073709551615", 0, u64::MAX), Ok(u64::MAX));
        assert_eq!(parse_whole("3.0", 1, 10), Ok(3));
        for typed in ["0", "11", "2.5", "-1"] {
            assert!(parse_whole(typed, 1, 10).is_err(), "{typed}");
        }
    }

    #[test]
    fn labels_stay_short() {
        let labels = [1100.0, 1e6, -250_400.0, 0.1 + 0.2, -0.0, 12345.6, 3e200].map(brief);
        assert_eq!(labels, ["1100", "1M", "-250k", "0.3", "0", "12346", "3e200"]);
    }
}
