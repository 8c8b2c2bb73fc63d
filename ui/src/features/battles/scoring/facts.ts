// Reading and writing the values that a mission's fields describe, laid out as on a battle sheet.

import type { Field } from '../../../generated/battles/Field';
import type { Side } from '../../../generated/battles/Side';
import type { JsonValue } from '../../../generated/serde_json/JsonValue';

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

export const isBlank = (row: Facts) => Object.values(row).every((cell) => cell === undefined);

/** A row of a list that has been emptied stays on the screen, under the hand, but does not count. */
export function withoutBlankRows({ kind, rows }: Field, value: Value): Value {
  if (kind !== 'table' || rows.length || value === undefined) return value;
  return asList(value).filter((row) => !isBlank(asFacts(row)));
}

/** Whether this is a table with an empty box in one of its rows. */
export function isHalfFilled({ kind, column }: Field, value: Value): boolean {
  const lacks = (row: Facts) => column.some((it) => it.kind !== 'flag' && row[it.name] === undefined);
  return kind === 'table' && asList(value).map(asFacts).some(lacks);
}

/** Whether anything is filled in, however deep. */
export const hasAny = (value: Value): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(hasAny) : value !== undefined;
