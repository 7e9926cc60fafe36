//! Visits every number, text and flag of a game, in the order in which its `#[derive(Serialize)]` lists them.
//!
//! It is a serde `Serializer` that writes nothing, so a crowd of any size takes no memory.

use serde::ser::{self, Serialize};
use std::fmt::{self, Display, Error};

/// One step of a path such as `saucers[2].velocity.x`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Field(&'static str),
    Index(usize),
    Key(String),
    /// Of a vector.
    Axis(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    /// It says what kind: `None`, or an empty list.
    Nothing(&'static str),
    Flag(bool),
    Whole(i128),
    Single(f32),
    Double(f64),
    Text(&'a str),
}

/// Is given each value, with its path.
pub type Visitor<'a> = dyn FnMut(&[Step], Value) + 'a;

/// Says whether to visit an item of a list, given its index.
pub type Filter<'a> = dyn Fn(usize) -> bool + 'a;

pub const EVERY_ITEM: &Filter = &|_| true;

/// A list whose last items are left out ends with a `Value::Nothing` at its last index.
pub fn walk(game: &impl Serialize, wants: &Filter, visit: &mut Visitor) {
    // Only a type that refuses to be serialized can fail. The fields before it have been visited.
    game.serialize(&mut Walker { path: Vec::new(), wants, visit }).ok();
}

pub fn path_text(path: &[Step]) -> String {
    let text = String::from_iter(path.iter().map(Step::to_string));
    text.trim_start_matches('.').into()
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Field(name) => write!(f, ".{name}"),
            Step::Index(index) => write!(f, "[{index}]"),
            // serde makes a map of a struct that has a flattened field.
            Step::Key(key) if key.starts_with(char::is_alphabetic) => write!(f, ".{key}"),
            Step::Key(key) => write!(f, "[{key}]"),
            Step::Axis(axis) => write!(f, ".{axis}"),
        }
    }
}

impl Value<'_> {
    pub fn as_number(self) -> Option<f64> {
        match self {
            Value::Whole(number) => Some(number as f64),
            Value::Single(number) => Some(number.into()),
            Value::Double(number) => Some(number),
            Value::Nothing(_) | Value::Flag(_) | Value::Text(_) => None,
        }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Nothing(text) | Value::Text(text) => f.write_str(text),
            Value::Flag(flag) => flag.fmt(f),
            Value::Whole(number) => number.fmt(f),
            Value::Single(number) => number.fmt(f),
            Value::Double(number) => number.fmt(f),
        }
    }
}

struct Walker<'a, 'v> {
    path: Vec<Step>,
    wants: &'a Filter<'a>,
    visit: &'a mut Visitor<'v>,
}

/// A struct, a list or a map that the walker is inside.
struct Parts<'w, 'a, 'v> {
    walker: &'w mut Walker<'a, 'v>,
    /// The length of the path outside it. An enum's variant has added its name since.
    depth: usize,
    count: usize,
    is_vector: bool,
    key: String,
}

impl<'a, 'v> Walker<'a, 'v> {
    fn value(&mut self, value: Value) -> fmt::Result {
        (self.visit)(&self.path, value);
        Ok(())
    }

    fn enter(&mut self, variant: Option<&'static str>) -> Result<Parts<'_, 'a, 'v>, Error> {
        let depth = self.path.len();
        self.path.extend(variant.map(Step::Field));
        Ok(Parts { walker: self, depth, count: 0, is_vector: false, key: String::new() })
    }
}

impl Parts<'_, '_, '_> {
    fn part(&mut self, step: Step, value: &(impl Serialize + ?Sized)) -> fmt::Result {
        self.count += 1;
        if matches!(step, Step::Index(index) if !(self.walker.wants)(index)) {
            return Ok(());
        }
        self.walker.path.push(step);
        value.serialize(&mut *self.walker)?;
        self.walker.path.pop();
        Ok(())
    }

    fn next_index(&self) -> Step {
        match ['x', 'y', 'z', 'w'].get(self.count) {
            Some(&axis) if self.is_vector => Step::Axis(axis),
            _ => Step::Index(self.count),
        }
    }

    fn leave(self) -> fmt::Result {
        if self.count == 0 {
            self.walker.value(Value::Nothing("empty"))?;
        } else if !(self.walker.wants)(self.count - 1) {
            self.walker.path.push(Step::Index(self.count - 1));
            self.walker.value(Value::Nothing("…"))?;
        }
        self.walker.path.truncate(self.depth);
        Ok(())
    }
}

