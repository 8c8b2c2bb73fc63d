//! Everything that is known about a battle so far, and the running of a pack's expressions against it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rhai::{Dynamic, EvalAltResult, Scope};

use crate::expression::{Compiled, Object, Reference};
use crate::refusal::{Missing, Named};
use crate::{Award, Check, Expression, Line, Mission, PerSide, Refusal, Side, Template};

/// The work that one sheet may take, in rough steps. It leaves room for the longest log of a built-in mission.
const BUDGET: usize = 8_000_000;
pub(crate) const MAX_VP: i64 = 1_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Side(Side),
    Battle,
    Event,
    Row,
}

/// A value, or what is missing for it.
pub(crate) type Held = Result<Dynamic, Arc<Missing>>;

/// A board between entries, apart from its mission.
#[derive(Debug, Clone)]
pub(crate) struct Known {
    names: PerSide<String>,
    vp: PerSide<i64>,
    slots: [Vec<(String, Held)>; 5],
    spent: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Slot<'m> {
    pub value: Held,
    /// The end fact that it comes from.
    pub fact: Option<&'m str>,
}

#[derive(Debug)]
pub(crate) enum Stop {
    Missing(Arc<Missing>),
    Refused(Refusal),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Stop::Refused(refusal)
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Missing(what) => what.refusal(),
            Stop::Refused(refusal) => refusal,
        }
    }
}

/// For rules that simply do not apply while a value is missing.
pub(crate) fn if_known<T>(outcome: Result<T, Stop>) -> Result<Option<T>, Refusal> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Missing(_)) => Ok(None),
        Err(Stop::Refused(refusal)) => Err(refusal),
    }
}

pub(crate) struct Board<'m> {
    pub mission: &'m Mission,
    pub names: PerSide<String>,
    pub vp: PerSide<i64>,
    pub lines: Vec<Line>,
    /// While this is on, an end fact stays hidden until an expression stops for want of it. That is how
    /// `asked` comes to hold just the facts that the result needs.
    pub asking: bool,
    pub asked: BTreeSet<(Owner, &'m str)>,
    slots: [BTreeMap<&'m str, Slot<'m>>; 5],
    scope: Scope<'static>,
    spent: usize,
}

impl Owner {
    pub(crate) fn of(object: Object, own: Side) -> Owner {
        match object {
            Object::Own => Owner::Side(own),
            Object::Enemy => Owner::Side(own.other()),
            Object::A => Owner::Side(Side::A),
            Object::B => Owner::Side(Side::B),
            Object::Battle => Owner::Battle,
            Object::Event => Owner::Event,
            Object::Row => Owner::Row,
        }
    }

    fn index(self) -> usize {
        match self {
            Owner::Side(side) => side as usize,
            Owner::Battle => 2,
            Owner::Event => 3,
            Owner::Row => 4,
        }
    }
}

impl<'m> Board<'m> {
    pub(crate) fn new(mission: &'m Mission, names: PerSide<String>) -> Self {
        let mut scope = Scope::new();
        scope.push("none", ());
        let mut board = Board {
            mission,
            names,
            vp: PerSide::default(),
            lines: Vec::new(),
            asking: false,
            asked: BTreeSet::new(),
            slots: Default::default(),
            scope,
            spent: 0,
        };
        for side in Side::BOTH {
            board.set(Owner::Side(side), "side", Ok(side.key().into()));
            board.set(
                Owner::Side(side),
                "name",
                Ok(board.names[side].as_str().into()),
            );
            board.set(Owner::Side(side), "vp", Ok(Dynamic::ZERO));
        }
        board
    }

