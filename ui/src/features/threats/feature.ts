import { tick } from 'svelte';
import type { ThreatView } from '../../generated/ThreatView';
import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import type { Action, Feature, Thing } from '../../core/feature';
import { focusOn, showDialog } from '../../core/stage.svelte';
import { showList, view } from '../objectives/chosen.svelte';
import { threatActions } from './actions';
import Facts from './Facts.svelte';
import InChronicle from './InChronicle.svelte';
import { ThreatIcon } from './looks';
import Offers from './Offers.svelte';
import OnBoard from './OnBoard.svelte';
import ThreatDialog from './ThreatDialog.svelte';

function asThing(threat: ThreatView): Thing {
  return { id: threat.id, name: threat.title, actions: () => threatActions(threat) };
}

async function showOnBoard({ id, draft }: ThreatView) {
  view.clearFilter();
  showList(draft ? 'drafts' : 'play');
  await tick();
  await focusOn(`[data-threat="${CSS.escape(id)}"]`);
}

const newThreat: Action = {
  id: 'threat',
  label: 'New threat',
  icon: ThreatIcon,
  keywords: 'add clock danger villain',
  run: () => showDialog(ThreatDialog, { start: { draft: view.list === 'drafts' } }),
};

export const threats: Feature = {
  kinds: {
    threat: {
      label: 'Threat',
      icon: ThreatIcon,
      atHand: () =>
        campaign.threats.map((it) => ({
          ...asThing(it),
          where: it.draft ? 'a drafted threat' : 'a threat on the board',
          show: () => showOnBoard(it),
        })),
      older: async () =>
        (await call('threats')).filter(({ id }) => !campaign.threats.some((it) => it.id === id)).map(asThing),
      page: { facts: Facts },
    },
  },
  aboveBoard: OnBoard,
  tray: Offers,
  onPage: InChronicle,
  inChronicle: InChronicle,
  boardTools: [newThreat],
  actions: () => [newThreat],
  objectiveActions: ({ id, ending, draft, visibility }) => [
    !ending && {
      id: 'threaten',
      label: 'Set a threat against it',
      icon: ThreatIcon,
      run: () =>
        showDialog(ThreatDialog, {
          start: { against: id, draft, visibility: visibility === 'personal' ? 'secret' : visibility },
        }),
    },
  ],
};
