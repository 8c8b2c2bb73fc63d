//! A picture is served only to a link that sees something that uses it.

use serde_json::json;

use crate::table::Table;

const GIF: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[test]
fn a_hidden_picture_is_answered_as_a_missing_one() {
    let table = Table::new();
    let answer = |who: &str, id: &str| {
        let reply = table.get(who, &format!("pictures/{id}?size=small"));
        (reply.status, reply.bytes())
    };
    let id = campaign::picture_id(GIF);
    let missing = answer("ada", &id);
    assert_eq!(missing.0, 404);
    table.live.pictures().add("seal.gif", GIF).unwrap();
    table.play(json!({"do": "add_page", "id": "seal", "name": "Seal", "picture": id}));
    for odd in [&id, "..%2Fcampaign.json", "%FF"] {
        assert_eq!(answer("ada", odd), missing);
    }

    table.play(
        json!({"do": "edit_page", "page": "seal", "visibility": "personal", "legends": ["ada"]}),
    );
    let (status, copy) = answer("ada", &id);
    assert_eq!((status, &copy[..2]), (200, &b"\xff\xd8"[..]));
    assert_eq!(answer("table", &id), missing);
    assert!(
        table
            .get("ada", "book.html")
            .text()
            .contains("src=\"data:image/jpeg")
    );
    assert!(!table.get("table", "book.html").text().contains("<img"));

    table.play(json!({"do": "edit_page", "page": "seal", "visibility": "secret"}));
    assert_eq!(answer("ada", &id), missing);
}
