import BookOpen from '@lucide/svelte/icons/book-open';
import Eye from '@lucide/svelte/icons/eye';
import EyeOff from '@lucide/svelte/icons/eye-off';
import MessageSquarePlus from '@lucide/svelte/icons/message-square-plus';
import Minus from '@lucide/svelte/icons/minus';
import Pencil from '@lucide/svelte/icons/pencil';
import Play from '@lucide/svelte/icons/play';
import Plus from '@lucide/svelte/icons/plus';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import Trash2 from '@lucide/svelte/icons/trash-2';
import type { Command } from '../../generated/Command';
import type { Showing } from '../../generated/Showing';
import type { ThreatView } from '../../generated/ThreatView';
import AskDialog from '../../core/AskDialog.svelte';
import { campaign, playWithUndo } from '../../core/campaign.svelte';
import type { Actions } from '../../core/feature';
import { showDialog } from '../../core/stage.svelte';
import { openLink } from '../../core/targets';
import { playAskingFirst } from '../story/showing';
import { statusLooks, wouldHappen } from './looks';
import MoveDialog from './MoveDialog.svelte';
import ThreatDialog from './ThreatDialog.svelte';

export function advance(threat: ThreatView, by: number) {
  const command: Command = { do: 'advance_threat', threat: threat.id, by };
  return wouldHappen(threat, by)
    ? playWithUndo(command, `“${threat.title}” has happened.`)
    : campaign.play(command);
}

export function hideOrReveal({ id: threat, visibility, draft }: ThreatView) {
  if (visibility !== 'secret') return campaign.play({ do: 'hide_threat', threat });
  return playAskingFirst(
    { do: 'reveal_threat', threat },
    { verb: 'Reveal it', fromNowOn: draft ? undefined : { do: 'reveal_threat', threat, history: false } },
  );
}

export function threatActions(threat: ThreatView): Actions {
  const { id, title, status, draft, progress, visibility } = threat;
  const [moves, secret] = [!draft && status === 'active', visibility === 'secret'];
  const withReason = (what: 'avert_threat' | 'reopen_threat', heading: string, verb: string) => () =>
    showDialog(AskDialog, {
      title: heading,
      label: 'What happened',
      field: 'reason',
      placeholder: 'Optional',
      verb,
      command: (reason) => ({ do: what, threat: id, reason }),
    });
  const begin: Command = { do: 'put_into_play', draft: id };
  const shown: Showing[] = secret
    ? []
    : [{ words: `“${title}”`, target: { kind: 'threat', id }, to: [{ kind: 'players' }] }];
  return [
    !!draft && {
      id: 'begin',
      label: 'Put into play',
      icon: Play,
      run: () => campaign.play(begin),
      ask: () => playAskingFirst(begin, { verb: 'Put it into play', shown }),
    },
    moves && {
      id: 'advance',
      label: wouldHappen(threat, 1) ? 'Advance it, so that it happens' : 'Advance it',
      icon: Plus,
      keywords: 'fill segment tick',
      run: () => advance(threat, 1),
    },
    moves &&
      !!progress && {
        id: 'push-back',
        label: 'Push it back',
        icon: Minus,
        keywords: 'erase segment',
        run: () => advance(threat, -1),
      },
    moves && {
      id: 'move',
      label: 'Move it, with a reason',
      icon: MessageSquarePlus,
      run: () => showDialog(MoveDialog, { threat }),
    },
    moves && {
      id: 'avert',
      label: 'Avert it',
      icon: statusLooks.averted.icon,
      run: withReason('avert_threat', `“${title}” is averted`, 'Avert it'),
    },
    status !== 'active' && {
      id: 'reopen',
      label: 'Reopen',
      icon: RotateCcw,
      run: withReason('reopen_threat', `“${title}” looms again`, 'Reopen'),
    },
    '-',
    {
      id: 'edit',
      label: 'Edit',
      icon: Pencil,
      keywords: 'rename',
      run: () => showDialog(ThreatDialog, { threat }),
    },
    {
      id: 'hide',
      label: secret ? 'Reveal to the players' : 'Hide from the players',
      icon: secret ? Eye : EyeOff,
      run: () => hideOrReveal(threat),
    },
    !draft && {
      id: 'page',
      label: 'Read its story',
      icon: BookOpen,
      run: () => openLink({ kind: 'threat', id }),
    },
    '-',
    !!draft && {
      id: 'discard',
      label: 'Discard the draft',
      icon: Trash2,
      danger: true,
      run: () => playWithUndo({ do: 'discard_draft', draft: id }, `The draft “${title}” is discarded.`),
    },
  ];
}
