/// Puts serde's names for number types into words that a Monitor knows.
pub fn in_plain_words(message: &str) -> String {
    [
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number from -128 to 127"),
        ("expected u16", "expected a whole number from 0 to 65,535"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected i32", "expected a whole number"),
    ]
    .iter()
    .fold(message.to_owned(), |message, (name, words)| {
        message.replace(name, words)
    })
}
