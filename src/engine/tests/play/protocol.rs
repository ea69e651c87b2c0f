use serde::{Serialize, de::DeserializeOwned};
use ttt_engine::{
    Solver, coach,
    protocol::{Query, Reply, Topic},
};
use ttt_game::Level;

use crate::boards::{classic_rounds, larger_rounds};

fn sent<T: Serialize + DeserializeOwned>(message: &T) -> T {
    let text = serde_json::to_string(message).expect("written");
    serde_json::from_str(&text).expect("read")
}

#[test]
fn requests_survive_the_trip() {
    for topic in [Topic::Move(Level::Hard, u32::MAX), Topic::Review] {
        for round in larger_rounds() {
            let request = Query { topic, round };
            assert_eq!(sent(&request), request);
        }
    }
}

#[test]
fn replies_survive_the_trip() {
    let mut solver = Solver::new();
    for round in classic_rounds() {
        let hint = Reply::Hint(coach::suggest(&mut solver, round.position()));
        for reply in [hint, Reply::Review(coach::judge(&mut solver, &round))] {
            assert_eq!(sent(&reply), reply);
        }
    }
}
