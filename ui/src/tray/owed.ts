import type { RealDice } from '../generated/RealDice';
import { campaign } from '../monitor/campaign.svelte';

/** Each row of the tray leaves a way to read its boxes here, so that rolling everything keeps what was typed. */
export const typedDice = new Set<() => RealDice | undefined>();

export function canRollOwed(): boolean {
  return campaign.owed.some(({ waits }) => !waits);
}

export function rollOwed() {
  return campaign.play({ do: 'roll_owed', shown: [...typedDice].flatMap((read) => read() ?? []) });
}