    pub(crate) fn resumed(mission: &'m Mission, known: &'m Known) -> Self {
        let slot = |(name, value): &'m (String, Held)| {
            (
                name.as_str(),
                Slot {
                    value: value.clone(),
                    fact: None,
                },
            )
        };
        Board {
            vp: known.vp,
            slots: known
                .slots
                .each_ref()
                .map(|slots| slots.iter().map(slot).collect()),
            spent: known.spent,
            ..Board::new(mission, known.names.clone())
        }
    }

    pub(crate) fn known(&self) -> Known {
        let held = |(name, slot): (&&str, &Slot)| (name.to_string(), slot.value.clone());
        Known {
            names: self.names.clone(),
            vp: self.vp,
            slots: self
                .slots
                .each_ref()
                .map(|slots| slots.iter().map(held).collect()),
            spent: self.spent,
        }
    }

    pub(crate) fn set(&mut self, owner: Owner, name: &'m str, value: Held) {
        self.put(owner, name, Slot { value, fact: None });
    }

    pub(crate) fn put(&mut self, owner: Owner, name: &'m str, slot: Slot<'m>) {
        self.slots[owner.index()].insert(name, slot);
    }

    pub(crate) fn forget(&mut self, owner: Owner, name: &str) {
        self.slots[owner.index()].remove(name);
    }

    pub(crate) fn add(&mut self, line: Line) {
        self.vp[line.side] += line.vp;
        self.set(Owner::Side(line.side), "vp", Ok(self.vp[line.side].into()));
        self.lines.push(line);
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Refusal> {
        self.spent += steps;
        if self.spent > BUDGET {
            Err(self.fault("its rules take too much work for this sheet"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> Refusal {
        let Mission { id, name, .. } = self.mission;
        Refusal {
            words: format!("The mission “{name}” is faulty: {cause}."),
            ..Refusal::new(format!("The mission {id} is faulty: {cause}."))
        }
    }

    pub(crate) fn value(&mut self, expression: &Expression, own: Side) -> Result<Dynamic, Stop> {
        self.run(expression.compiled(), expression, own)
    }

    pub(crate) fn holds(&mut self, condition: &Expression, own: Side) -> Result<bool, Stop> {
        let value = self.value(condition, own)?;
        Ok(value
            .as_bool()
            .map_err(|_| self.fault(format_args!("{condition:?} must give true or false")))?)
    }

    pub(crate) fn whole(&mut self, amount: &Expression, own: Side) -> Result<i64, Stop> {
        if let Some(constant) = amount.constant() {
            self.spend(1)?;
            return Ok(constant);
        }
        let value = self.value(amount, own)?;
        Ok(value
            .as_int()
            .map_err(|_| self.fault(format_args!("{amount:?} must give a whole number")))?)
    }

    pub(crate) fn text(&mut self, template: &Template, own: Side) -> Result<String, Stop> {
        let text = match template.constant() {
            Some(text) => text.to_owned(),
            None => self.run(template.compiled(), template, own)?.to_string(),
        };
        self.spend(10 + text.len() / 4)?;
        Ok(text)
    }

    /// The line that a rule gives to a side, if it fits.
    pub(crate) fn award(&mut self, award: &Award, side: Side) -> Result<Option<Line>, Stop> {
        if award.side.is_some_and(|only| only != side) {
            return Ok(None);
        }
        if let Some(condition) = &award.when
            && !self.holds(condition, side)?
        {
            return Ok(None);
        }
        let vp = self.whole(&award.vp, side)?;
        if !(-MAX_VP..=MAX_VP).contains(&vp) {
            return Err(
                Refusal::new(format!("{vp} VP at once is more than a battle can count.")).into(),
            );
        }
        Ok(Some(Line {
            side,
            vp,
            why: self.text(&award.why, side)?,
        }))
    }

    /// Refuses on the first check that fits. One that reads a missing value passes.
    pub(crate) fn check(&mut self, checks: &[Check], sides: &[Side]) -> Result<(), Refusal> {
        for check in checks {
            for &side in sides {
                if if_known(self.holds(&check.refuse, side))? == Some(true) {
                    let refusal = Refusal::new(self.text(&check.why, side)?);
                    return Err(self.blamed(refusal, &check.refuse, side));
                }
            }
        }
        Ok(())
    }

    /// Puts on a check's refusal the keys that it read, and the first of them as the value at fault.
    fn blamed(&self, refusal: Refusal, check: &Expression, own: Side) -> Refusal {
        let references = check.compiled().map_or(&[][..], |it| &it.references);
        let (mut first, mut keys) = (None, Vec::new());
        for reference in references {
            let Some(key) = self.key_of(reference, own) else {
                continue;
            };
            first.get_or_insert_with(|| key.clone());
            let key = match &reference.compared_with {
                Some(word) if references.len() == 1 => format!("{key}: {word}"),
                _ => key,
            };
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        match first {
            Some(first) => refusal.naming(&keys.join(", ")).at(first),
            None => refusal,
        }
    }

    /// Where on a sheet a value was given. A tally is given nowhere.
    fn key_of(&self, reference: &Reference, own: Side) -> Option<String> {
        let (name, mission) = (&reference.name, self.mission);
        let under = match Owner::of(reference.object, own) {
            Owner::Side(side) => format!("{}.", side.key()),
            Owner::Battle => String::new(),
            Owner::Event | Owner::Row => return Some(name.clone()),
        };
        let added = mission.secondary.iter().flat_map(|it| &it.setup);
        match self.slot(reference, own)?.fact {
            Some(fact) => Some(format!("end.{under}{fact}")),
            None => (mission.setup.iter().chain(added))
                .any(|field| field.name == *name)
                .then(|| format!("setup.{under}{name}")),
        }
    }

    fn run(
        &mut self,
        compiled: Result<&Compiled, String>,
        source: &dyn std::fmt::Debug,
        own: Side,
    ) -> Result<Dynamic, Stop> {
        let compiled = compiled.map_err(|cause| self.fault(cause))?;
        loop {
            let bulk = self.fill_scope(&compiled.references, own);
            self.spend(4 + compiled.nodes * (1 + bulk / 8))?;
            let error = match compiled.run(&mut self.scope) {
                Ok(value) => return Ok(value),
                Err(error) => error,
            };
            let wanted = match error.unwrap_inner() {
                EvalAltResult::ErrorPropertyNotFound(_, at) => {
                    compiled.references.iter().find(|r| r.position == *at)
                }
                _ => None,
            };
            let Some(wanted) = wanted else {
                return Err(self.fault(format_args!("{error} in {source:?}")).into());
            };
            let newly_asked = self.ask(wanted, own);
            if !compiled.branches {
                for reference in &compiled.references {
                    self.ask(reference, own);
                }
            }
            if !newly_asked {
                let what = self
                    .slot(wanted, own)
                    .and_then(|slot| slot.value.clone().err());
                return Err(Stop::Missing(
                    what.unwrap_or_else(|| unheard_of(&wanted.name)),
                ));
            }
        }
    }

    fn slot(&self, reference: &Reference, own: Side) -> Option<&Slot<'m>> {
        self.slots[Owner::of(reference.object, own).index()].get(reference.name.as_str())
    }

    fn ask(&mut self, reference: &Reference, own: Side) -> bool {
        let fact = self
            .slot(reference, own)
            .and_then(|slot| slot.fact)
            .filter(|_| self.asking);
        fact.is_some_and(|fact| self.asked.insert((Owner::of(reference.object, own), fact)))
    }

    /// Hands an expression just the values that it names, and returns the size of the largest.
    fn fill_scope(&mut self, references: &[Reference], own: Side) -> usize {
        self.scope.rewind(1);
        let mut bulk = 0;
        for group in references.chunk_by(|one, next| one.object == next.object) {
            let owner = Owner::of(group[0].object, own);
            let mut object = rhai::Map::new();
            for reference in group {
                if let Some(Slot {
                    value: Ok(value),
                    fact,
                }) = self.slot(reference, own)
                    && !(self.asking
                        && fact.is_some_and(|fact| !self.asked.contains(&(owner, fact))))
                {
                    bulk = bulk.max(size(value));
                    object.insert(reference.name.as_str().into(), value.clone());
                }
            }
            self.scope
                .push_dynamic(group[0].object.name(), object.into());
        }
        bulk
    }
}

fn size(value: &Dynamic) -> usize {
    match value.as_array_ref() {
        Ok(list) => list.iter().map(|item| 1 + size(item)).sum(),
        Err(_) => value
            .as_immutable_string_ref()
            .map_or(0, |text| text.len() / 32),
    }
}

/// A name that nothing in this battle gives, such as a fact of a secondary that the side has not taken.
fn unheard_of(name: &str) -> Arc<Missing> {
    let name = name.to_owned();
    Arc::new(Missing {
        named: Named {
            words: name.clone(),
            keyed: name.clone(),
            key: name.clone(),
        },
        source: None,
        side: None,
        name,
        entry: None,
    })
}
