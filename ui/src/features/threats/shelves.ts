import type { ThreatView } from '../../generated/ThreatView';
import { fold } from '../../kit/matching';

interface Wanted {
  shelf: 'play' | 'drafts' | 'archive';
  words: string;
  only: string;
}

/** The board's shelf and filter, as far as they mean anything for a threat, which has no traits or Legends. */
export function onShelf(threats: ThreatView[], { shelf, words, only }: Wanted): ThreatView[] {
  const typed = fold(words).split(/\s+/);
  return threats.filter(({ title, consequence, private_notes, status, draft, visibility }) => {
    const text = fold(`${title} ${consequence} ${private_notes}`);
    return (
      (shelf === 'archive' ? status !== 'active' : draft === (shelf === 'drafts')) &&
      (!only || only === (visibility === 'public' ? 'public' : 'hidden')) &&
      typed.every((word) => text.includes(word))
    );
  });
}
