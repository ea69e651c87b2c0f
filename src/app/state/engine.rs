//! The client of the engine's worker.
//!
//! Answers are filed under their requests, and readers look up only what they need now. A late
//! answer is therefore harmless: nobody looks it up.

use leptos::prelude::*;
use ttt_engine::protocol::{Answer, READY, Request};

use super::{GameState, Trouble};
use crate::worker::{PATIENCE, Worker};

/// More than a review of the longest round needs.
const ANSWERS_KEPT: usize = 100;

#[derive(Default)]
pub(super) struct Engine {
    phase: Phase,
    worker: Option<Worker>,
    watchdog: Option<TimeoutHandle>,
    answers: Vec<(Request, Answer)>,
}

#[derive(Default, PartialEq)]
enum Phase {
    #[default]
    Off,
    Loading,
    Idle,
    Busy(Request),
    Failed,
}

impl GameState {
    /// Starts the worker afresh after a failure, as soon as anything needs it.
    pub fn retry_engine(self) {
        if self.engine.read_untracked().phase == Phase::Failed {
            self.dismiss(&Trouble::Engine);
            self.engine.write().phase = Phase::Off;
        }
    }

    pub(super) fn engine_has_failed(self) -> bool {
        self.engine.read().phase == Phase::Failed
    }

    pub(super) fn answer(self, request: &Request) -> Option<Answer> {
        let engine = self.engine.read();
        let (_, answer) = engine.answers.iter().find(|(asked, _)| asked == request)?;
        Some(answer.clone())
    }

    /// Sends the most urgent unanswered request if the worker is free. Runs in an effect.
    pub(super) fn drive_engine(self) {
        let mut wanted = self.review_requests();
        wanted.extend(self.computer_request.get());
        wanted.extend(self.hint_request());
        let next = wanted.into_iter().find(|r| self.answer(r).is_none());

        // Loading ahead of the computer's first turn keeps its pause steady.
        let is_needed = next.is_some() || self.plays_computer();
        if self.engine.read().phase == Phase::Off && is_needed {
            self.start_worker();
        } else if self.engine.read().phase == Phase::Idle
            && let Some(request) = next
        {
            if let Some(worker) = &self.engine.read().worker {
                worker.post(&request.encode());
            }
            self.enter(Phase::Busy(request));
        }
    }

    fn start_worker(self) {
        let worker = Worker::spawn("engine", move |message| self.hear(message.as_deref()));
        let phase = worker.as_ref().map_or(Phase::Failed, |_| Phase::Loading);
        self.engine.write().worker = worker;
        self.enter(phase);
    }

    fn hear(self, message: Option<&str>) {
        let Some(mut engine) = self.engine.try_write() else {
            return;
        };
        let phase = match (&engine.phase, message.and_then(Answer::decode)) {
            (Phase::Loading, _) if message == Some(READY) => Phase::Idle,
            (Phase::Busy(request), Some(answer)) => {
                let filed = (request.clone(), answer);
                engine.answers.insert(0, filed);
                engine.answers.truncate(ANSWERS_KEPT);
                Phase::Idle
            }
            _ => Phase::Failed,
        };
        drop(engine);
        self.enter(phase);
    }

    fn enter(self, phase: Phase) {
        let mut engine = self.engine.write();
        if let Some(watchdog) = engine.watchdog.take() {
            watchdog.clear();
        }
        match phase {
            Phase::Loading | Phase::Busy(_) => {
                engine.watchdog = set_timeout_with_handle(move || self.hear(None), PATIENCE).ok();
            }
            Phase::Failed => {
                engine.worker = None;
                self.raise(Trouble::Engine);
            }
            Phase::Off | Phase::Idle => {}
        }
        engine.phase = phase;
    }
}
