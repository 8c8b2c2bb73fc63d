import { call } from '../../core/backend';
import type { DiceMeaning } from '../../generated/DiceMeaning';
import { Refused } from '../../kit/attempt.svelte';

/** What typed dice would do: nothing if they are no dice, and two things if a bare k could keep either end. */
export function meaningsOf(dice: string): Promise<DiceMeaning[]> {
  // Rust says what is wrong with them if they are entered.
  return call('dice_meanings', { dice }).catch(() => []);
}

/** Refuses dice with two meanings, until the Monitor has said which. */
export async function checkOneMeaning(dice: string, field: string) {
  if ((await meaningsOf(dice)).length > 1)
    throw new Refused(`Choose whether “${dice.trim()}” keeps the highest dice or the lowest.`, field);
}
