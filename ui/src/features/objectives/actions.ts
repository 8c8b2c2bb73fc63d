import Ban from '@lucide/svelte/icons/ban';
import BookOpen from '@lucide/svelte/icons/book-open';
import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
import Crosshair from '@lucide/svelte/icons/crosshair';
import Dices from '@lucide/svelte/icons/dices';
import Eye from '@lucide/svelte/icons/eye';
import EyeOff from '@lucide/svelte/icons/eye-off';
import FlagOff from '@lucide/svelte/icons/flag-off';
import Flame from '@lucide/svelte/icons/flame';
import Hourglass from '@lucide/svelte/icons/hourglass';
import MessageSquarePlus from '@lucide/svelte/icons/message-square-plus';
import Minus from '@lucide/svelte/icons/minus';
import Pencil from '@lucide/svelte/icons/pencil';
import Play from '@lucide/svelte/icons/play';
import Plus from '@lucide/svelte/icons/plus';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import Shuffle from '@lucide/svelte/icons/shuffle';
import TimerOff from '@lucide/svelte/icons/timer-off';
import Trash2 from '@lucide/svelte/icons/trash-2';
import Users from '@lucide/svelte/icons/users';
import type { Command } from '../../generated/Command';
import type { MonitorObjective } from '../../generated/MonitorObjective';
import type { Audience } from '../../generated/Audience';
import type { Showing } from '../../generated/Showing';
import type { Icon } from '../../kit/icon';
import AskDialog from '../../core/AskDialog.svelte';
import { campaign, playWithUndo } from '../../core/campaign.svelte';
import type { Action, Actions } from '../../core/feature';
import { features } from '../../core/features';
import { openLink } from '../../core/targets';
import { showDialog } from '../../core/stage.svelte';
import ActivityTestDialog from './ActivityTestDialog.svelte';
import { point } from './chosen.svelte';
import ContributorsDialog from './ContributorsDialog.svelte';
import MoveDialog from './MoveDialog.svelte';
import ObjectiveDialog from './ObjectiveDialog.svelte';
import ProgressTestDialog from './ProgressTestDialog.svelte';
import ReopenDialog from './ReopenDialog.svelte';
import { typedName, typedTwist } from './half-typed';
import { playAskingFirst } from '../story/showing';

/** Rust knows the level that it was hidden from. */
export function hideOrReveal({ id: objective, visibility, draft }: MonitorObjective) {
  if (visibility !== 'secret') return campaign.play({ do: 'hide', objective });
  return playAskingFirst(
    { do: 'reveal', objective },
    { verb: 'Reveal it', fromNowOn: draft ? undefined : { do: 'reveal', objective, history: false } },
  );
}

/** While preparing, the Monitor stays among the drafts. During a game session, the board follows this one. */
export async function putIntoPlay(draft: string, shown: Showing[] = []) {
  await playAskingFirst({ do: 'put_into_play', draft }, { verb: 'Put it into play', shown });
  if (campaign.overview.session?.running) await point(draft, false);
}

/** Who would see a draft once it is in play. */
function shownInPlay({ id, title, visibility, legends }: MonitorObjective): Showing[] {
  const to: Audience[] =
    visibility === 'personal' ? legends.map((id) => ({ kind: 'legend', id })) : [{ kind: 'players' }];
  return visibility === 'secret' || !to.length
    ? []
    : [{ words: `“${title}”`, target: { kind: 'objective', id }, to }];
}

