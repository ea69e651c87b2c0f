//! Stepping through a round, and the links that share one.

use proptest::{prelude::*, test_runner::RngSeed};
use ttt_game::{Review, link};
use ttt_rules::{Round, Seat, Shape};

fn round(starter: Seat, moves: &str) -> Round {
    Round::replay(Shape::CLASSIC, starter, moves).expect("legal round")
}

#[test]
fn a_variation_branches_off_and_finds_its_way_back() {
    let played = round(Seat::One, "b2,b1,a1,c3");
    let mut review = Review::of(&played);
    review.go_to(1);
    review.try_move("b2".parse().unwrap());
    review.try_move("b1".parse().unwrap());
    assert_eq!((review.step(), review.line()), (2, &played));

    review.try_move("c1".parse().unwrap());
    review.go_to(99);
    assert!(review.is_variation());
    assert_eq!(review.shown().notation(), "b2,b1,c1");

    review.leave_variation();
    assert_eq!((review.step(), review.line()), (2, &played));
}

#[test]
fn a_link_reads_back() {
    for (shared, fragment) in [
        (round(Seat::One, "b2,b1"), "#review=3,3,b2,b1"),
        (round(Seat::One, ""), "#review=3,3"),
        (round(Seat::Two, "b2"), "#review=3,3,b2&starter=two"),
    ] {
        assert_eq!(link::review_fragment(&shared), fragment);
        assert_eq!(link::read_review(fragment), Some(Ok(shared)));
    }
}

#[test]
fn a_link_survives_chat_apps() {
    for fragment in [
        "#REVIEW=3,3,B2,B1",
        "#review%3D3%2C3%2cb2%252Cb1",
        "#review=3,%203, b2,+b1%20",
        "#review=3,3,%C2%A0b2,%E2%80%8Bb1",
        "#review=3,3,b2,b1).",
        "#review=3,3,b2,b1,",
        "#review=3,3,b2,b1%E2%80%9D!",
        "#review=3,3,b2,b1?utm_source=chat",
        "#review=3,3,b2,b1&fbclid=x&s=09",
        "#review=3,3,b2,b1%20come%20play",
        "#review=3,3,b2,b1, come play at 5?",
        "#review=3,3,b2,b1. I think c3 wins",
        "#review=3,3,b2,b1 давай",
        "#review=3,3,b2,b%0A1",
        &format!("#review=3,3,b2,b1?q={}", "x".repeat(5000)),
    ] {
        let expected = round(Seat::One, "b2,b1");
        assert_eq!(
            link::read_review(fragment),
            Some(Ok(expected)),
            "{fragment}"
        );
    }
}

#[test]
fn the_starter_is_found_among_other_parameters() {
    for ending in [
        "&starter=two?utm=x",
        "?utm=x&starter=two",
        "&starter=two come play",
    ] {
        let read = link::read_review(&format!("#review=3,3,b2{ending}"));
        assert_eq!(read, Some(Ok(round(Seat::Two, "b2"))), "{ending}");
    }
}

#[test]
fn a_cut_gives_an_earlier_position_or_says_that_it_is_one() {
    let whole = "#review=3,3,b2,b1&starter=two";
    for length in 2..whole.len() {
        let cut = &whole[..length];
        let opens = matches!(link::read_review(cut), Some(Ok(_)));
        assert_ne!(opens, link::is_cut_short(cut), "{cut}");
        assert!(!opens || length <= "#review=3,3,b2,b1&".len(), "{cut}");
    }
    for other in [whole, "#review=9,3", "#review=3,3,b2,b2", "#top", "#", ""] {
        assert!(!link::is_cut_short(other), "{other}");
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    let cause = |text: &str| link::read_review(text).unwrap().unwrap_err().to_string();
    assert!(cause("#review=").contains("board size"));
    assert!(cause("#review=259,3").contains("board size"));
    assert!(cause("#review=3").contains("line length"));
    assert!(cause("#review=3,4").contains("line length"));
    assert!(cause("#review=3,3,b2,b2").contains("move 2 is on a square that is already taken"));
    assert!(cause("#review=3,3,%ff%2,a1").contains("move 1 is not a square"));
    assert!(cause("#review=3,3,b2 b1").contains("move 1 is not a square"));
    assert!(cause(&format!("#review=3,3{}", ",a1".repeat(1_000_000))).contains("too long"));
    assert_eq!(link::read_review("#top"), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_review_link_is_a_round_or_an_error(body in "(3,3,)?([a-d][0-4],|[%25,é +]|\\PC){0,12}") {
        if let Ok(round) = link::read_review(&format!("#review={body}")).unwrap() {
            prop_assert_eq!(link::read_review(&link::review_fragment(&round)), Some(Ok(round)));
        }
    }
}

fn trying(played: &str, step: usize, tried: &str) -> Review {
    let mut review =
        Review::of(&Round::replay(Shape::CLASSIC, Seat::Two, played).expect("a legal line"));
    review.go_to(step);
    for square in tried.split_terminator(',') {
        review.try_move(square.parse().expect("a legal line"));
    }
    review
}

#[test]
fn a_link_holds_the_whole_round_the_step_and_any_tried_moves() {
    let round = "c1,b3,a1,c2,b1";
    for (review, tail) in [
        (trying(round, 5, ""), "c1,b3,a1,c2,b1&starter=two"),
        (trying(round, 2, ""), "c1,b3,a1,c2,b1&starter=two&at=2"),
        (trying(round, 0, ""), "c1,b3,a1,c2,b1&starter=two&at=0"),
        (
            trying(round, 1, "b2"),
            "c1,b2&starter=two&played=5:c1,b3,a1,c2,b1",
        ),
        (trying("", 0, "b2"), "b2&starter=two&played=0:"),
    ] {
        let fragment = link::viewpoint_fragment(&review);
        assert_eq!(fragment, format!("#review=3,3,{tail}"));
        assert_eq!(
            link::read_review(&fragment),
            Some(Ok(review.line().clone()))
        );
        for message in ["", ".", " come see", "&fbclid=x"] {
            let pasted = fragment.to_uppercase() + message;
            assert_eq!(
                link::read_viewpoint(&pasted),
                Some(Ok(review.clone())),
                "{pasted}"
            );
        }
    }
}

#[test]
fn a_viewpoint_that_makes_no_sense_leaves_the_moves() {
    for tail in [
        "at=",
        "at=x",
        "at=9",
        "at=99999999999999999999",
        "played=3:a1",
        "played=2:a1,a1",
    ] {
        let review = link::read_viewpoint(&format!("#review=3,3,b2&starter=two&{tail}"));
        assert_eq!(review, Some(Ok(trying("b2", 1, ""))), "{tail}");
    }
}
