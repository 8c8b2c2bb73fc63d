/** How far play had come, such as “Game session 4 · 3 May 2026”. */
export function reach(session: number | null, when: string | null): string {
  return [session !== null && `Game session ${session}`, when].filter(Boolean).join(' · ');
}
