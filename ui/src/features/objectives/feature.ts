import Archive from '@lucide/svelte/icons/archive';
import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Crosshair from '@lucide/svelte/icons/crosshair';
import Ellipsis from '@lucide/svelte/icons/ellipsis';
import Flag from '@lucide/svelte/icons/flag';
import LayoutDashboard from '@lucide/svelte/icons/layout-dashboard';
import ListFilter from '@lucide/svelte/icons/list-filter';
import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
import type { MonitorObjective } from '../../generated/MonitorObjective';
import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import type { Action, Feature, Thing } from '../../core/feature';
import { focusOn, showDialog, stage } from '../../core/stage.svelte';
import { objectiveActions } from './actions';
import ActivitiesDialog from './ActivitiesDialog.svelte';
import { choose, chooseNext, hasEnded, showList, view } from './chosen.svelte';
import ObjectiveDialog from './ObjectiveDialog.svelte';
import Facts from './page/Facts.svelte';
import Related from './page/Related.svelte';

export function startFilter() {
  view.filtering = true;
  return focusOn('.board-filter input');
}

/** Keys act on the chosen objective only while it is in sight. */
function chosenActions(): Action[] {
  const card = stage.screen ? null : document.querySelector('[data-objective].chosen');
  if (!card) return [];
  const more = () => card.querySelector<HTMLElement>('[aria-haspopup]')?.click();
  const objective =
    campaign.objective(view.chosen ?? '') ?? view.archive.find(({ id }) => id === view.chosen);
  const keyed = (objective ? objectiveActions(objective) : [])
    .filter((action) => typeof action === 'object')
    .filter(({ key }) => key);
  return [
    ...keyed.map((action) => ({ ...action, about: objective?.title })),
    { id: 'more', label: 'More for the chosen objective', icon: Ellipsis, key: 'M', run: more },
  ];
}

function asThing(objective: MonitorObjective): Thing {
  return { id: objective.id, name: objective.title, actions: () => objectiveActions(objective) };
}

/** The chosen one comes first, and those that have ended last. */
function onBoard(): Thing[] {
  const place = (it: MonitorObjective) => (it.id === view.chosen ? 0 : hasEnded(it) ? 2 : 1);
  return campaign.objectives
    .toSorted((a, b) => place(a) - place(b))
    .map((it) => ({
      ...asThing(it),
      where: it.draft ? 'among the drafts' : 'on the board',
      show: () => choose(it.id, it.draft),
    }));
}

async function inArchive(): Promise<Thing[]> {
  const ended = await call('archive', { take: campaign.overview.archived });
  return ended
    .filter(({ id }) => !campaign.objective(id))
    .map((it) => ({ ...asThing(it), where: 'in the archive' }));
}

export const objectives: Feature = {
  kinds: {
    objective: { label: 'Objective', icon: Flag, atHand: onBoard, older: inArchive, page: { facts: Facts } },
  },
  onPage: Related,
  actions: () => [
    {
      id: 'objective',
      label: 'New objective',
      icon: Flag,
      key: 'O',
      keywords: 'add',
      run: () => focusOn('.quick-add input'),
    },
    {
      id: 'draft',
      label: 'Prepare an objective in full',
      icon: PencilRuler,
      keywords: 'new draft',
      run: () => showDialog(ObjectiveDialog, { start: { draft: true } }),
    },
    {
      id: 'ended',
      label: 'Enter an objective that has already ended',
      icon: Archive,
      keywords: 'past completed failed move in',
      run: () => showDialog(ObjectiveDialog, { start: { ended: 'completed' } }),
    },
    ...chosenActions(),
    { id: 'next', label: 'Choose the next objective', icon: ArrowDown, key: 'J', run: () => chooseNext(1) },
    {
      id: 'previous',
      label: 'Choose the objective before',
      icon: ArrowUp,
      key: 'K',
      run: () => chooseNext(-1),
    },
    { id: 'board', label: 'Show the board', icon: LayoutDashboard, key: 'B', run: () => showList('play') },
    { id: 'drafts', label: 'Show the drafts', icon: PencilRuler, run: () => showList('drafts') },
    {
      id: 'archive',
      label: 'Show the archive',
      icon: Archive,
      keywords: 'ended',
      run: () => showList('archive'),
    },
    {
      id: 'filter',
      label: 'Filter or order the board',
      icon: ListFilter,
      key: 'F',
      keywords: 'sort',
      run: startFilter,
    },
    { id: 'activities', label: 'Activities', icon: Crosshair, run: () => showDialog(ActivitiesDialog) },
  ],
};
