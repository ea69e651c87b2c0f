//! Mounts components over a fresh store, and works them as a player would.

use std::any::Any;

use gloo_storage::{LocalStorage, Storage};
use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventInit, HtmlElement, HtmlInputElement, KeyboardEvent, KeyboardEventInit};

pub struct Page {
    root: HtmlElement,
    _mounted: Box<dyn Any>,
}

impl Page {
    pub async fn mount<V: IntoView + 'static>(view: fn() -> V) -> Self {
        LocalStorage::clear();
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let _mounted = Box::new(mount_to(root.clone(), view));
        settle().await;
        Self { root, _mounted }
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        let found = self.root.query_selector(selector).unwrap();
        found.expect(selector).unchecked_into()
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    pub fn label(&self, selector: &str) -> String {
        self.find(selector).get_attribute("aria-label").unwrap()
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).focus().unwrap();
        self.find(selector).click();
        settle().await;
    }

    pub async fn play(&self, moves: &str) {
        for square in moves.split(' ') {
            self.click(&format!("[data-square={square}]")).await;
        }
    }

    pub async fn fill(&self, selector: &str, value: &str) {
        let input: HtmlInputElement = self.find(selector).unchecked_into();
        input.set_value(value);
        let init = EventInit::new();
        init.set_bubbles(true);
        let event = Event::new_with_event_init_dict("input", &init).unwrap();
        input.dispatch_event(&event).unwrap();
        settle().await;
    }

    pub async fn press(&self, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_bubbles(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        let focused = document().active_element().unwrap();
        focused.dispatch_event(&event).unwrap();
        settle().await;
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.root.remove();
    }
}

/// Lets effects run, and then the speech that they put on a timer.
async fn settle() {
    for _ in 0..2 {
        let timer = web_sys::js_sys::Promise::new(&mut |resolve, _| {
            window().set_timeout_with_callback(&resolve).unwrap();
        });
        timer.await.unwrap();
    }
}
