import Clapperboard from '@lucide/svelte/icons/clapperboard';
import Dices from '@lucide/svelte/icons/dices';
import Moon from '@lucide/svelte/icons/moon';
import PenLine from '@lucide/svelte/icons/pen-line';
import Play from '@lucide/svelte/icons/play';
import Redo2 from '@lucide/svelte/icons/redo-2';
import Square from '@lucide/svelte/icons/square';
import Undo2 from '@lucide/svelte/icons/undo-2';
import DiceDialog from '../dice/DiceDialog.svelte';
import { counted } from '../../kit/words';
import AskDialog from '../../core/AskDialog.svelte';
import { campaign, playWithUndo } from '../../core/campaign.svelte';
import type { Action, Feature } from '../../core/feature';
import { focusOn, showDialog } from '../../core/stage.svelte';
import SceneDialog from './SceneDialog.svelte';
import { redo, undo } from '../../core/undo';
import type { Command } from '../../generated/Command';
import DraftNoteDialog from './DraftNoteDialog.svelte';

export function startSession() {
  const { session: last, scene } = campaign.overview;
  const about = last
    ? 'The journal opens it with a recap of last time, to read aloud.'
    : 'An evening of play, and a chapter of the journal.';
  showDialog(AskDialog, {
    title: `Start game session ${(last?.number ?? 0) + 1}`,
    description: scene ? `${about} It ends the scene that is running.` : about,
    label: 'Title',
    field: 'title',
    placeholder: 'Optional; you can name it afterwards',
    verb: 'Start',
    command: (title) => ({ do: 'start_session', title }),
  });
}

/** Ending a scene or a game session moves deadlines on, which is easily missed. */
function playAndWarn(command: Command, words: string) {
  const expired = () => campaign.overview.offers.filter(({ kind }) => kind === 'deadline').length;
  const before = expired();
  return playWithUndo(command, () =>
    expired() > before ? `${words} ${counted(expired() - before, 'deadline')} ran out.` : words,
  );
}

function endSession() {
  const owed = campaign.owed.length;
  const left = owed ? ` with ${counted(owed, 'roll')} still owed` : '';
  return playAndWarn(
    { do: 'end_session' },
    `Game session ${campaign.overview.session?.number} ended${left}.`,
  );
}

export function sessionActions(): (Action | false)[] {
  const { session, scene } = campaign.overview;
  return [
    {
      id: 'scene',
      label: 'Start a scene',
      icon: Clapperboard,
      key: 'S',
      keywords: 'new next',
      run: () => showDialog(SceneDialog),
    },
    !!scene && {
      id: 'end-scene',
      label: 'End the scene',
      icon: Square,
      run: () => playAndWarn({ do: 'end_scene' }, 'The scene has ended.'),
    },
    session?.running
      ? {
          id: 'session',
          label: 'End the game session',
          icon: Moon,
          key: 'G',
          run: endSession,
        }
      : { id: 'session', label: 'Start a game session', icon: Play, key: 'G', run: startSession },
  ];
}

export const story: Feature = {
  findable: () =>
    campaign.overview.draft_notes.map((draft) => ({
      id: 'draft-note',
      label: 'Open the drafted note',
      about: draft.text,
      icon: PenLine,
      run: () => showDialog(DraftNoteDialog, { draft }),
    })),
  actions() {
    const { overview } = campaign;
    return [
      {
        id: 'note',
        label: 'Write a note',
        icon: PenLine,
        key: 'N',
        run: () => focusOn('.note-box textarea', 'journal'),
      },
      ...sessionActions(),
      { id: 'dice', label: 'Roll dice', icon: Dices, key: 'D', run: () => showDialog(DiceDialog) },
      !!overview.undo && {
        id: 'undo',
        label: 'Undo',
        // Asking for the same thing again must not find this.
        detail: overview.undo.label,
        icon: Undo2,
        key: 'Ctrl+Z',
        run: undo,
      },
      !!overview.redo && {
        id: 'redo',
        label: 'Redo',
        detail: overview.redo,
        icon: Redo2,
        key: 'Ctrl+Shift+Z',
        run: redo,
      },
    ];
  },
};
