// The set-up form's values, and the plans that they make.

import type { Army } from '../../generated/Army';
import type { BattlePlan } from '../../generated/BattlePlan';
import type { Mission } from '../../generated/battles/Mission';
import type { Side } from '../../generated/battles/Side';
import type { Totals } from '../../generated/Totals';
import type { Visibility } from '../../generated/Visibility';
import type { Facts } from './scoring/facts';

/** What differs from table to table. */
export interface Pairing {
  armies: Record<Side, string>;
  setup: Facts;
}

export interface SetUp {
  /** An id, or empty for another game. Left out until it is chosen. */
  mission?: string;
  other: { game: string; mission: string };
  title: string;
  tables: Pairing[];
  rounds: string;
  side: Side | '';
  stakes: string[];
  /** Left out, it stays as the last battle had it. */
  pool?: boolean;
  visibility: Visibility;
  totals: Totals;
}

export const blankPairing = (): Pairing => ({ armies: { a: '', b: '' }, setup: {} });

export function setUpFrom(plan: BattlePlan | undefined, mission?: string): SetUp {
  const isUntitled = plan?.engagement && plan.title === `${plan.armies.a} against ${plan.armies.b}`;
  return {
    mission: plan?.game ? '' : (plan?.mission ?? mission),
    other: { game: plan?.game ?? '', mission: plan?.game ? plan.mission : '' },
    title: isUntitled ? '' : (plan?.title ?? ''),
    tables: [plan ? { armies: plan.armies, setup: plan.setup ?? {} } : blankPairing()],
    rounds: String(plan?.rounds ?? 5),
    side: plan ? (plan.legends_side ?? '') : 'a',
    stakes: plan?.stakes ?? [],
    pool: plan?.pool,
    visibility: plan?.visibility ?? 'public',
    totals: { a: 0, b: 0 },
  };
}

/** What a table passes on to the next: the mission's own set-up, but nothing of an army's and no secret. */
export function repeated(setup: Facts, mission?: Mission | null): Facts {
  const shared = mission?.setup.filter((field) => !field.per_side && !field.secret) ?? [];
  return Object.fromEntries(shared.map(({ name }) => [name, setup[name]]));
}

/** "Round 1" leads to "Round 2". */
export const nextTitle = (title: string) =>
  /\d$/.test(title) ? title.replace(/\d+$/, (number) => String(Number(number) + 1)) : '';

const same = (one: string, other: string) => one.trim().toLowerCase() === other.trim().toLowerCase();

export const knownAs = (armies: Army[], name: string) => armies.find((it) => same(it.name, name));

/** Who meets whom is the Monitor's choice, so these stop nothing. */
export function warnings({ armies }: Pairing, others: Record<Side, string>[], known: Army[]): string[] {
  const twice = [armies.a, armies.b].filter(
    (name) => name.trim() && others.some(({ a, b }) => same(a, name) || same(b, name)),
  );
  const isRematch = knownAs(known, armies.a)?.met.some((name) => same(name, armies.b));
  return [
    ...(isRematch ? [`A rematch: ${armies.a} and ${armies.b} have met before.`] : []),
    ...twice.map((name) => `${name} is at another table too.`),
  ];
}
