//! The values that a slider or a stepper can take.

use graft_web::Locale;

use super::numbers::tidy;

/// Stands for no limit. Up to here, every whole number is exact.
const FARTHEST: f64 = 1e15;
const FINEST_STEP: f64 = 1e-12;

/// All finite, with `min <= value <= max` and `step > 0`.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Scale {
    pub value: f64,
    pub min: f64,
    /// Equal to `min` when there is only one value, which some platforms' sliders cannot take.
    pub max: f64,
    pub step: f64,
    /// `value` as the locale writes it.
    pub text: String,
}

impl Scale {
    pub(super) fn of_slider(
        locale: &Locale,
        value: Option<f64>,
        min: Option<f64>,
        max: Option<f64>,
        step: Option<f64>,
    ) -> Result<Self, String> {
        let (min, max) = (min.unwrap_or(0.0), max.unwrap_or(100.0));
        // Whole steps would make a switch of a slider from 0 to 1.
        let is_fine = max - min <= 1.0 || min.fract() != 0.0 || max.fract() != 0.0;
        Self::new(locale, value.unwrap_or(min), min, max, step.unwrap_or(if is_fine { 0.01 } else { 1.0 }))
    }

    pub(super) fn of_stepper(
        locale: &Locale,
        value: Option<f64>,
        min: Option<f64>,
        max: Option<f64>,
        step: Option<f64>,
    ) -> Result<Self, String> {
        let (min, max) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
        Self::new(locale, value.unwrap_or(0.0), min, max, step.unwrap_or(1.0))
    }

    fn new(locale: &Locale, value: f64, min: f64, max: f64, step: f64) -> Result<Self, String> {
        if min > max {
            return Err(format!("has a `min` of {min}, which is above its `max` of {max}."));
        }
        if step <= 0.0 {
            return Err(format!("needs a `step` above 0, but it is {step}."));
        }
        let (min, max) = (min.clamp(-FARTHEST, FARTHEST), max.clamp(-FARTHEST, FARTHEST));
        let value = value.clamp(min, max);
        Ok(Self {
            value,
            min,
            max,
            step: step.clamp(FINEST_STEP, FARTHEST),
            text: locale.write_number(value),
        })
    }

    /// A slider's stops are counted from `min`.
    pub(super) fn nearest_stop(&self, wanted: f64) -> f64 {
        let last = ((self.max - self.min) / self.step + 1e-9).floor();
        let steps = ((wanted - self.min) / self.step).round().clamp(0.0, last);
        self.after_steps(self.min, steps)
    }

    /// A stepper counts from its value, and its last step ends at the limit.
    pub(super) fn nearest_step(&self, wanted: f64) -> f64 {
        if wanted <= self.min || wanted >= self.max {
            return wanted.clamp(self.min, self.max);
        }
        self.after_steps(self.value, ((wanted - self.value) / self.step).round())
    }

    pub(crate) fn after_steps(&self, from: f64, steps: f64) -> f64 {
        tidy(from + steps * self.step, &[from, self.step]).clamp(self.min, self.max)
    }
}
