use std::fmt::Write;

use ttt_game::link;

const PREFIX: &str = "#join=";
const VERSION: u32 = 1;

/// The secret that is a room. Whoever holds it can read and write there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invite(pub [u8; 32]);

/// Why an invite does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum InviteError {
    #[error("it is damaged or cut short. Ask your friend to send it again")]
    Damaged,
    #[error("it is for a newer version of the game. Reload to update, then open it again")]
    Newer,
}

impl Invite {
    /// The invite in a fragment, or `None` if the fragment is something else.
    pub fn read(fragment: &str) -> Option<Result<Self, InviteError>> {
        let tidied = link::tidy(fragment);
        let body = tidied.strip_prefix(PREFIX.trim_end_matches('='))?;
        let (version, code) = body
            .trim_start_matches('=')
            .split_once('-')
            .unwrap_or_default();
        if version.parse().is_ok_and(|version: u32| version > VERSION) {
            return Some(Err(InviteError::Newer));
        }
        let mut invite = Self([0; 32]);
        for (byte, pair) in invite.0.iter_mut().zip(code.as_bytes().chunks_exact(2)) {
            *byte = link::hex_byte(pair[0], pair[1]).unwrap_or(0);
        }
        // Writing it again checks the version, the digits, the length and the checksum at once.
        let is_whole = invite.fragment() == tidied;
        Some(is_whole.then_some(invite).ok_or(InviteError::Damaged))
    }

    /// The fragment, `#` included. Browsers never send a fragment to a server.
    pub fn fragment(&self) -> String {
        let mut text = format!("{PREFIX}{VERSION}-");
        for byte in self.0.iter().chain(&self.checksum()) {
            let _ = write!(text, "{byte:02x}");
        }
        text
    }

    /// Without it a mistyped invite would open an empty room. A sum, and a sum of sums, catch any
    /// one wrong digit.
    fn checksum(&self) -> [u8; 2] {
        self.0.iter().fold([0, 0], |[sum, sums]: [u8; 2], &byte| {
            let sum = sum.wrapping_add(byte);
            [sum, sums.wrapping_add(sum)]
        })
    }
}
