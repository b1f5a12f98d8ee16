//! The options object of an `Intl` service. Each option is taken once, and one that is left over is an error.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

#[derive(Default)]
pub struct Options {
    given: Map<String, Value>,
    resolved: Map<String, Value>,
}

impl Options {
    pub fn new(given: Map<String, Value>) -> Self {
        Self { given, resolved: Map::new() }
    }

    /// Records a value for `resolvedOptions`.
    pub fn resolve(&mut self, name: &str, value: impl Into<Value>) {
        self.resolved.insert(name.into(), value.into());
    }

    pub fn take(&mut self, name: &str) -> Option<Value> {
        let value = self.given.remove(name)?;
        self.resolve(name, value.clone());
        Some(value)
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, String> {
        match self.take(name) {
            None => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(other) => Err(format!("The option {name} must be a string, not {other}.")),
        }
    }

    pub fn flag(&mut self, name: &str) -> Option<bool> {
        let value = self.take(name)?;
        Some(!(value.is_null() || value == false || value == 0 || value == ""))
    }

    pub fn integer(&mut self, name: &str, range: RangeInclusive<i16>) -> Result<Option<i16>, String> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
        match number.filter(|number| number.is_finite()).map(|number| number.floor() as i16) {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!(
                "The option {name} must be from {} to {}, not {value}.",
                range.start(),
                range.end()
            )),
        }
    }

    pub fn choice(&mut self, name: &str, supported: &[&'static str]) -> Result<Option<&'static str>, String> {
        let Some(value) = self.take(name) else { return Ok(None) };
        match supported.iter().copied().find(|choice| value == *choice) {
            Some(choice) => Ok(Some(choice)),
            None => Err(format!("Graft does not support {name}: {value}. Use one of {supported:?}.")),
        }
    }

    /// A choice whose default is the first.
    pub fn choice_or_first(
        &mut self,
        name: &str,
        supported: &[&'static str],
    ) -> Result<&'static str, String> {
        let choice = self.choice(name, supported)?.or(supported.first().copied()).unwrap_or_default();
        self.resolve(name, choice);
        Ok(choice)
    }

    /// Gives `resolvedOptions` as JSON.
    pub fn finish(self) -> Result<String, String> {
        match self.given.keys().next() {
            Some(name) => Err(format!("Graft does not support the option {name} here.")),
            None => Ok(Value::Object(self.resolved).to_string()),
        }
    }
}
