//! Arguments and results by name, as the recorded cases have them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use gpucv::types::{Depth, Point, Scalar, Size};

use crate::Picture;

#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    List(Vec<Value>),
    Picture(Arc<Picture>),
}

macro_rules! value_from {
    ($($type:ty => |$given:ident| $value:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($given: $type) -> Self {
                $value
            }
        }
    )*};
}
value_from! {
    f64 => |number| Self::Number(number),
    i32 => |number| Self::Number(number.into()),
    bool => |flag| Self::Number(u8::from(flag).into()),
    Depth => |depth| (depth as i32).into(),
    Size => |size| [size.width, size.height].into(),
    Point => |point| [point.x, point.y].into(),
    Scalar => |scalar| scalar.values.into(),
    Picture => |picture| Self::Picture(Arc::new(picture)),
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Vec::from(items).into()
    }
}

impl Value {
    /// All its numbers, in order.
    pub fn numbers(&self) -> Vec<f64> {
        match self {
            Self::Number(number) => vec![*number],
            Self::List(items) => items.iter().flat_map(Self::numbers).collect(),
            Self::Picture(picture) => picture.data.clone(),
        }
    }

    /// All its pictures, in order.
    pub fn pictures(&self) -> Vec<&Picture> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::List(items) => items.iter().flat_map(Self::pictures).collect(),
            Self::Picture(picture) => vec![picture],
        }
    }

    /// The element at a place in a picture, or a scalar's channel.
    pub fn element(&self, x: i32, y: i32, channel: usize) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::List(items) => items[channel].element(x, y, 0),
            Self::Picture(picture) => picture.at(x, y)[channel],
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::List(items) => write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Picture(picture) => write!(f, "{} {}", picture.size, picture.pixel),
        }
    }
}

/// Values by name.
#[derive(Clone, Debug, Default)]
pub struct Args(pub BTreeMap<String, Value>);

/// `args! { src: picture, code: 6 }`.
#[macro_export]
macro_rules! args {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::Args::default()$(.with(stringify!($name), $value))*
    };
}

impl Args {
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.insert(name.trim_start_matches("r#").into(), value.into());
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl Into<Value>>) -> Self {
        value.into_iter().fold(self, |args, value| args.with(name, value))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    pub fn value(&self, name: &str) -> &Value {
        self.get(name).unwrap_or_else(|| panic!("no argument {name} among {self}"))
    }

    /// The picture of this name, unless it is absent or a scalar.
    pub fn optional(&self, name: &str) -> Option<&Picture> {
        self.get(name)?.pictures().first().copied()
    }

    pub fn picture(&self, name: &str) -> &Picture {
        self.value(name).pictures()[0]
    }

    pub fn numbers(&self, name: &str) -> Vec<f64> {
        self.value(name).numbers()
    }

    pub fn number(&self, name: &str) -> f64 {
        self.numbers(name)[0]
    }

    pub fn number_or(&self, name: &str, default: f64) -> f64 {
        self.get(name).map_or(default, |value| value.numbers()[0])
    }

    pub fn int(&self, name: &str) -> i32 {
        self.number(name) as i32
    }

    pub fn int_or(&self, name: &str, default: i32) -> i32 {
        self.number_or(name, default.into()) as i32
    }

    /// The depth that `name` asks for; `default` if it is absent or -1.
    pub fn depth_or(&self, name: &str, default: Depth) -> Depth {
        Depth::from_repr(self.int_or(name, -1) as usize).unwrap_or(default)
    }

    /// Empty if absent.
    pub fn size(&self, name: &str) -> Size {
        self.get(name).map(Value::numbers).map_or(Size::default(), |sides| Size::new(sides[0] as i32, sides[1] as i32))
    }

    /// Zeros if absent.
    pub fn scalar(&self, name: &str) -> Scalar {
        let given = self.get(name).map(Value::numbers).unwrap_or_default();
        std::array::from_fn(|channel| given.get(channel).copied().unwrap_or(0.0)).into()
    }
}

impl fmt::Display for Args {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>().join(", "))
    }
}
