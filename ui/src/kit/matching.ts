function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Those whose name holds every typed word, ignoring case and accents. Names that start so come first. */
export function matching<T>(things: T[], typed: string, name: (thing: T) => string): T[] {
  const query = folded(typed).trim();
  const words = query.split(/\s+/);
  const rank = (text: string) => (text.startsWith(query) ? 0 : text.includes(` ${query}`) ? 1 : 2);
  return things
    .map((thing) => ({ thing, text: folded(name(thing)) }))
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .sort((a, b) => rank(a.text) - rank(b.text))
    .map(({ thing }) => thing);
}
