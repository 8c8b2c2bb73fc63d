use throughline_rules::RuleSet;

fn edited(from: &str, to: &str) -> Result<RuleSet, String> {
    let file = RuleSet::default().to_toml();
    assert!(file.contains(from));
    RuleSet::from_toml(&file.replacen(from, to, 1)).map_err(|error| error.to_string())
}

#[test]
fn an_exported_rule_set_keeps_its_comments_and_reads_back() {
    let mut rules = RuleSet::default();
    rules.difficulty.basic.failure_loss = "2d4+1".parse().unwrap();
    rules.double_down.after_fumble = true;
    rules.steps.failed = -2;
    let file = rules.to_toml();
    assert!(file.contains("segments = 6 # published as 6"));
    assert_eq!(RuleSet::from_toml(&file).unwrap(), rules);
}

#[test]
fn a_file_from_a_windows_editor_reads_the_same() {
    let file = format!(
        "\u{feff}\r\n{}",
        RuleSet::default().to_toml().replace('\n', "\r\n\r\n")
    );
    assert_eq!(RuleSet::from_toml(&file).unwrap(), RuleSet::default());
}

#[test]
fn a_loss_may_be_a_bare_number() {
    assert_eq!(
        edited(r#"failure_loss = "1""#, "failure_loss = 1").unwrap(),
        RuleSet::default()
    );
}

#[test]
fn a_fault_is_named() {
    for (from, to, cause) in [
        (
            "segments = 2",
            "segmnets = 2",
            "Line 14 of the rule set: unknown field `segmnets`",
        ),
        (
            "segments = 2",
            "segments = 0",
            "difficulty.simple.segments is 0, but must be 1 to 40",
        ),
        ("die = 2", "die = 2.5", "expected a whole number"),
        ("die = 2", "die =\u{a0}2", "no-break space"),
        ("die = 2", "die\u{a0}= 2", "no-break space"),
        (
            r#"failure_loss = "1d4""#,
            "failure_loss = “1d4”",
            "typographic quotation mark",
        ),
        (
            "format = 1",
            r#"format = "1""#,
            "write the number 1 without quotation marks",
        ),
        ("die = 2", "", "missing field `die`"),
        (
            r#"failure_loss = "1d4""#,
            r#"failure_loss = "1d4-2""#,
            "1d4-2 cannot be a Stability loss",
        ),
        (
            r#"failure_loss = "1d4""#,
            r#"failure_loss = "1d1!""#,
            "explode for ever",
        ),
        (
            "starting = 50",
            "starting = 100",
            "stability.starting is 100",
        ),
        ("format = 1", "format = 2\nnew_key = 1", "newer Throughline"),
    ] {
        let refusal = edited(from, to).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_bad_cell_is_named_in_words_and_by_its_key() {
    let mut rules = RuleSet::default();
    rules.difficulty.basic.failure_loss = "1d4-2".parse().unwrap();
    let error = rules.check().unwrap_err();
    assert_eq!(error.field.unwrap(), "difficulty.basic.failure_loss");
    assert!(
        error
            .words
            .starts_with("“Basic: Stability lost on a Failure”: 1d4-2 cannot")
    );
}
