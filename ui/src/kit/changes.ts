import type { Changes } from '../generated/Changes';

/** A view's list after an update. What did not change keeps its identity, so nothing is drawn again for it. */
export function changed<T extends { id: string }>(items: T[], changes: Changes<T> | undefined): T[] {
  if (!changes) return items;
  const all = new Map([...items, ...changes.put].map((item) => [item.id, item]));
  return (changes.order ?? items.map(({ id }) => id)).flatMap((id) => all.get(id) ?? []);
}
