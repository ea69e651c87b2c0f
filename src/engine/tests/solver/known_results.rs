use ttt_engine::{Analysis, Solver, Value};
use ttt_rules::{Position, Round, Seat, Shape};

const SOLVED_POSITIONS: &str = include_str!("../fixtures/solved-positions.txt");

struct Solved {
    line: &'static str,
    position: Position,
    value: Value,
    analysis: Analysis,
}

fn parse_value(letter: &str) -> Option<Value> {
    match letter {
        "W" => Some(Value::Win),
        "D" => Some(Value::Draw),
        "L" => Some(Value::Loss),
        _ => None,
    }
}

fn parse(line: &'static str, starter: Seat) -> Option<Solved> {
    let words = Vec::from_iter(line.split(' '));
    let [size, length, moves, ":", value, squares @ ..] = words.as_slice() else {
        return None;
    };
    let shape = Shape::new(size.parse().ok()?, length.parse().ok()?).ok()?;
    let round = Round::replay(shape, starter, moves.trim_matches('-')).ok()?;
    let mut analysis = Analysis::default();
    for word in squares {
        let (square, value) = word.split_once('=')?;
        analysis.insert(square.parse().ok()?, parse_value(value)?);
    }
    Some(Solved {
        line,
        position: round.position(),
        value: parse_value(value)?,
        analysis,
    })
}

fn solved_positions(starter: Seat) -> Vec<Solved> {
    let lines = SOLVED_POSITIONS
        .lines()
        .filter(|line| !line.starts_with('#'));
    Vec::from_iter(lines.map(|line| parse(line, starter).expect(line)))
}

fn check(solver: &mut Solver, solved: &Solved) {
    assert_eq!(
        solver.value(solved.position),
        solved.value,
        "{}",
        solved.line
    );
    assert_eq!(
        solver.analyse(solved.position),
        solved.analysis,
        "{}",
        solved.line
    );
}

#[test]
fn agrees_with_every_solved_position_from_an_empty_table() {
    let positions = solved_positions(Seat::One);
    assert_eq!(positions.len(), 411);
    for solved in &positions {
        check(&mut Solver::new(), solved);
    }
}

#[test]
fn one_table_serves_every_shape_and_either_starter_in_any_order() {
    let mut positions = Vec::from_iter(Seat::ALL.into_iter().flat_map(solved_positions));
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    let mut solver = Solver::new();
    for solved in &positions {
        check(&mut solver, solved);
    }
}

#[test]
fn the_first_player_wins_four_empty_boards_and_draws_six() {
    let mut solver = Solver::new();
    for shape in Shape::all() {
        let expected = match (shape.size(), shape.line_length()) {
            (4..=6, 3) | (6, 4) => Value::Win,
            _ => Value::Draw,
        };
        let position = Position::new(shape, Seat::One);
        assert_eq!(solver.value(position), expected, "{shape:?}");
        assert_eq!(solver.analyse(position).best(), Some(expected), "{shape:?}");
    }
}

#[test]
fn proofs_are_kept_between_questions() {
    let shape = Shape::new(6, 4).unwrap();
    let position = Round::replay(shape, Seat::One, "d6,f2").unwrap().position();
    let mut solver = Solver::new();
    solver.analyse(position);
    let first_time = solver.nodes();
    solver.analyse(Position::new(Shape::CLASSIC, Seat::One));
    let before = solver.nodes();
    solver.analyse(position);
    assert!((solver.nodes() - before) * 100 < first_time);
}
