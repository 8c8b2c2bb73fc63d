import type { Entry } from '../../generated/Entry';

/** A game session's date as the Monitor gave it, from the entry that starts it. A past one has no other, and may have none. */
export function sessionDate({ facts, time }: Entry): string {
  if ('past_sessions' in facts) return facts.past_sessions.date ?? '';
  return ('story' in facts && facts.story.what === 'session_started' && facts.story.date) || time;
}
