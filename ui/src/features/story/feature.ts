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
import { campaign } from '../../core/campaign.svelte';
import type { Action, Feature } from '../../core/feature';
import { focusOn, notify, showDialog } from '../../core/stage.svelte';
import { rollable } from '../owed/owed';
import SceneDialog from './SceneDialog.svelte';
import { redo, undo } from './undo';

export function startSession() {
  const last = campaign.overview.session;
  showDialog(AskDialog, {
    title: `Start game session ${(last?.number ?? 0) + 1}`,
    description: last
      ? 'The journal opens it with a recap of last time, to read aloud.'
      : 'An evening of play, and a chapter of the journal.',
    label: 'Title',
    placeholder: 'Optional; you can name it afterwards',
    verb: 'Start',
    command: (title) => ({ do: 'start_session', title }),
  });
}

async function endSession() {
  const owed = rollable().length;
  await campaign.play({ do: 'end_session' });
  if (owed)
    notify(`It ended with ${counted(owed, 'roll')} still owed. Undo to roll within the game session.`);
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
      run: () => campaign.play({ do: 'end_scene' }),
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
        label: `Undo ${overview.undo.label}`,
        icon: Undo2,
        key: 'Ctrl+Z',
        run: undo,
      },
      !!overview.redo && {
        id: 'redo',
        label: `Redo ${overview.redo}`,
        icon: Redo2,
        key: 'Ctrl+Shift+Z',
        run: redo,
      },
    ];
  },
};
