import type { Entry } from '../../generated/Entry';
import type { Numbers } from '../../generated/Numbers';

const NAMES = ['by', 'target', 'roll', 'loss'] as const;

/** The numbers of an entry that can be put right. */
export function numbersOf({ handles }: Entry): (keyof Numbers)[] {
  return NAMES.filter((name) => typeof handles?.numbers[name] === 'number');
}

/** A roll that changed nothing has nothing to take back, but its number may still be wrong. */
export function isCorrectable(entry: Entry): boolean {
  return !!entry.handles?.can_correct || numbersOf(entry).length > 0;
}
