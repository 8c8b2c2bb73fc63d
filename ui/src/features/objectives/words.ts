import type { Deadline } from '../../generated/Deadline';
import type { Ending } from '../../generated/Ending';
import type { Odds } from '../../generated/Odds';
import { counted, percent } from '../../kit/words';

export const ENDINGS: Record<Ending, string> = {
  tracker_full: 'Completed',
  success: 'Completed on a Success',
  crit: 'Completed on a Crit',
  gave_up: 'Given up',
  fumble: 'Failed on a Fumble',
  abandoned: 'Abandoned',
  impossible: 'Became impossible',
  out_of_time: 'Out of time',
  below_zero: 'Failed below zero',
  completed_earlier: 'Completed earlier',
  failed_earlier: 'Failed earlier',
};

export function deadlineWords({ words, countdown }: Deadline): string {
  if (!countdown) return words;
  const { by, left } = countdown;
  const amount = by === 'hand' ? left : counted(left, by === 'scenes' ? 'scene' : 'game session');
  return [words, left ? `${amount} left` : 'time is up'].filter(Boolean).join(' · ');
}

export function chanceOfSuccess({ crit, success, faces }: Odds): string {
  return percent(crit + success, faces);
}
