use serde::{Deserialize, Serialize};

/// Each relay costs a socket, and every move is sent to all of them.
const MAX_RELAYS: usize = 8;

/// Why there are no relays to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ListError {
    #[error("relays.json could not be fetched")]
    Offline,
    #[error("relays.json is missing from this site")]
    Missing,
    #[error("relays.json is missing or is not a relay list")]
    Unreadable,
    #[error("relays.json lists no relays")]
    Empty,
}

/// The relay addresses in the text of `relays.json`.
pub fn read_list(text: &str) -> Result<Vec<String>, ListError> {
    #[derive(Deserialize)]
    struct List {
        relays: Vec<String>,
    }

    // Some editors on Windows start a file with a byte order mark.
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Err(ListError::Empty);
    }
    let List { mut relays } = serde_json::from_str(text).map_err(|_| ListError::Unreadable)?;
    relays.retain(|url| url.starts_with("wss://") || url.starts_with("ws://"));
    relays.truncate(MAX_RELAYS);
    if relays.is_empty() {
        return Err(ListError::Empty);
    }
    Ok(relays)
}
