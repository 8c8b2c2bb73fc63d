import type { OwedView } from '../../generated/OwedView';
import type { RealDice } from '../../generated/RealDice';
import { campaign } from '../../core/campaign.svelte';

/** Each row of the tray leaves a way to read its boxes here, so that rolling many keeps what was typed. */
export const typedDice = new Map<string, () => RealDice>();

/** What can be rolled now: all of it, or one objective's. */
export function rollable(objective?: string): OwedView[] {
  return campaign.owed.filter((owed) => !owed.waits && (!objective || owed.objective === objective));
}

export function rollOwed(objective?: string) {
  const shown = rollable(objective).flatMap(({ id }) => typedDice.get(id)?.() ?? []);
  return campaign.play({ do: 'roll_owed', objective, shown });
}