/// serde has a method for each of Rust's plain types.
macro_rules! values {
    ($($method:ident($name:ident: $type:ty) => $value:expr,)*) => {
        $(fn $method(self, $name: $type) -> fmt::Result {
            self.value($value)
        })*
    };
}

impl<'w, 'a, 'v> ser::Serializer for &'w mut Walker<'a, 'v> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Parts<'w, 'a, 'v>;
    type SerializeTuple = Parts<'w, 'a, 'v>;
    type SerializeTupleStruct = Parts<'w, 'a, 'v>;
    type SerializeTupleVariant = Parts<'w, 'a, 'v>;
    type SerializeMap = Parts<'w, 'a, 'v>;
    type SerializeStruct = Parts<'w, 'a, 'v>;
    type SerializeStructVariant = Parts<'w, 'a, 'v>;

    values! {
        serialize_bool(flag: bool) => Value::Flag(flag),
        serialize_i8(number: i8) => Value::Whole(number.into()),
        serialize_i16(number: i16) => Value::Whole(number.into()),
        serialize_i32(number: i32) => Value::Whole(number.into()),
        serialize_i64(number: i64) => Value::Whole(number.into()),
        serialize_i128(number: i128) => Value::Whole(number),
        serialize_u8(number: u8) => Value::Whole(number.into()),
        serialize_u16(number: u16) => Value::Whole(number.into()),
        serialize_u32(number: u32) => Value::Whole(number.into()),
        serialize_u64(number: u64) => Value::Whole(number.into()),
        serialize_u128(number: u128) => Value::Whole(number as i128),
        serialize_f32(number: f32) => Value::Single(number),
        serialize_f64(number: f64) => Value::Double(number),
        serialize_char(letter: char) => Value::Text(&letter.to_string()),
        serialize_str(text: &str) => Value::Text(text),
        serialize_bytes(bytes: &[u8]) => Value::Text(&format!("{bytes:?}")),
        serialize_unit_struct(name: &'static str) => Value::Text(name),
    }

    fn serialize_none(self) -> fmt::Result {
        self.value(Value::Nothing("None"))
    }

    fn serialize_unit(self) -> fmt::Result {
        self.value(Value::Nothing("()"))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> fmt::Result {
        self.value(Value::Text(variant))
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, variant: &'static str, value: &T) -> fmt::Result
    where
        T: Serialize + ?Sized,
    {
        self.enter(None)?.part(Step::Field(variant), value)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self::SerializeSeq, Error> {
        self.enter(None)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self::SerializeSeq, Error> {
        self.enter(None)
    }

    fn serialize_tuple_struct(self, name: &str, _: usize) -> Result<Self::SerializeSeq, Error> {
        // Such as glam's `Vec2` and `DVec3`.
        let is_vector = matches!(name.as_bytes(), [.., b'V', b'e', b'c', b'2'..=b'4']);
        Ok(Parts { is_vector, ..self.enter(None)? })
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Self::SerializeSeq, Error> {
        self.enter(Some(name))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeSeq, Error> {
        self.enter(None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self::SerializeSeq, Error> {
        self.enter(None)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Self::SerializeSeq, Error> {
        self.enter(Some(name))
    }
}

/// serde also has a trait for each kind of thing with parts. In these four a part has a number.
macro_rules! numbered_parts {
    ($trait:ident, $method:ident) => {
        impl ser::$trait for Parts<'_, '_, '_> {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> fmt::Result {
                self.part(self.next_index(), value)
            }

            fn end(self) -> fmt::Result {
                self.leave()
            }
        }
    };
}

numbered_parts!(SerializeSeq, serialize_element);
numbered_parts!(SerializeTuple, serialize_element);
numbered_parts!(SerializeTupleStruct, serialize_field);
numbered_parts!(SerializeTupleVariant, serialize_field);

/// In these two a part has a name.
macro_rules! named_parts {
    ($trait:ident) => {
        impl ser::$trait for Parts<'_, '_, '_> {
            type Ok = ();
            type Error = Error;

            fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> fmt::Result {
                self.part(Step::Field(name), value)
            }

            fn end(self) -> fmt::Result {
                self.leave()
            }
        }
    };
}

named_parts!(SerializeStruct);
named_parts!(SerializeStructVariant);

impl ser::SerializeMap for Parts<'_, '_, '_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> fmt::Result {
        let mut values = Vec::new();
        walk(&key, EVERY_ITEM, &mut |_, value| values.push(value.to_string()));
        self.key = values.join(", ");
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> fmt::Result {
        let key = std::mem::take(&mut self.key);
        self.part(Step::Key(key), value)
    }

    fn end(self) -> fmt::Result {
        self.leave()
    }
}
