//! Converts values between Python's process and this one. Turtles, shapes and functions stay
//! where they were made, and travel as numbers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use python_names::Value;

use crate::marshal::Data;

/// The numbers of the three objects that are always there.
const MODULE: i64 = 0;
const SCREEN: i64 = 1;
const CANVAS: i64 = 2;

pub(crate) struct Objects {
    /// The turtles and shapes that Python holds, by their numbers.
    held: HashMap<i64, Value>,
    last_number: i64,
    /// What Python has yet to be told about its functions.
    news: Rc<RefCell<News>>,
}

#[derive(Default)]
struct News {
    /// Each call to make: a function's number, and its arguments.
    calls: Vec<Data>,
    /// The numbers of the functions that are no longer bound to anything.
    released: Vec<Data>,
}

/// One of Python's functions, for as long as a key, a click or a timer has it.
struct Function {
    number: i64,
    news: Rc<RefCell<News>>,
}

impl Function {
    fn call(&self, arguments: &[Value]) {
        let data_of = |value: &Value| match value.as_number() {
            Some(number) => Data::Real(number),
            None => Data::Text(value.to_string()),
        };
        let arguments = Data::Tuple(arguments.iter().map(data_of).collect());
        let call = Data::Tuple(vec![Data::Whole(self.number), arguments]);
        self.news.borrow_mut().calls.push(call);
    }
}

impl Drop for Function {
    fn drop(&mut self) {
        self.news
            .borrow_mut()
            .released
            .push(Data::Whole(self.number));
    }
}

impl Objects {
    pub fn new() -> Self {
        Self {
            held: HashMap::from([
                (MODULE, Value::Module),
                (SCREEN, Value::Screen),
                (CANVAS, Value::Canvas),
            ]),
            last_number: CANVAS,
            news: Rc::default(),
        }
    }

    pub fn get(&self, number: i64) -> &Value {
        self.held.get(&number).unwrap_or(&Value::None)
    }

    /// Lets go of an object that Python no longer holds.
    pub fn forget(&mut self, number: i64) {
        self.held.remove(&number);
    }

    /// Takes out the calls that Python is to make.
    pub fn take_calls(&self) -> Data {
        Data::Tuple(std::mem::take(&mut self.news.borrow_mut().calls))
    }

    /// Takes out the numbers of the functions that Python can let go of.
    pub fn take_released(&self) -> Vec<Data> {
        std::mem::take(&mut self.news.borrow_mut().released)
    }

    /// The value that Python's data stands for.
    pub fn value_of(&self, data: Data) -> Value {
        match data {
            Data::None => Value::None,
            Data::Truth(truth) => Value::Truth(truth),
            Data::Whole(number) => Value::Whole(number),
            Data::Real(number) => Value::Real(number),
            Data::Text(text) => text.into(),
            Data::Tuple(items) => Value::tuple(items.into_iter().map(|item| self.value_of(item))),
            Data::List(parts) => match &parts[..] {
                [Data::Text(kind), Data::Whole(number)] if kind == "function" => {
                    self.function(*number)
                }
                [_, Data::Whole(number)] => self.get(*number).clone(),
                [_, Data::Text(description)] => Value::Other(description.as_str().into()),
                _ => Value::None,
            },
        }
    }

    /// The data that stands for a value. A turtle or a shape is given a new number.
    pub fn data_of(&mut self, value: &Value) -> Data {
        match value {
            Value::None => Data::None,
            Value::Truth(truth) => Data::Truth(*truth),
            Value::Whole(number) => Data::Whole(*number),
            Value::Real(number) => Data::Real(*number),
            Value::Text(text) => Data::text(&**text),
            Value::Tuple(items) => {
                Data::Tuple(items.iter().map(|item| self.data_of(item)).collect())
            }
            Value::Point(at) => Data::List(vec![Data::Real(at.x), Data::Real(at.y)]),
            Value::Stamp(stamp) => Data::Whole(u64::from(*stamp) as i64),
            object => {
                self.last_number += 1;
                self.held.insert(self.last_number, object.clone());
                Data::Whole(self.last_number)
            }
        }
    }

    fn function(&self, number: i64) -> Value {
        let news = Rc::clone(&self.news);
        let function = Function { number, news };
        Value::Function(Rc::new(move |arguments| function.call(arguments)))
    }
}
