//! What holds for any seed, any inputs and any rules.

use crate::common::*;
use crate::{shared::events::HIT, shooter2d::Shooter2d, shooter3d::Shooter3d};
use glam::Vec2;
use proptest::prelude::*;

/// Each rule is left alone, at either end of its range, or anywhere between.
fn any_rules(kind: Kind) -> impl Strategy<Value = Rules> {
    let fraction =
        prop_oneof![4 => Just(None), 1 => Just(Some(0.0)), 1 => Just(Some(1.0)), 1 => (0.0..1.0).prop_map(Some)];
    prop::collection::vec(fraction, rules(kind, "").of(kind.name).count()).prop_map(move |fractions| {
        let (usual, mut rules) = (rules(kind, ""), rules(kind, ""));
        for (rule, fraction) in usual.of(kind.name).zip(fractions) {
            let max = if matches!(rule.name, "enemies" | "missiles") { 100.0 } else { rule.max };
            let value = fraction.map_or(rule.value, |fraction: f64| (rule.min + (max - rule.min) * fraction).min(max));
            let value = if rule.kind == Type::Number { value } else { value.round() };
            rules.set(&rule.key(), &Rule { value, ..rule.clone() }.text()).unwrap();
        }
        rules
    })
}

/// A number that is NaN fails each of these comparisons too.
fn check(kind: Kind, state: &State) {
    if kind == TWO_D {
        let game: &Shooter2d = state.as_game();
        let inside = |at: Vec2, size: Vec2| at.cmpge(size / 2.0).all() && at.cmple(FIELD - size / 2.0 + 0.001).all();
        assert_eq!(
            (game.missiles.len(), game.saucers.len()),
            (game.rules.missiles as usize, game.rules.enemies as usize)
        );
        assert!(inside(game.turret.position(), game.rules.turret_size()));
        assert!(game.missiles.iter().flatten().all(|missile| inside(missile.body.position(), Vec2::ZERO)));
        assert!(
            game.saucers
                .iter()
                .all(|it| inside(it.body.position(), game.rules.saucer_size()) && it.velocity.is_finite())
        );
    } else {
        let game: &Shooter3d = state.as_game();
        let (rules, ship) = (&game.rules, &game.ship);
        assert!(game.missiles.len() == rules.missiles as usize && game.saucers.len() <= rules.enemies as usize);
        assert!((ship.position - game.centre).abs().cmple(glam::Vec3::splat(rules.corridor_units + 0.01)).all());
        assert!(ship.position.y >= game.ground_under(ship.position) && ship.distance.is_finite());
        assert!(game.heading().abs().cmple(Vec2::splat(rules.cone_rad)).all() && ship.angles.roll.abs() <= 1.5);
        assert!(game.missiles.iter().flatten().all(|missile| missile.position.is_finite() && missile.range_left > 0.0));
        for saucer in &game.saucers {
            assert!(
                saucer.position.x.abs() <= rules.spawn_spread_units + 0.01 && saucer.position.z <= 531.0,
                "{saucer:?}"
            );
            assert!(saucer.position.y > game.ground_under(saucer.position));
        }
        assert!(game.sight(ship).direction.is_finite());
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn pools_hold_nothing_leaves_its_field_and_the_score_is_the_hits(
        (kind, rules) in any_kind().prop_flat_map(|kind| (Just(kind), any_rules(kind))),
        seed: u32,
        inputs in any_inputs(),
        by_the_bot in prop::bool::weighted(0.2),
    ) {
        let (mut game, mut hits) = (State::new(&Start { kind, seed: u64::from(seed).into(), rules, map: hills() }), 0);
        for input in inputs {
            check(kind, &game);
            prop_assert!(game.game.steering().unwrap().towards(Vec2::ONE).is_finite());
            if !game.game.over() {
                game.step(if by_the_bot { game.game.bot() } else { input });
                hits += game.events.iter().filter(|event| *event.kind == HIT).count();
            }
            prop_assert_eq!(game.game.score() as usize, hits);
        }
    }
}

#[test]
fn a_chance_comes_as_often_as_it_says_and_at_0_uses_no_random_number() {
    use ufo_arcade::prelude::chance;
    let mut rng = start(TWO_D, 1, "").rng();
    assert!(!chance(&mut rng, 0.0) && rng == start(TWO_D, 1, "").rng());
    for share in [0.01, 0.25, 1.0] {
        assert_near((0..10_000).filter(|_| chance(&mut rng, share)).count() as f64 / 1e4, share.into(), 0.01);
    }
}
