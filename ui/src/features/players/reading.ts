// What both the phone and the table screen read out of a view.

import type { Entry } from '../../generated/Entry';
import type { LegendView } from '../../generated/LegendView';
import type { RollTold } from '../../generated/RollTold';
import type { SeenObjective } from '../../generated/SeenObjective';
import type { SessionView } from '../../generated/SessionView';
import type { TestView } from '../../generated/TestView';
import type { PlayersView } from './following.svelte';

export interface Roll extends RollTold {
  id: string;
  /** Who rolled, and for what. */
  about: string;
}

export function isOpen({ status }: SeenObjective): boolean {
  return status === 'active' || status === 'deciding';
}

export function inParty({ presence }: LegendView): boolean {
  return presence === 'present' || presence === 'absent';
}

/** Open objectives with each step after its parent, then the ended ones. */
export function inOrder(objectives: SeenObjective[]): SeenObjective[] {
  const open = objectives.filter(isOpen);
  const withSteps = (objective: SeenObjective): SeenObjective[] => [
    objective,
    ...open.filter((step) => step.parent === objective.id).flatMap(withSteps),
  ];
  const tops = open.filter(({ parent }) => !open.some(({ id }) => id === parent));
  return [...tops.flatMap(withSteps), ...objectives.filter((objective) => !isOpen(objective))];
}

export function trackerTone({ status }: SeenObjective) {
  return status === 'completed' ? 'success' : status === 'failed' ? 'edge' : 'fill';
}

export function sessionWords(session: SessionView | null): string {
  if (!session?.running) return '';
  return [`Game session ${session.number}`, session.title].filter(Boolean).join(': ');
}

export function rollOf({ id, roll, text, remark, by }: Entry): Roll | undefined {
  const names = new Set(text.filter(({ link }) => link && link.id !== by?.legend).map((span) => span.text));
  const whose = by && `${by.name}’s roll${by.real_dice ? ', on real dice' : ''}`;
  return roll
    ? { ...roll, id, about: [whose, [...names].join(' · ') || remark].filter(Boolean).join(' · ') }
    : undefined;
}

/** An Activity test from a phone, which is not in the journal yet. */
export function testRoll(view: PlayersView, { id, roll, legend, declined }: TestView): Roll {
  const name = view.legends.find((it) => it.id === legend)?.name;
  return { ...roll, id, about: `${name}’s test · ${declined ? 'Declined' : 'Waiting for the Monitor'}` };
}

/** A new game session clears it, so that last week's die is not taken for tonight's. */
export function lastRoll(view: PlayersView): Roll | undefined {
  const entry = view.journal.findLast(({ roll, kind }) => roll || kind === 'session_started');
  const test = view.table.tests.findLast(({ declined }) => !declined);
  if (test && !(entry && Date.parse(entry.time) > Date.parse(test.time))) return testRoll(view, test);
  return entry && rollOf(entry);
}

export function rollAt(view: PlayersView, time: string): Roll | undefined {
  const entry = view.journal.find((it) => it.roll && it.time === time);
  return entry && rollOf(entry);
}
