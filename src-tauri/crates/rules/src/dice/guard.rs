//! Lets through only the dice that caith rolls safely, and spells them its way.
//!
//! Unguarded, caith hangs on endless explosions and repeats, panics on long numbers, overflows
//! the stack on deep brackets and wraps large products.

use super::totals::Totals;

const MAX_LENGTH: usize = 100;
const MAX_DICE: i64 = 100;
const MAX_FACES: i64 = 1_000;
const MAX_DEPTH: usize = 8;
const MAX_TOTAL: i64 = 1_000_000_000;
/// For sizing totals only: a longer chain of explosions is rarer than 1 in 10^30.
const EXPLOSIONS: i64 = 100;

type Part = (String, Totals);

pub(super) fn check(typed: &str) -> Result<Part, String> {
    if typed.is_empty() {
        return Err("Type some dice, such as 2d6+3, d% or 4d6kh3.".into());
    }
    if typed.len() > MAX_LENGTH {
        return Err(format!(
            "A dice expression is at most {MAX_LENGTH} characters."
        ));
    }
    let mut reader = Reader {
        typed,
        rest: typed,
        dice: 0,
    };
    let part = reader.sum(0)?;
    if reader.rest.trim().is_empty() {
        Ok(part)
    } else {
        Err(reader.lost())
    }
}

struct Reader<'a> {
    typed: &'a str,
    rest: &'a str,
    dice: i64,
}

impl Reader<'_> {
    fn sum(&mut self, depth: usize) -> Result<Part, String> {
        let (mut text, mut totals) = self.product(depth)?;
        while let Some(sign) = self.symbol(&["+", "-", "−"]) {
            let (next, other) = self.product(depth)?;
            (text, totals) = match sign {
                "+" => (format!("{text}+{next}"), bounded(totals.plus(other))?),
                _ => (format!("{text}-{next}"), bounded(totals.minus(other))?),
            };
        }
        Ok((text, totals))
    }

    fn product(&mut self, depth: usize) -> Result<Part, String> {
        let (mut text, mut totals) = self.term(depth)?;
        while let Some(sign) = self.symbol(&["*", "x", "×", "/"]) {
            let (next, other) = self.term(depth)?;
            (text, totals) = if sign == "/" {
                let divided = totals.divided_by(other);
                let divided =
                    divided.ok_or("Dice can only be divided by a plain number over 0.")?;
                (format!("{text}/{next}"), divided)
            } else {
                (format!("{text}*{next}"), bounded(totals.times(other))?)
            };
        }
        Ok((text, totals))
    }

    fn term(&mut self, depth: usize) -> Result<Part, String> {
        if self.symbol(&["("]).is_some() {
            if depth == MAX_DEPTH {
                return Err(format!("Brackets nest at most {MAX_DEPTH} deep."));
            }
            let (text, totals) = self.sum(depth + 1)?;
            self.symbol(&[")"]).ok_or_else(|| self.lost())?;
            return Ok((format!("({text})"), totals));
        }
        let count = self.number()?;
        if self.symbol(&["d", "D"]).is_some() {
            return self.dice(count.unwrap_or(1));
        }
        let number = count.ok_or_else(|| self.lost())?;
        Ok((number.to_string(), Totals::between(number, number)))
    }

    fn dice(&mut self, count: i64) -> Result<Part, String> {
        let faces = match self.symbol(&["%"]) {
            Some(_) => 100,
            None => self.number()?.ok_or_else(|| self.lost())?,
        };
        self.dice += count;
        if count == 0 || self.dice > MAX_DICE {
            return Err(format!("Roll 1 to {MAX_DICE} dice at a time."));
        }
        if !(1..=MAX_FACES).contains(&faces) {
            return Err(format!("A die has 1 to {MAX_FACES} faces."));
        }
        if self.symbol(&["!"]).is_some() {
            if faces == 1 {
                return Err("A d1 would explode for ever.".into());
            }
            let totals = Totals::between(count, count * faces * EXPLOSIONS);
            // Spelt out, so that a following `+3` cannot be read as part of it.
            return Ok((
                format!("{count}d{faces}ie{faces}"),
                Totals {
                    exact: false,
                    ..totals
                },
            ));
        }
        let (keep, kept) = self.keep(count)?;
        Ok((
            format!("{count}d{faces}{keep}"),
            Totals::between(kept, kept * faces),
        ))
    }

    /// Reads `kh3`, `dl1` and the like as the dice that are kept.
    fn keep(&mut self, count: i64) -> Result<(String, i64), String> {
        let words = ["kh", "KH", "kl", "KL", "dh", "DH", "dl", "DL", "K", "k"];
        let Some(word) = self.symbol(&words) else {
            return Ok((String::new(), count));
        };
        let number = self.number()?.unwrap_or(1);
        // In caith `K` keeps the highest and `k` the lowest.
        let (letter, kept) = match word {
            "kh" | "KH" | "K" => ('K', number),
            "dl" | "DL" => ('K', count - number),
            "dh" | "DH" => ('k', count - number),
            _ => ('k', number),
        };
        if !(1..=count).contains(&kept) {
            return Err(format!("Of {count} dice, 1 to {count} can be kept."));
        }
        Ok((format!("{letter}{kept}"), kept))
    }

    fn symbol(&mut self, symbols: &[&'static str]) -> Option<&'static str> {
        let rest = self.rest.trim_start();
        let symbol = symbols.iter().find(|symbol| rest.starts_with(**symbol))?;
        self.rest = &rest[symbol.len()..];
        Some(symbol)
    }

    fn number(&mut self) -> Result<Option<i64>, String> {
        let rest = self.rest.trim_start();
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() {
            return Ok(None);
        }
        self.rest = after;
        match digits.parse() {
            Ok(number) if number <= MAX_TOTAL => Ok(Some(number)),
            _ => Err(format!("{digits} is too large a number for dice.")),
        }
    }

    fn lost(&self) -> String {
        let cause = match self.rest.trim() {
            "" => "it ends too soon".to_owned(),
            rest => format!("“{rest}” is not understood"),
        };
        format!(
            "“{}” cannot be rolled: {cause}. Try dice such as 2d6+3, d% or 4d6kh3.",
            self.typed
        )
    }
}

fn bounded(totals: Totals) -> Result<Totals, String> {
    if totals.max > MAX_TOTAL || totals.min < -MAX_TOTAL {
        return Err("That total could pass a billion.".into());
    }
    Ok(totals)
}
