//! What a review link says beyond its moves: where the sender was looking, and the round that those
//! moves were tried in. A page that knows neither parameter opens the same moves, at their end.

use ttt_rules::Round;

use super::{LinkError, pasted::Pasted, read_review, review_fragment};
use crate::Review;

const STEP: &str = "at=";
const PLAYED: &str = "played=";

/// The fragment, `#` included, that opens a review just as it stands.
pub fn viewpoint_fragment(review: &Review) -> String {
    let mut fragment = review_fragment(review.line());
    if review.step() < review.line().moves().len() {
        fragment += &format!("&{STEP}{}", review.step());
    }
    if review.is_variation() {
        fragment += &format!(
            "&{PLAYED}{}:{}",
            review.played().moves().len(),
            review.played().notation()
        );
    }
    fragment
}

/// The review in a fragment, or `None` if it is not a review link. A parameter that can't be read
/// is passed over, since the moves open without it.
pub fn read_viewpoint(fragment: &str) -> Option<Result<Review, LinkError>> {
    let parameters = Pasted::read(fragment).parameters;
    let value = |name| parameters.iter().find_map(|text| text.strip_prefix(name));
    Some(read_review(fragment)?.map(|line| {
        let mut review = Review::of(&line);
        if let Some(played) = value(PLAYED).and_then(|text| read_played(text, &line)) {
            review.set_played(played);
        }
        if let Some((step, _)) = value(STEP).and_then(leading_number) {
            review.go_to(step);
        }
        review
    }))
}

/// The count says where the moves end and a message begins, and whether any are missing.
fn read_played(text: &str, line: &Round) -> Option<Round> {
    let (count, rest) = leading_number(text)?;
    let length = count.checked_mul("a1,".len())?.saturating_sub(1);
    let moves = rest.trim_start_matches(':').get(..length)?;
    Round::replay(line.shape(), line.starter(), moves).ok()
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text.strip_suffix(rest)?.parse().ok()?, rest))
}
