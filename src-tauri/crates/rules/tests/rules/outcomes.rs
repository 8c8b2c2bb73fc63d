use throughline_rules::{Difficulty, Odds, Outcome::*, RuleSet};

#[test]
fn every_face_of_every_die_at_every_progress() {
    let rules = RuleSet::default();
    for (difficulty, size) in Difficulty::ALL.into_iter().zip([2, 4, 6, 8, 10]) {
        let terms = rules.terms(difficulty);
        assert_eq!((terms.segments, terms.die), (size, size));
        for progress in 0..size {
            let successes = vec![Success; progress.saturating_sub(1).into()];
            let crit = vec![Crit; (progress > 0).into()];
            let failures = vec![Failure; (size - progress - 1).into()];
            let expected = [successes, crit, failures, vec![Fumble]].concat();
            assert_eq!(
                terms.strip(progress).collect::<Vec<_>>(),
                expected,
                "{difficulty:?} at {progress}"
            );
        }
    }
}

#[test]
fn a_die_larger_than_its_tracker_fumbles_from_the_size_up() {
    let mut terms = RuleSet::default().difficulty.basic;
    terms.die = 6;
    assert_eq!(
        terms.strip(2).collect::<Vec<_>>(),
        [Success, Crit, Failure, Fumble, Fumble, Fumble]
    );
}

#[test]
fn a_d100_is_read_against_its_target() {
    let tests = RuleSet::default().tests;
    for (roll, target, outcome) in [
        (1, 0, Crit),
        (2, 0, Failure),
        (44, 44, Crit),
        (44, 43, Fumble),
        (45, 45, Success),
        (46, 45, Failure),
        (99, 99, Crit),
        (100, 150, Fumble),
    ] {
        assert_eq!(tests.read(roll, target), outcome, "{roll} against {target}");
    }
    assert_eq!(
        tests.odds(50),
        Odds {
            crit: 5,
            success: 45,
            failure: 44,
            fumble: 6,
            faces: 100
        }
    );
}

#[test]
fn each_switch_of_the_d100_can_be_turned_off() {
    let mut tests = RuleSet::default().tests;
    (
        tests.doubles_count,
        tests.one_always_crits,
        tests.hundred_always_fumbles,
    ) = (false, false, false);
    assert_eq!(
        [1, 22, 77, 100].map(|roll| tests.read(roll, 50)),
        [Success, Success, Failure, Failure]
    );
}

#[test]
fn the_risk_stops_at_the_stability_that_is_left() {
    let rules = RuleSet::default();
    let losses = rules.difficulty.monumental.losses();
    let (sound, frail) = (losses.risk(50, &rules), losses.risk(3, &rules));
    assert_eq!(
        (
            sound.success,
            sound.failure,
            sound.may_shake,
            sound.may_break
        ),
        ((1, 4), (1, 8), true, false)
    );
    assert_eq!(
        (
            frail.success,
            frail.failure,
            frail.may_shake,
            frail.may_break
        ),
        ((1, 3), (1, 3), false, true)
    );
}
