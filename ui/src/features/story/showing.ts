// Showing players something hidden cannot be undone, so the Monitor first reads what they would get.

import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { askOver } from '../../core/stage.svelte';
import type { Command } from '../../generated/Command';
import type { Showing } from '../../generated/Showing';
import ShowingDialog from './ShowingDialog.svelte';

export interface Asking {
  /** The words on the button that goes ahead. */
  verb: string;
  /** The same command, with the history left out. */
  fromNowOn?: Command;
  /** For a command that Rust takes as meant, such as putting a draft into play. */
  shown?: Showing[];
}

/** Plays a command, at once if it shows nobody anything hidden. It throws `Cancelled` if the Monitor says no. */
export async function playAskingFirst(command: Command, asking: Asking) {
  const shown = asking.shown ?? (await call('would_show', { command }));
  await (shown.length ? askOver(ShowingDialog, { ...asking, command, shown }) : campaign.play(command));
}

/** Puts a note, a drafted note or a page on the TV and the phones. */
export function showOnTable(what: { entry: string } | { draft: string } | { page: string }) {
  return playAskingFirst({ do: 'show_on_table', ...what, reveal: true }, { verb: 'Show it on the table' });
}
