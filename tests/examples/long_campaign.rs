//! `long_campaign DATA COMMANDS` makes a campaign with 200 open objectives, which the app then opens on launch.

use campaign::Shelf;

fn main() {
    let [data, commands] = [1, 2].map(|n| {
        std::env::args()
            .nth(n)
            .expect("usage: long_campaign DATA COMMANDS")
    });
    let shelf = Shelf::new(data);
    let id = throughline_tests::long_campaign(
        &shelf,
        &format!("{commands} commands"),
        commands.parse().unwrap(),
        200,
    );
    shelf.remember(Some(id)).unwrap();
}
