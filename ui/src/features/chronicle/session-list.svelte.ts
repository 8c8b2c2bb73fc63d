import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { orNotify } from '../../core/stage.svelte';
import type { SessionView } from '../../generated/SessionView';

let known = $state.raw<SessionView[]>([]);
let askedAt: string | undefined;

/** Every game session, the latest first. Rust is asked only while something reads this. */
export function sessions(): SessionView[] {
  const now = `${campaign.id} ${campaign.revision}`;
  if (askedAt !== now) {
    askedAt = now;
    void orNotify(async () => (known = (await call('sessions')).reverse()));
  }
  return known;
}
