//! What every tracer writes: lines of JSON, in the file that `GRIDLAB_TRACE` names.
//!
//! | Line | Means |
//! |---|---|
//! | `{"name":"room","function":"main"}` | Declares the next variable, from 0. A global has no function |
//! | `[look,line,target,[path],value]` | A variable, or a part of it, now holds this |
//! | `{"enter":"main"}`, `{"leave":"main"}` | A call begins or ends. Its locals end with it |
//! | `{"crash":12}` | An error that nothing caught arose on this line |
//! | `{"cut":true}` | Recording stops here, and the program goes on |
//!
//! A value is a [`Datum`](lab_engine::follow::Datum), or holds references such as `{"object":-7}`.
//! An object is a target below zero. So a tracer for a language of references writes only the
//! object that changed, and need not know which variables reach it. It may also write more than
//! changed: what reaches the engine is narrowed to the parts that differ.
//!
//! The trace ends at a zero byte, so that a tracer can write to a mapped file and lose nothing when
//! its program is killed.

use std::fmt;
use std::io::BufRead;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

pub enum Line {
    Write(Write),
    Note(Note),
    /// The program died in the middle of it.
    Torn,
}

#[derive(Deserialize)]
pub struct Write {
    pub look: u32,
    pub line: u32,
    pub target: i64,
    pub path: Vec<usize>,
    pub value: Value,
}

/// Any other line. It has the fields of one row of the table.
#[derive(Deserialize)]
pub struct Note {
    pub name: Option<String>,
    pub function: Option<String>,
    pub enter: Option<String>,
    pub leave: Option<String>,
    pub crash: Option<u32>,
    #[serde(default)]
    pub cut: bool,
}

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Nothing,
    Int(i64),
    Text(String),
    List(Vec<Value>),
    Record(Vec<(String, Value)>),
    Map(Vec<(Value, Value)>),
    Object(i64),
}

pub fn lines(mut file: impl BufRead) -> impl Iterator<Item = Line> {
    let mut bytes = Vec::new();
    std::iter::from_fn(move || {
        let first = *file.fill_buf().ok()?.first().filter(|&&byte| byte != 0)?;
        bytes.clear();
        file.read_until(b'\n', &mut bytes).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let line = match first {
            b'[' => serde_json::from_str(&text).map(Line::Write),
            _ => serde_json::from_str(&text).map(Line::Note),
        };
        Some(line.unwrap_or(Line::Torn))
    })
}

/// By hand, because an untagged enum makes an error message for each variant that it passes over.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.try_into().map_or(Value::Nothing, Value::Int))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        match map.next_key()? {
            Some("object") => map.next_value().map(Value::Object),
            Some("fields") => map.next_value().map(Value::Record),
            Some("entries") => map.next_value().map(Value::Map),
            _ => Err(A::Error::custom("neither a reference, a record nor a map")),
        }
    }
}
