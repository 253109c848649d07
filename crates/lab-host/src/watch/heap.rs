//! The program's objects, and which parts of which variables each one is.

use std::collections::{BTreeSet, HashMap};

use lab_engine::follow::{Datum, Reach};

use super::wire::Value;

/// A variable, and a path into it.
pub type Place = (usize, Vec<usize>);

/// No state is nested deeper than this.
const DEPTH: usize = 8;

#[derive(Default)]
pub struct Heap {
    objects: HashMap<i64, Value>,
    /// Where each object has been read since it last changed. It may have left some of them.
    places: HashMap<i64, BTreeSet<Place>>,
    /// How many values have been read, as a measure of work.
    pub values_read: usize,
}

impl Heap {
    /// An object that is about to change, and the places that must then be read again.
    pub fn change(&mut self, object: i64) -> (&mut Value, BTreeSet<Place>) {
        (self.objects.entry(object).or_default(), self.places.remove(&object).unwrap_or_default())
    }

    /// What stands at `place` in a variable that holds `root`, with its references followed.
    pub fn read(&mut self, root: &Value, place: &Place, reach: Reach) -> Option<Datum> {
        let (objects, places) = (&self.objects, &mut self.places);
        let mut reader =
            Reader { objects, places, reach, place: place.clone(), around: Vec::new(), count: 0 };
        let datum = reader.descend(root, &place.1);
        self.values_read += reader.count;
        datum
    }
}

/// The part of a list or a record at `index`.
pub fn part_mut(value: &mut Value, index: usize) -> Option<&mut Value> {
    match value {
        Value::List(items) => items.get_mut(index),
        Value::Record(fields) => fields.get_mut(index).map(|(_, value)| value),
        _ => None,
    }
}

struct Reader<'a> {
    objects: &'a HashMap<i64, Value>,
    places: &'a mut HashMap<i64, BTreeSet<Place>>,
    reach: Reach,
    /// Where it is. No path enters a map, so this stays at the outermost one.
    place: Place,
    /// The values that it is inside, from the outermost.
    around: Vec<&'a Value>,
    count: usize,
}

impl<'a> Reader<'a> {
    fn descend(&mut self, mut value: &'a Value, path: &[usize]) -> Option<Datum> {
        for &index in path {
            let whole = self.follow(value);
            value = match whole {
                Value::List(items) => items.get(index)?,
                Value::Record(fields) => &fields.get(index)?.1,
                _ => return None,
            };
            self.around.push(whole);
        }
        Some(self.read(value))
    }

    fn follow(&self, value: &'a Value) -> &'a Value {
        match value {
            Value::Object(object) => self.objects.get(object).unwrap_or(&Value::Nothing),
            _ => value,
        }
    }

    fn read(&mut self, value: &'a Value) -> Datum {
        self.count += 1;
        if let Value::Object(object) = value {
            let places = self.places.entry(*object).or_default();
            if !places.contains(&self.place) {
                places.insert(self.place.clone());
            }
        }
        match self.follow(value) {
            Value::Int(number) => Datum::Int(*number),
            Value::Text(text) => Datum::Text(text.clone()),
            Value::Nothing | Value::Object(_) => Datum::Nothing,
            whole if self.is_link(whole) => Datum::Nothing,
            whole @ Value::List(items) => {
                let is_inner = matches!(self.around.last(), Some(Value::List(_)));
                let most = if is_inner { self.reach.side } else { items.len() };
                let items = items.iter().take(most).enumerate();
                Datum::List(items.map(|(index, item)| self.part(whole, index, item)).collect())
            }
            whole @ Value::Record(fields) => {
                let field = |(index, (name, value)): (usize, &'a (String, Value))| {
                    (name.clone(), self.part(whole, index, value))
                };
                Datum::Record { fields: fields.iter().enumerate().map(field).collect() }
            }
            whole @ Value::Map(entries) => {
                let entry = |(key, value): &'a (Value, Value)| {
                    (self.part(whole, 0, key), self.part(whole, 0, value))
                };
                Datum::Map { entries: entries.iter().map(entry).collect() }
            }
        }
    }

    fn part(&mut self, whole: &'a Value, index: usize, part: &'a Value) -> Datum {
        if let Value::Int(number) = part {
            self.count += 1;
            return Datum::Int(*number);
        }
        self.around.push(whole);
        let length = self.place.1.len();
        if !self.around.iter().any(|it| matches!(it, Value::Map(_))) {
            self.place.1.push(index);
        }
        let datum = self.read(part);
        self.place.1.truncate(length);
        self.around.pop();
        datum
    }

    /// Whether `whole` leads back to where it came from, or on to another record of a kind that it
    /// is inside. To follow a cell's links to its neighbours would be to read every walk on a board.
    fn is_link(&self, whole: &Value) -> bool {
        self.around.len() >= DEPTH
            || self.around.iter().any(|&outer| match (outer, whole) {
                (Value::Record(outer), Value::Record(inner)) => {
                    outer.iter().map(|(name, _)| name).eq(inner.iter().map(|(name, _)| name))
                }
                _ => std::ptr::eq(outer, whole),
            })
    }
}
