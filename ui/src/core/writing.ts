// What the Monitor can do within any text: tick its boxes, and make pages from its links.

import type { Command } from '../generated/Command';
import type { ProseActions } from '../kit/prose';
import { call } from './backend';
import { campaign, playWithUndo } from './campaign.svelte';
import { orNotify } from './stage.svelte';

/** It is secret until the Monitor reveals it. */
export function makePage(name: string) {
  return orNotify(() => playWithUndo({ do: 'add_page', name }, `“${name}” is now a secret page.`));
}

/** `text` gives the Markdown as it stands, and `save` the command that replaces it. */
export function proseActions(text: () => string, save?: (text: string) => Command): ProseActions {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  /** A quick second tick builds on the first, which the screen may not have yet. */
  let latest: string | undefined;

  async function store(command: (text: string) => Command, number: number, done: boolean) {
    const ticked = await call('ticked', { text: latest ?? text(), number, done });
    await campaign.play(command(ticked));
    latest = ticked;
  }

  return {
    makePage: (name) => void makePage(name),
    tick:
      save &&
      ((number, done) => {
        waiting += 1;
        const stored = last.then(() => store(save, number, done));
        last = orNotify(() => stored).then(() => --waiting || (latest = undefined));
        return stored;
      }),
  };
}
