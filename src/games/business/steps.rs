//! The prices or quantities among which a firm chooses.

/// Prices are counted in ten thousandths, so that 2.00 and eight steps of 0.10 are exactly 2.80.
const PARTS: f64 = 10_000.0;

/// A choice is a place in this list.
#[derive(Clone, Copy, Debug)]
pub struct Steps {
    lowest: f64,
    step: f64,
    pub count: u32,
}

impl Steps {
    /// From `lowest`, as long as they are not above `highest`.
    pub fn new(lowest: f64, highest: f64, step: f64) -> Self {
        let [lowest, highest, step] = [lowest, highest, step].map(|amount| (amount * PARTS).round());
        Self { lowest, step, count: (((highest - lowest) / step).floor() + 1.0) as u32 }
    }

    pub fn step(self) -> f64 {
        self.step / PARTS
    }

    pub fn value(self, choice: u8) -> f64 {
        self.value_at(choice.into())
    }

    /// The place may lie between two choices, as an average does.
    pub fn value_at(self, place: f64) -> f64 {
        (self.lowest + self.step * place) / PARTS
    }

    /// Halfway between two, it is the lower.
    pub fn nearest(self, value: f64) -> u8 {
        // Rounding first keeps a float's error from deciding a half.
        let place = ((value * PARTS - self.lowest) / self.step * 1e6).round() / 1e6;
        (place - 0.5).ceil().clamp(0.0, f64::from(self.count - 1)) as u8
    }

    /// With a decimal point. Unless all are whole, all have as many decimals, and two at least.
    pub fn name(self, choice: u8) -> String {
        let is_multiple = |parts: f64| self.lowest % parts == 0.0 && self.step % parts == 0.0;
        let found = [(PARTS, 0), (100.0, 2), (10.0, 3)].into_iter().find(|(parts, _)| is_multiple(*parts));
        let decimals = found.map_or(4, |(_, decimals)| decimals);
        format!("{:.decimals$}", self.value(choice))
    }

    /// Also `2.8` is 2.80.
    pub fn named(self, name: &str) -> Option<u8> {
        let value: f64 =
            name.parse().ok().filter(|_| name.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()))?;
        let choice = self.nearest(value);
        (self.value(choice) == value).then_some(choice)
    }
}
