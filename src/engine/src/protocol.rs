//! What the page and the worker say to each other, as short texts.
//!
//! The worker posts [`READY`] once, and then one [`Answer`] for each [`Request`], in order.

use ttt_game::{Choice, Level};
use ttt_rules::{Round, Seat, Shape, Square};

use crate::{Analysis, Value};

/// The worker's first message.
pub const READY: &str = "ready";

/// A question about a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// What is asked.
    pub question: Question,
    /// The round so far.
    pub round: Round,
}

/// What the page can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The computer's move at this level. The seed decides among equals.
    Move(Level, u32),
    /// A best square for the side to move, and why.
    Hint,
    /// The value of every empty square, and whether the last move threw anything away.
    Review,
    /// The value of every empty square, and nothing else. The benchmark times this.
    Analyse,
}

/// The worker's reply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The move, the hinted square, or in review the better square if the last move was a mistake.
    pub square: Option<Square>,
    /// Why, in one line of plain words. In review it follows the name of whoever moved.
    pub reason: String,
    /// Filled for [`Question::Review`] and [`Question::Analyse`] only.
    pub analysis: Analysis,
}

impl Request {
    /// For example `hard:7 3 3 one b2,a1`, `hint 6 4 two ` or `review 3 3 one b2`.
    pub fn encode(&self) -> String {
        let question = match self.question {
            Question::Move(level, seed) => format!("{}:{seed}", level.key()),
            Question::Hint => "hint".to_owned(),
            Question::Review => "review".to_owned(),
            Question::Analyse => "analyse".to_owned(),
        };
        let (round, shape) = (&self.round, self.round.shape());
        format!(
            "{question} {} {} {} {}",
            shape.size(),
            shape.line_length(),
            round.starter().key(),
            round.notation()
        )
    }

    /// Reads what [`Request::encode`] wrote.
    pub fn decode(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let question = match words.next()? {
            "hint" => Question::Hint,
            "review" => Question::Review,
            "analyse" => Question::Analyse,
            other => {
                let (level, seed) = other.split_once(':')?;
                Question::Move(Level::from_key(level)?, seed.parse().ok()?)
            }
        };
        let shape = Shape::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?).ok()?;
        let round = Round::replay(shape, Seat::from_key(words.next()?)?, words.next()?).ok()?;
        Some(Self { question, round })
    }
}

impl Answer {
    /// Five fields split by `|`: the square, the losing, drawing and winning squares, the reason.
    pub fn encode(&self) -> String {
        let square = self.square.map(|square| square.to_string());
        let [losses, draws, wins] = Value::ALL.map(|value| {
            let squares = self.analysis.squares(value).iter();
            Vec::from_iter(squares.map(|square| square.to_string())).join(",")
        });
        let (square, reason) = (square.unwrap_or_default(), &self.reason);
        format!("{square}|{losses}|{draws}|{wins}|{reason}")
    }

    /// Reads what [`Answer::encode`] wrote.
    pub fn decode(text: &str) -> Option<Self> {
        let mut fields = text.split('|');
        let square = fields.next()?.parse().ok();
        let mut analysis = Analysis::default();
        for value in Value::ALL {
            for square in fields.next()?.split_terminator(',') {
                analysis.insert(square.parse().ok()?, value);
            }
        }
        Some(Self {
            square,
            reason: fields.next()?.to_owned(),
            analysis,
        })
    }
}
