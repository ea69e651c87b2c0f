use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Random;

/// A signed event, as NIP-01 defines it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pub pubkey: String,
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: String,
}

impl Event {
    pub fn sign(
        key: &SigningKey,
        random: Random,
        created_at: u64,
        kind: u16,
        tags: &[[&str; 2]],
        content: String,
    ) -> Option<Self> {
        let mut event = Self {
            id: String::new(),
            pubkey: hex::encode(key.verifying_key().to_bytes()),
            created_at,
            kind,
            tags: tags
                .iter()
                .map(|tag| tag.map(str::to_owned).into())
                .collect(),
            content,
            sig: String::new(),
        };
        let (digest, mut noise) = (event.digest()?, [0; 32]);
        random(&mut noise);
        event.id = hex::encode(digest);
        // The id is already a hash, so it is signed as it is.
        event.sig = hex::encode(key.sign_raw(&digest, &noise).ok()?.to_bytes());
        Some(event)
    }

    pub fn is_signed_by(&self, key: &VerifyingKey) -> bool {
        let check = || {
            let digest = self
                .digest()
                .filter(|digest| hex::encode(digest) == self.id)?;
            let mut signature = [0; 64];
            hex::decode_to_slice(&self.sig, &mut signature).ok()?;
            key.verify_raw(&digest, &Signature::try_from(&signature[..]).ok()?)
                .ok()
        };
        check().is_some()
    }

    fn digest(&self) -> Option<[u8; 32]> {
        let signed = (
            0,
            &self.pubkey,
            self.created_at,
            self.kind,
            &self.tags,
            &self.content,
        );
        Some(Sha256::digest(serde_json::to_vec(&signed).ok()?).into())
    }
}
