use throughline_battles::{Pack, built_in};

const BUILT_IN: [&str; 3] = [
    include_str!("../../../../campaigns/missions/legions-imperialis.toml"),
    include_str!("../../../../campaigns/missions/galactica.toml"),
    include_str!("../../../../campaigns/missions/shadow-war.toml"),
];

#[test]
fn the_built_in_packs_pass_the_checks_that_a_monitors_pack_must() {
    for (text, pack) in BUILT_IN.iter().zip(built_in()) {
        assert_eq!(Pack::parse("pack.toml", text).as_ref(), Ok(pack));
    }
}
