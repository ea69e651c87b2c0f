use ttt_online::{MAX_FRAME_BYTES, SocketEvent};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket, js_sys::JsString};

/// A WebSocket that closes, and reports nothing more, when dropped.
pub struct Socket {
    handle: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// `None` if the browser refuses the address outright.
    pub fn connect(url: &str, report: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let handle = WebSocket::new(url).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| match &*event.type_() {
            "open" => report(SocketEvent::Opened),
            "close" => report(SocketEvent::Closed),
            _ => {
                // Checked here too, so that a huge frame is never copied into wasm memory.
                if let Some(text) = event
                    .unchecked_ref::<MessageEvent>()
                    .data()
                    .dyn_ref::<JsString>()
                    && text.length() as usize <= MAX_FRAME_BYTES
                {
                    report(SocketEvent::Frame(text.into()));
                }
            }
        });
        listen(&handle, Some(&listener));
        Some(Self {
            handle,
            _listener: listener,
        })
    }

    /// A frame that cannot be sent goes unanswered, which the relay client already handles.
    pub fn send(&self, frame: &str) {
        let _ = self.handle.send_with_str(frame);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.handle, None);
        let _ = self.handle.close();
    }
}

fn listen(socket: &WebSocket, listener: Option<&Closure<dyn Fn(Event)>>) {
    let listener = listener.map(|listener| listener.as_ref().unchecked_ref());
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}
