//! The SCORM 1.2 run-time API of a school's platform.

use hangman_web_model::Platform;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::window;

/// How many parent windows are searched.
const MOST_PARENTS: usize = 500;

struct Api {
    object: JsValue,
    /// A platform that has started offline is an app, which sends the work later by itself.
    needs_network: bool,
}

/// Finds the API among the parents of this window, or else among those of its opener, and starts a
/// session.
pub fn connect() -> Option<Box<dyn Platform>> {
    let own: JsValue = window().into();
    let opener_of = |window: &JsValue| property(window, "opener");
    let starts =
        [Some(own.clone()), opener_of(&own), property(&own, "top").as_ref().and_then(opener_of)];
    let object = starts.into_iter().flatten().find_map(api_among_parents)?;
    let api = Api { object, needs_network: window().navigator().on_line() };
    (api.call("LMSInitialize", &[""]) == "true").then(|| Box::new(api) as Box<dyn Platform>)
}

fn api_among_parents(start: JsValue) -> Option<JsValue> {
    let parent = |window: &JsValue| property(window, "parent").filter(|parent| parent != window);
    std::iter::successors(Some(start), parent)
        .take(MOST_PARENTS)
        .find_map(|window| property(&window, "API"))
}

/// `None` if it is missing, or belongs to a window of another site.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

impl Api {
    /// The result as text, which is empty if the call fails.
    fn call(&self, method: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().map(|&text| JsValue::from(text)).collect();
        // A function of another window is no instance of this window's `Function`.
        let function = property(&self.object, method).map(JsCast::unchecked_into::<Function>);
        let result = function.and_then(|function| function.apply(&self.object, &arguments).ok());
        // Some platforms answer with a number or a boolean. Joining turns any of them into text.
        result.map(|value| Array::of1(&value).join("").into()).unwrap_or_default()
    }
}

impl Platform for Api {
    fn get(&self, element: &str) -> String {
        self.call("LMSGetValue", &[element])
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.call("LMSSetValue", &[element, value]) == "true"
    }

    fn commit(&self) -> bool {
        self.call("LMSCommit", &[""]) == "true"
    }

    fn is_online(&self) -> bool {
        !self.needs_network || window().navigator().on_line()
    }

    fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }
}
