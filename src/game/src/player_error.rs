/// Why a name or token was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum PlayerError {
    #[error("Type a name first.")]
    EmptyName,
    #[error("Use 20 characters or fewer.")]
    LongName,
    #[error("The other player has that name.")]
    NameTaken,
    #[error("The other player has that token.")]
    TokenTaken,
}
