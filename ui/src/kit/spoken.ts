import type { Entry } from '../generated/Entry';

/** An entry as one line of plain text. */
export function spoken({ kind, session, text, remark, note }: Entry): string {
  if (note !== null) return new DOMParser().parseFromString(note, 'text/html').body.textContent.trim();
  const sentence = text.map((span) => span.text).join('');
  const opening = kind === 'session_started' ? `Game session ${session}.` : kind === 'scene' ? 'Scene:' : '';
  return [opening, sentence, remark].filter(Boolean).join(' ');
}
