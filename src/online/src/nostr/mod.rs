//! As much of Nostr as a room needs: signed events, and the client side of NIP-01 and NIP-42.

mod event;
mod keys;
mod list;
mod relay;

pub use event::Event;
pub use keys::Keys;
pub use list::{ListError, read_list};
pub use relay::{Heard, MAX_FRAME_BYTES, Relay, SocketCommand, SocketEvent};
