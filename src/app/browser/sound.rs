//! Short cues, synthesised with Web Audio.

use std::cell::LazyCell;

use ttt_rules::Seat;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move(Seat),
    Win,
    MatchWin,
    Draw,
    YourTurn,
}

const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const G4: f32 = 392.0;

const SECONDS_BETWEEN_NOTES: f64 = 0.11;
const ATTACK_SECONDS: f64 = 0.008;
const NOTE_SECONDS: f64 = 0.3;
const VOLUME: f32 = 0.18;

thread_local! {
    /// Made for the first cue, because browsers allow sound only after a gesture.
    static CONTEXT: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

impl Cue {
    /// Plays the cue. A browser without audio stays silent.
    pub fn play(self) {
        CONTEXT.with(|context| {
            if let Some(context) = &**context {
                let _ = self.schedule(context);
            }
        });
    }

    /// Pitches in hertz.
    const fn notes(self) -> &'static [f32] {
        match self {
            Self::Move(Seat::One) => &[C5],
            Self::Move(Seat::Two) => &[G4],
            Self::Win => &[C5, E5, G5, C6],
            Self::MatchWin => &[C5, E5, G5, C6, G5, C6, C6],
            Self::Draw => &[E5, C5, C5],
            Self::YourTurn => &[G5, C6],
        }
    }

    fn schedule(self, context: &AudioContext) -> Result<(), JsValue> {
        // Phones suspend audio while the page is in the background.
        drop(context.resume()?);
        let mut start = context.current_time();
        for &pitch in self.notes() {
            let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(pitch);
            envelope
                .gain()
                .set_value_at_time(0.0, start)?
                .linear_ramp_to_value_at_time(VOLUME, start + ATTACK_SECONDS)?
                .exponential_ramp_to_value_at_time(0.001, start + NOTE_SECONDS)?;
            tone.connect_with_audio_node(&envelope)?
                .connect_with_audio_node(&context.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(start + NOTE_SECONDS)?;
            start += SECONDS_BETWEEN_NOTES;
        }
        Ok(())
    }
}
