// Reading and writing the values that a mission's fields describe, laid out as on a battle sheet.

import type { Field } from '../../generated/battles/Field';
import type { Side } from '../../generated/battles/Side';
import type { JsonValue } from '../../generated/serde_json/JsonValue';

export type Value = JsonValue | undefined;
export type Facts = Record<string, Value>;

export const asFacts = (value: Value): Facts =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};

export const asList = (value: Value): JsonValue[] => (Array.isArray(value) ? value : []);

export const valueOf = (facts: Facts, side: Side | null, name: string): Value =>
  (side ? asFacts(facts[side]) : facts)[name];

export function withValue(facts: Facts, side: Side | null, name: string, value: Value): Facts {
  return side
    ? { ...facts, [side]: { ...asFacts(facts[side]), [name]: value } }
    : { ...facts, [name]: value };
}

/** Every value of a number with few enough to show as buttons. */
export function fewNumbers({ kind, min, max, none }: Field): number[] | undefined {
  const least = min ?? 0;
  if (kind !== 'whole' || none || max === null || max - least > 6) return undefined;
  return Array.from({ length: max - least + 1 }, (_, index) => least + index);
}

/** An option with a side's id stands for that army. */
export const optionLabel = (id: Value, label: string, armies?: Record<Side, string>) =>
  ((id === 'a' || id === 'b') && armies?.[id]) || label;

/** What is typed goes to Rust as it is if it is no number, so that the refusal can quote it. */
export function typedNumber(text: string): Value {
  if (!text.trim()) return undefined;
  const number = Number(text.replace('−', '-'));
  return Number.isFinite(number) ? number : text;
}

/** Whether this is a table with an empty box in one of its rows. */
export function isHalfFilled({ kind, column }: Field, value: Value): boolean {
  const lacks = (row: Facts) => column.some((it) => it.kind !== 'flag' && row[it.name] === undefined);
  return kind === 'table' && asList(value).map(asFacts).some(lacks);
}

/** A refusal gives a sheet's key in brackets, such as `(end.a.losses[2])`. At the table only the row matters. */
export function withoutKeys(refusal: string): string {
  return refusal.replace(/ \((\w+[._][\w.]*)(?:\[(\d+)][\w.]*)?\)/g, (_all, _key, row?: string) =>
    row ? `, row ${Number(row) + 1}` : '',
  );
}
