//! Review, which has its own copy of a round and its own entry in the browser's history.

use leptos::prelude::*;
use ttt_engine::protocol::{Answer, Question, Request};
use ttt_game::{Review, link};
use ttt_rules::Round;

use super::GameState;
use crate::address;

impl GameState {
    /// The review that is open, if any.
    pub fn review(self) -> Option<Review> {
        self.review.get()
    }

    /// Whether the board shows a review instead of the live round.
    pub fn is_reviewing(self) -> bool {
        self.review.read().is_some()
    }

    /// Whether analysis is fair now: not during an online round.
    pub fn allows_review(self) -> bool {
        !self.is_online() || self.live_round().outcome().is_some()
    }

    /// Reviews the round on the board, from its last move.
    pub fn open_review(self) {
        let round = self.round.get_untracked();
        address::push(&link::review_fragment(&round));
        self.show_review(Some(&round));
    }

    /// Returns to the live round.
    pub fn close_review(self) {
        address::pop();
        self.show_review(None);
    }

    /// Shows the reviewed round after `step` moves.
    pub fn review_step(self, step: usize) {
        self.change_review(&|review| review.go_to(step));
    }

    /// Returns from tried moves to the ones that were played.
    pub fn leave_variation(self) {
        self.change_review(&Review::leave_variation);
    }

    /// Copies a link to the position on the board.
    pub fn copy_review_link(self) {
        self.copy_link(address::with_fragment(&link::review_fragment(
            &self.round.read_untracked(),
        )));
    }

    /// The engine's view of the reviewed round after `step` moves, once it has arrived.
    pub fn verdict(self, step: usize) -> Option<Answer> {
        self.answer(&request(self.review.read().as_ref()?, step))
    }

    /// The position on the board first, then every move from the last, to flag the mistakes.
    pub(super) fn review_requests(self) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Some(review) = &*self.review.read() {
            requests.push(request(review, review.step()));
            for step in (1..=review.line().moves().len()).rev() {
                requests.push(request(review, step));
            }
        }
        requests
    }

    pub(super) fn change_review(self, command: &dyn Fn(&mut Review)) {
        self.clear_notice();
        if let Some(review) = &mut *self.review.write() {
            command(review);
        }
    }

    pub(super) fn show_review(self, round: Option<&Round>) {
        if round.is_some() {
            self.retry_engine();
        }
        self.clear_notice();
        self.review.set(round.map(Review::of));
    }
}

fn request(review: &Review, step: usize) -> Request {
    Request {
        question: Question::Review,
        round: review.line().truncated(step),
    }
}
