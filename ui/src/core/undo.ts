import { campaign } from './campaign.svelte';
import ConfirmDialog from './ConfirmDialog.svelte';
import { notify, showDialog } from './stage.svelte';

export async function undo() {
  const step = campaign.overview.undo;
  if (!step) return;
  const apply = async (reveal: boolean) => {
    await campaign.play({ do: 'undo', reveal }, { agreed: reveal });
    notify(`Undid ${step.label}.`);
  };
  if (!step.reveals.length) return apply(false);
  showDialog(ConfirmDialog, {
    title: 'This undo reveals something',
    words: `Undoing ${step.label} would show the players ${step.reveals.join(' and ')}.`,
    verb: 'Undo and reveal',
    apply: () => apply(true),
  });
}

export async function redo() {
  const label = campaign.overview.redo;
  await campaign.play({ do: 'redo' });
  notify(`Redid ${label}.`);
}
