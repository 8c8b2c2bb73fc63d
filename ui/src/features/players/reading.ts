// What both the phone and the table screen read out of a view.

import type { Entry } from '../../generated/Entry';
import type { LegendView } from '../../generated/LegendView';
import type { RollTold } from '../../generated/RollTold';
import type { SeenObjective } from '../../generated/SeenObjective';
import type { SessionView } from '../../generated/SessionView';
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

export function rollOf({ id, roll, text, remark }: Entry): Roll | undefined {
  const names = new Set(text.filter((span) => span.link).map((span) => span.text));
  return roll ? { ...roll, id, about: [...names].join(' · ') || remark } : undefined;
}

/** A new game session clears it, so that last week's die is not taken for tonight's. */
export function lastRoll(journal: Entry[]): Roll | undefined {
  const entry = journal.findLast(({ roll, kind }) => roll || kind === 'session_started');
  return entry && rollOf(entry);
}

/** Whether all that an earlier view showed may still be shown. */
export function stillSeen(earlier: PlayersView, now: PlayersView): boolean {
  const pageStart = Date.parse(now.journal[0]?.time ?? '');
  // An entry may also leave by growing old, and a tick by joining a run.
  const stays = ({ id, kind, time }: Entry) =>
    kind === 'progress' ||
    (now.table.older_entries && Date.parse(time) <= pageStart) ||
    now.journal.some((it) => it.id === id);
  return (
    earlier.journal.every(stays) &&
    earlier.objectives.every((old) =>
      now.objectives.some((it) => it.id === old.id && it.visibility === old.visibility),
    )
  );
}
