import { campaign } from './campaign.svelte';
import ConfirmDialog from './ConfirmDialog.svelte';
import { notify, showDialog } from './stage.svelte';

export async function undo() {
  const step = campaign.overview.undo;
  if (!step) return;
  const apply = async (reveal: boolean) => {
    await campaign.play({ do: 'undo', reveal, step: step.step }, { agreed: reveal });
    notify(`Undid ${step.label}.`);
  };
  if (step.by && !step.reveals.length) {
    // It may have arrived a moment before the click, which was then meant for the Monitor's own step.
    return showDialog(ConfirmDialog, {
      title: 'The last step is a player’s',
      words: `The last step is ${step.label}, which came from ${step.by}.`,
      verb: 'Undo their step',
      apply: () => apply(false),
    });
  }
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
