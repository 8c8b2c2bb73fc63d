// The journal as a phone lays it out: the newest first, and each heading above what it heads.

import type { Entry } from '../../../generated/Entry';
import { day } from '../../../kit/times';

export interface Chapter {
  heading: string;
  entries: Entry[];
}

/** Takes entries oldest first. */
export function chapters(entries: Entry[]): Chapter[] {
  const found: { heading: string; opening: Entry[]; scenes: Entry[][] }[] = [];
  let inScene = false;
  for (const entry of entries) {
    const heading = `${entry.session ? `Game session ${entry.session} · ` : ''}${day(entry.time)}`;
    let chapter = found[0];
    if (chapter?.heading !== heading) {
      found.unshift((chapter = { heading, opening: [], scenes: [] }));
      inScene = false;
    }
    if (entry.kind === 'session_started') chapter.opening.push(entry);
    else if (inScene && !startsOrEndsScene(entry)) chapter.scenes[0]?.splice(1, 0, entry);
    else {
      chapter.scenes.unshift([entry]);
      inScene = entry.kind === 'scene';
    }
  }
  return found.map(({ heading, opening, scenes }) => ({ heading, entries: [...opening, ...scenes.flat()] }));
}

function startsOrEndsScene({ kind }: Entry): boolean {
  return kind === 'scene' || kind === 'session_ended';
}
