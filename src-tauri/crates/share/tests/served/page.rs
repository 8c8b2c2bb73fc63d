use std::io::Read;

use throughline_share::limits;

use crate::table::Table;

/// The files that a page or a style sheet names, such as `./assets/index.js`.
fn named(text: &str) -> Vec<String> {
    let addresses = text
        .split(['"', '(', ')'])
        .filter(|part| part.starts_with("./"));
    addresses
        .map(|address| format!("assets/{}", address.rsplit('/').next().unwrap()))
        .collect()
}

#[test]
fn the_first_load_is_under_150_kb() {
    let table = Table::new();
    let mut files = named(&table.get("ada", "").text());
    for sheet in files.clone().iter().filter(|file| file.ends_with(".css")) {
        files.extend(named(&table.get("ada", sheet).text()));
    }
    assert!(
        [".js", ".css", ".woff2"]
            .iter()
            .all(|kind| files.iter().any(|file| file.ends_with(kind))),
        "{files:?}"
    );
    let link = table.link("ada").path;
    let sizes = files.iter().map(String::as_str).chain([""]).map(|file| {
        let reply = table.send(
            "GET",
            &format!("{link}{file}"),
            "Accept-Encoding: gzip\r\n",
            "",
        );
        assert_eq!(reply.status, 200, "{file}");
        reply.bytes().len()
    });
    let total: usize = sizes.sum();
    println!("The first load is {total} bytes.");
    assert!(total < 150_000);
}

#[test]
fn every_answer_carries_the_policy_and_no_referrer() {
    let table = Table::new();
    for reply in [
        table.get("ada", ""),
        table.get("ada", "events"),
        table.get("ada", "journal.md"),
        table.send("GET", "", "", ""),
    ] {
        for header in [
            "content-security-policy: default-src 'none';",
            "referrer-policy: no-referrer",
            "cache-control: no-",
        ] {
            assert!(reply.head.contains(header), "{}", reply.head);
        }
        assert!(!reply.head.contains("unsafe"));
    }
}

#[test]
fn only_the_players_bundle_is_served_and_only_on_a_link() {
    let table = Table::new();
    let script = |page: assets::File| {
        named(str::from_utf8(&page.bytes).unwrap())
            .into_iter()
            .find(|it| it.ends_with(".js"))
            .unwrap()
    };
    let (monitors, players) = (
        script(assets::monitor("index.html").unwrap()),
        script(assets::players("index.html").unwrap()),
    );
    for path in [
        &monitors,
        "../monitor/index.html",
        "assets/..%2F..%2Fmonitor%2Findex.html",
        "assets/..",
    ] {
        assert_eq!(table.get("ada", path).status, 404, "{path}");
    }
    for path in [
        "",
        "index.html",
        &players,
        &format!("wrong/{players}"),
        "/events",
    ] {
        assert_eq!(table.send("GET", path, "", "").status, 404, "{path}");
    }
}

#[test]
fn a_link_without_its_slash_is_sent_on_by_a_relative_address() {
    let table = Table::new();
    let link = table.link("ada").path;
    let reply = table.send("GET", link.trim_end_matches('/'), "", "");
    assert!(
        reply.head.contains(&format!("location: {link}")),
        "{}",
        reply.head
    );
}

#[test]
fn a_socket_past_the_limit_is_closed_while_open_pages_carry_on() {
    let table = Table::new();
    let mut page = table.watch("ada");
    let _idle: Vec<_> = (1..limits::CONNECTIONS).map(|_| table.connect()).collect();
    let mut extra = table.connect();
    // A server with room would answer this.
    let _ = std::io::Write::write_all(&mut extra, b"GET / HTTP/1.0\r\n\r\n");
    assert_eq!(extra.read(&mut [0]).unwrap_or(0), 0);
    table.tick("gate");
    assert!(page.event().is_some());
}

#[test]
fn search_and_the_book_hold_only_what_the_link_may_see() {
    let table = Table::new();
    for route in ["search?q=sister", "book.html"] {
        let holds = ["ada", "bram", "table"]
            .map(|who| table.get(who, route).text().contains("Find my sister"));
        assert_eq!(holds, [true, false, false], "{route}");
    }
    let [secret, nothing] =
        ["traitor", "nothing"].map(|word| table.get("ada", &format!("search?q={word}")).text());
    assert_eq!(secret, nothing);
    assert!(!table.get("ada", "book.html").text().contains("traitor"));
    assert_eq!(table.get("ada", "search").status, 400);
}
