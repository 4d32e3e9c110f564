//! A time as a date, for where no time zone is known.

use super::text::{Text, text};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// The end of the year 9999.
const LATEST: u64 = 253_402_300_799;

/// `seconds` count from the beginning of 1970.
pub fn in_utc(seconds: u64) -> String {
    let [year, month, day] = calendar_day(seconds);
    let minutes = seconds.min(LATEST) % SECONDS_A_DAY / 60;
    format!("{year}-{month:02}-{day:02} {:02}:{:02} UTC", minutes / 60, minutes % 60)
}

/// Such as "1 May 2027", in UTC too.
pub fn day_in_words(seconds: u64) -> Text {
    let [year, month, day] = calendar_day(seconds);
    // As a number, the year would get a separator.
    text!("day-in-words", day = day, month = month, year = year.to_string())
}

fn calendar_day(seconds: u64) -> [u64; 3] {
    let mut days = seconds.min(LATEST) / SECONDS_A_DAY;
    let mut year = 1970;
    let mut month = 1;
    while days >= days_in(year, month) {
        days -= days_in(year, month);
        year += month / 12;
        month = month % 12 + 1;
    }
    [year, month, days + 1]
}

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap_year => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leap_days_and_the_ends_of_the_range_are_right() {
        assert_eq!(in_utc(0), "1970-01-01 00:00 UTC");
        assert_eq!(in_utc(951_868_799), "2000-02-29 23:59 UTC");
        assert_eq!(in_utc(4_107_542_400), "2100-03-01 00:00 UTC");
        assert_eq!(in_utc(u64::MAX), "9999-12-31 23:59 UTC");
    }
}
