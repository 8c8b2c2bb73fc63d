import type { ThreatView } from '../../generated/ThreatView';
import { fold } from '../../kit/matching';

interface Wanted {
  list: 'play' | 'drafts' | 'archive';
  words: string;
  only: string;
}

/** The board's list and filter, as far as they mean anything for a threat, which has no traits or Legends. */
export function inList(threats: ThreatView[], { list, words, only }: Wanted): ThreatView[] {
  const typed = fold(words).split(/\s+/);
  return threats.filter(({ title, consequence, private_notes, status, draft, visibility }) => {
    const text = fold(`${title} ${consequence} ${private_notes}`);
    return (
      (list === 'archive' ? status !== 'active' : draft === (list === 'drafts')) &&
      (!only || only === (visibility === 'public' ? 'public' : 'hidden')) &&
      typed.every((word) => text.includes(word))
    );
  });
}