export function objectiveActions(objective: MonitorObjective): Actions {
  const { id, title, can, draft, consequence } = objective;
  const secret = objective.visibility === 'secret';
  const play = (command: Command) => () => campaign.play(command);
  const erase: Command = { do: 'progress', objective: id, by: -1 };
  const ending = (
    how: 'abandon' | 'make_impossible' | 'miss_deadline',
    label: string,
    icon: Icon,
  ): Action | false =>
    can[how] && {
      id: how,
      label,
      icon,
      danger: true,
      keywords: 'fail',
      run: () =>
        showDialog(AskDialog, {
          title: `“${title}” fails`,
          description: consequence && `The consequence comes true: ${consequence}`,
          label: 'What happened',
          field: 'reason',
          placeholder: 'Optional',
          verb: label,
          command: (reason) => ({ do: how, objective: id, reason }),
        }),
    };
  const tellTwist = () =>
    showDialog(AskDialog, {
      title: `The twist on “${title}”`,
      label: 'Twist',
      field: 'text',
      initial: typedTwist(id).value,
      onplayed: () => typedTwist(id).clear(),
      verb: 'Tell it',
      command: (text) => ({ do: 'twist', objective: id, text }),
    });
  const doubleDown = () =>
    showDialog(AskDialog, {
      title: 'Double Down',
      label: 'New name',
      field: 'title',
      initial: typedName(id).value || title,
      onplayed: () => typedName(id).clear(),
      verb: 'Double Down',
      command: (title) => ({ do: 'double_down', objective: id, title }),
    });
  const addStep = () =>
    showDialog(ObjectiveDialog, {
      start: { parent: id, draft, visibility: objective.visibility, legends: objective.legends },
    });

  return [
    draft && {
      id: 'begin',
      label: 'Put into play',
      icon: Play,
      run: () => putIntoPlay(id),
      ask: () => putIntoPlay(id, shownInPlay(objective)),
    },
    can.progress && {
      id: 'fill',
      label: 'Fill a segment',
      icon: Plus,
      key: '+',
      run: play({ do: 'progress', objective: id, by: 1 }),
    },
    can.progress && {
      id: 'erase',
      label: can.fail_by_erasing ? 'Erase below zero, and fail' : 'Erase a segment',
      icon: Minus,
      key: '-',
      run: can.fail_by_erasing ? () => playWithUndo(erase, `“${title}” has failed below zero.`) : play(erase),
    },
    can.progress && {
      id: 'move',
      label: 'Move it, with a reason',
      icon: MessageSquarePlus,
      key: 'W',
      run: () => showDialog(MoveDialog, { objective }),
    },
    can.progress && {
      id: 'activity-test',
      label: 'Activity test',
      icon: Crosshair,
      key: 'A',
      run: () => showDialog(ActivityTestDialog, { id }),
    },
    can.progress && {
      id: 'progress-test',
      label: 'Progress Test',
      icon: Dices,
      key: 'P',
      run: () => showDialog(ProgressTestDialog, { id }),
    },
    !!can.double_down && { id: 'double-down', label: 'Double Down', icon: Flame, run: doubleDown },
    can.give_up && {
      id: 'give-up',
      label: 'Give Up',
      icon: FlagOff,
      run: () => playWithUndo({ do: 'give_up', objective: id }, `“${title}” is given up.`),
    },
    can.count_down && {
      id: 'count-down',
      label: 'Count the deadline down',
      icon: Hourglass,
      run: play({ do: 'count_down', objective: id }),
    },
    !!can.twist && { id: 'twist', label: 'Tell the twist', icon: Shuffle, run: tellTwist },
    can.reopen && {
      id: 'reopen',
      label: 'Reopen',
      icon: RotateCcw,
      run: () => showDialog(ReopenDialog, { objective }),
    },
    '-',
    {
      id: 'edit',
      label: 'Edit',
      icon: Pencil,
      key: 'E',
      keywords: 'rename',
      run: () => showDialog(ObjectiveDialog, { objective }),
    },
    {
      id: 'hide',
      label: secret
        ? `Reveal to ${objective.when_seen === 'personal' ? 'its Legends' : 'the players'}`
        : 'Hide from the players',
      icon: secret ? Eye : EyeOff,
      key: 'H',
      run: () => hideOrReveal(objective),
    },
    !secret &&
      objective.visibility !== 'public' && {
        id: 'publish',
        label: 'Make it public',
        icon: Eye,
        run: () =>
          playAskingFirst(
            { do: 'edit_objective', objective: id, visibility: 'public' },
            { verb: 'Make it public' },
          ),
      },
    !can.reopen && { id: 'step', label: 'Add a step', icon: CornerDownRight, run: addStep },
    !draft &&
      objective.status !== 'failed' && {
        id: 'contributors',
        label: 'Choose who is rewarded',
        icon: Users,
        keywords: 'contributors',
        run: () => showDialog(ContributorsDialog, { objective }),
      },
    !draft && {
      id: 'page',
      label: 'Read its story',
      icon: BookOpen,
      run: () => openLink({ kind: 'objective', id }),
    },
    ...features().flatMap((feature) => feature.objectiveActions?.(objective) ?? []),
    '-',
    ending('make_impossible', 'Declare it impossible', Ban),
    ending('miss_deadline', 'Let the time run out', TimerOff),
    ending('abandon', 'Abandon', FlagOff),
    draft && {
      id: 'discard',
      label: 'Discard the draft',
      icon: Trash2,
      danger: true,
      run: () => playWithUndo({ do: 'discard_draft', draft: id }, `The draft “${title}” is discarded.`),
    },
  ];
}
