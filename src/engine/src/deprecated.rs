//! Released items that have been replaced. Their English is frozen, and the app links none of it.

#![expect(deprecated, reason = "these items refer to each other")]

use ttt_game::{Choice, Level};
use ttt_rules::{Position, Round, Seat, Shape, Square};

use crate::{Analysis, Hint, HintReason, Mistake, MistakeKind, Solver, Value, Verdict, coach};

/// A question about a round.
#[deprecated = "use `protocol::Query`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// What is asked.
    pub question: Question,
    /// The round so far.
    pub round: Round,
}

/// What the page can ask.
#[deprecated = "use `protocol::Topic`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is described by the topic of its name")]
pub enum Question {
    Move(Level, u32),
    Hint,
    Review,
    Analyse,
}

/// A reply in English.
#[deprecated = "use `protocol::Reply`"]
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
    #[deprecated = "use serde"]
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
    #[deprecated = "use serde"]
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

/// A best square and one sentence on why. A finished position has neither.
#[deprecated = "use `coach::suggest`"]
pub fn hint(solver: &mut Solver, position: Position) -> Answer {
    let hint = coach::suggest(solver, position);
    Answer {
        square: hint.as_ref().map(|hint| hint.square),
        reason: hint.map(hint_sentence).unwrap_or_default(),
        analysis: Analysis::default(),
    }
}

/// The value of every empty square and, if the last move was a mistake, a better square and a
/// sentence that follows the name of whoever moved.
#[deprecated = "use `coach::judge`"]
pub fn review(solver: &mut Solver, round: &Round) -> Answer {
    coach::judge(solver, round).into()
}

impl From<Verdict> for Answer {
    fn from(verdict: Verdict) -> Self {
        Self {
            square: verdict.mistake.as_ref().map(|mistake| mistake.better),
            reason: verdict.mistake.map(mistake_sentence).unwrap_or_default(),
            analysis: verdict.values,
        }
    }
}

fn hint_sentence(hint: Hint) -> String {
    let sentence = match hint.reason {
        HintReason::Wins => "Row # wins.",
        HintReason::Forks => "Row # makes two threats at once.",
        HintReason::BlocksAndForks => "Row # blocks a line and makes two threats at once.",
        HintReason::ForcesWin => "Row # forces a win.",
        HintReason::BlocksAndForcesWin => "Row # blocks a line and forces a win.",
        HintReason::Blocks => "Row # blocks a line.",
        HintReason::HoldsDraw => "Row # holds the draw.",
        HintReason::LostButBlocks => "This is lost against best play, but row # blocks a line.",
        HintReason::Lost => "This is lost against best play, but try row #.",
    };
    with_square(sentence, hint.square)
}

fn mistake_sentence(mistake: Mistake) -> String {
    use MistakeKind::*;
    let sentence = match mistake.kind {
        MissedLine => "missed a win: row # makes a line.",
        MissedLineAndLeftOneOpen => "missed a win and left a line open: row # makes a line.",
        MissedLineAndLost => "missed a win and could then lose: row # makes a line.",
        MissedFork => "missed a win: row # makes two threats at once.",
        MissedForkAndLost => "missed a win and could then lose: row # makes two threats at once.",
        LeftLineOpen => "left a line open: row # would have blocked it.",
        AllowedForkFromDraw => "allowed two threats at once: row # would have held the draw.",
        AllowedForkFromWin => "allowed two threats at once: row # would have forced a win.",
        LetWinSlip => "let a sure win slip: row # would have forced a win.",
        LostFromDraw => "gave the other side a sure way to win: row # would have held the draw.",
        LostFromWin => "gave the other side a sure way to win: row # would have forced a win.",
    };
    with_square(sentence, mistake.better)
}

fn with_square(sentence: &str, square: Square) -> String {
    let (row, column) = (square.row() + 1, square.column() + 1);
    sentence.replace('#', &format!("{row}, column {column}"))
}
