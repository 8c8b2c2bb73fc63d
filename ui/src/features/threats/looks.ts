// How a threat looks and reads, for the Monitor and the players alike.

import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import Skull from '@lucide/svelte/icons/skull';
import type { Advances } from '../../generated/Advances';
import type { ThreatStatus } from '../../generated/ThreatStatus';
import type { ThreatView } from '../../generated/ThreatView';
import type { Icon } from '../../kit/icon';

export const ThreatIcon = CloudLightning;

export const statusLooks: Record<ThreatStatus, { label: string; icon: Icon; consequence: string }> = {
  active: { label: 'Threat', icon: CloudLightning, consequence: 'If it fills' },
  happened: { label: 'It has happened', icon: Skull, consequence: 'What happened' },
  averted: { label: 'Averted', icon: ShieldCheck, consequence: 'What it would have done' },
};

export const PACES: Record<Advances, string> = {
  scenes: 'with each scene',
  sessions: 'with each game session',
};

export function wouldHappen({ progress, segments }: ThreatView, by: number): boolean {
  return progress !== null && segments !== null && progress + by >= segments;
}
