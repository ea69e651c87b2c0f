//! Invite links.

use ttt_online::{Invite, InviteError};

fn invite() -> Invite {
    Invite(std::array::from_fn(|index| (index * 8) as u8))
}

#[test]
fn an_invite_reads_back_and_survives_chat_apps() {
    let fragment = invite().fragment();
    let mangled = format!("{}).", fragment.to_uppercase().replace('=', "%3D%20"));
    for text in [&fragment, &mangled] {
        assert_eq!(Invite::read(text), Some(Ok(invite())));
    }
    assert_eq!(Invite::read("#review=3,3"), None);
}

#[test]
fn every_cut_and_every_wrong_digit_is_damage() {
    let fragment = invite().fragment();
    for at in "#join=1-".len()..fragment.len() {
        assert_eq!(
            Invite::read(&fragment[..at]),
            Some(Err(InviteError::Damaged))
        );
        for digit in "0123456789abcdefé".chars() {
            let text = format!("{}{digit}{}", &fragment[..at], &fragment[at + 1..]);
            if text != fragment {
                assert_eq!(
                    Invite::read(&text),
                    Some(Err(InviteError::Damaged)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_newer_protocol_is_told_from_damage() {
    assert_eq!(
        Invite::read("#join=2-anything"),
        Some(Err(InviteError::Newer))
    );
}

#[test]
fn whatever_follows_an_invite_is_ignored() {
    for tail in [
        "?utm_source=chat",
        "&fbclid=x",
        " come play",
        "%20dead%20beef",
        "。",
    ] {
        let text = invite().fragment() + tail;
        assert_eq!(Invite::read(&text), Some(Ok(invite())), "{tail}");
        assert!(!Invite::is_cut_short(&text));
    }
}

#[test]
fn every_cut_is_known_to_be_one() {
    let fragment = invite().fragment();
    for length in "#j".len()..fragment.len() {
        assert!(Invite::is_cut_short(&fragment[..length]), "{length}");
    }
    for other in ["", "#", "#top", "#join=1-xyz", "#join=2-a", &fragment] {
        assert!(!Invite::is_cut_short(other), "{other}");
    }
}
