//! What an app asks of a collection, and the plan that answers it.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use graft_web::{Locale, fold};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::index::{GROUP_BYTES, IndexEntry, Indexer, Shape, Span, group_of};

/// Past every byte that can follow a sort key, which is one of an id's UTF-8.
const PAST: u8 = 0xff;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Query {
    r#where: Option<BTreeMap<String, Value>>,
    search: Option<String>,
    order_by: Option<String>,
    desc: Option<bool>,
    limit: Option<usize>,
}

/// The part of an index to read, and the tests that its order does not settle.
pub(super) struct Plan {
    pub indexer: Arc<Indexer>,
    pub span: Span,
    pub limit: usize,
    /// One for each carried field, but for a summed one, which comes last.
    tests: Vec<Test>,
    words: Vec<String>,
}

/// What a value must be: between two sort keys, and among some values.
struct Test {
    between: Option<(Vec<u8>, Vec<u8>)>,
    among: Option<HashSet<Vec<u8>>>,
}

impl Query {
    /// Unless it `is_ordered`, the rows may come in whichever order reads the fewest.
    pub fn plan(
        &self,
        prefix: &str,
        locale: &Locale,
        is_ordered: bool,
        summed: Option<&str>,
    ) -> Result<Plan, String> {
        let (mut equal, mut compared) = (Vec::new(), Vec::new());
        for (field, wanted) in self.r#where.iter().flatten() {
            match wanted {
                Value::Object(operators) if operators.is_empty() => {}
                Value::Object(operators) => compared.push((field, operators)),
                Value::Array(_) => {
                    return Err(format!("To match one of several `{field}`, write {{ in: […] }}."));
                }
                value => equal.push((field.clone(), value)),
            }
        }
        let is_range = |operators: &Map<String, Value>| !operators.contains_key("in");
        let first_range = compared.iter().find(|(_, operators)| is_range(operators)).map(|(field, _)| *field);
        let order = if is_ordered { self.order_by.as_ref() } else { first_range };
        let sought =
            compared.iter().position(|(field, operators)| Some(*field) == order && is_range(operators));
        let sought = sought.map(|at| compared.remove(at));
        let mut searched = String::new();
        fold(self.search.as_deref().unwrap_or_default(), &mut searched);
        let words = Vec::from_iter(searched.split_whitespace().map(str::to_owned));

        let indexer = Indexer::new(Shape {
            prefix: prefix.into(),
            locale: locale.tag().into(),
            grouped: equal.iter().map(|(field, _)| field.clone()).collect(),
            order: order.cloned(),
            carried: compared.iter().map(|(field, _)| field.as_str()).chain(summed).map(Into::into).collect(),
            is_searched: !words.is_empty(),
        })?;
        let test = |(field, operators): (&String, _)| Test::new(field, operators, &indexer);
        let between = sought.map(test).transpose()?.and_then(|test| test.between);
        let (from, to) = between.unwrap_or((Vec::new(), vec![PAST]));
        let group = group_of(equal.into_iter().map(|(_, value)| value));
        let [from, to] = [from, to].map(|bound| [&group[..], &bound].concat());
        Ok(Plan {
            span: Span { to: to.max(from.clone()), from, reverse: self.desc == Some(true) },
            limit: self.limit.unwrap_or(usize::MAX),
            tests: compared.into_iter().map(test).collect::<Result<_, _>>()?,
            words,
            indexer: Arc::new(indexer),
        })
    }
}

impl Plan {
    /// The group whose every row matches, if that is so.
    pub fn whole_group(&self) -> Option<&[u8]> {
        let is_whole = self.span.from.len() == GROUP_BYTES && self.tests.is_empty() && self.words.is_empty();
        is_whole.then_some(&self.span.from)
    }

    pub fn admits(&self, entry: &IndexEntry) -> bool {
        let passes = |(test, value): (&Test, Value)| test.admits(&value, &self.indexer);
        self.words.iter().all(|word| entry.text.contains(word))
            && (self.tests.is_empty() || self.tests.iter().zip(entry.carried_values()).all(passes))
    }
}

impl Test {
    fn new(field: &str, operators: &Map<String, Value>, indexer: &Indexer) -> Result<Self, String> {
        let mut test = Self { between: None, among: None };
        for (operator, operand) in operators {
            // A bound admits only values of its own type.
            let key = indexer.sort_key(operand);
            let (least, greatest, past) = (vec![key[0]], vec![key[0] + 1], [&key[..], &[PAST]].concat());
            let (from, to) = match (operator.as_str(), operand) {
                ("in", Value::Array(values)) => {
                    test.among = Some(values.iter().map(|value| group_of([value])).collect());
                    continue;
                }
                ("in", _) => return Err(format!("`in` of `{field}` takes an array.")),
                ("gt" | "gte" | "lt" | "lte", operand) if !operand.is_number() && !operand.is_string() => {
                    return Err(format!("`{operator}` of `{field}` takes a number or a text."));
                }
                ("gt", _) => (past, greatest),
                ("gte", _) => (key, greatest),
                ("lt", _) => (least, key),
                ("lte", _) => (least, past),
                _ => {
                    return Err(format!(
                        "`{field}` takes a value, or gt, gte, lt, lte and in, but not `{operator}`."
                    ));
                }
            };
            test.between = Some(match test.between {
                Some((earlier_from, earlier_to)) => (from.max(earlier_from), to.min(earlier_to)),
                None => (from, to),
            });
        }
        Ok(test)
    }

    fn admits(&self, value: &Value, indexer: &Indexer) -> bool {
        self.among.as_ref().is_none_or(|among| among.contains(&group_of([value])))
            && self.between.as_ref().is_none_or(|(from, to)| (from..to).contains(&&indexer.sort_key(value)))
    }
}
