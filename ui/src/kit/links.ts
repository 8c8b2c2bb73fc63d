import type { Target } from '../generated/Target';

/** Reads `#objective/ID`, the address that Rust gives a link in a note. */
export function linkedTarget(address: string): Target | undefined {
  const [, kind, id] = /^#([a-z_]+)\/(.+)$/.exec(address) ?? [];
  return kind && id ? ({ kind, id: decodeURIComponent(id) } as Target) : undefined;
}

export function addressOf({ kind, id }: Target): string {
  return `#${kind}/${encodeURIComponent(id)}`;
}
