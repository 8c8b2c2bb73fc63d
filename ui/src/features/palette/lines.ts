import Dices from '@lucide/svelte/icons/dices';
import Flag from '@lucide/svelte/icons/flag';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import User from '@lucide/svelte/icons/user';
import X from '@lucide/svelte/icons/x';
import { objectiveActions } from '../objectives/actions';
import { choose } from '../objectives/chosen.svelte';
import SessionPage from '../chronicle/SessionPage.svelte';
import type { Found } from '../../generated/Found';
import { campaign } from '../../core/campaign.svelte';
import type { Action } from '../../core/feature';
import { actions, features, openLink } from '../../core/features';
import { notify, showDialog, showScreen, showTab } from '../../core/stage.svelte';
import { legendActions } from '../legends/feature';
import FoundEntryDialog from '../story/FoundEntryDialog.svelte';
import { spoken } from '../../kit/spoken';
import { day } from '../../kit/times';
import { matching } from '../../kit/matching';

export interface Line extends Omit<Action, 'id'> {
  group: string;
  detail?: string;
}

const MOST = 40;

export function namedLines(query: string): Line[] {
  const general = actions()
    .filter(({ id }) => id !== 'palette')
    .map((action) => ({ ...action, group: 'Do' }));
  const words = (line: Line) => [line.label, line.detail, line.keywords].join(' ');
  if (!campaign.id) return matching(general, query, words);
  if (!query.trim()) return [...general, ...screens()];
  const groups = [
    diceLine(query),
    matching([...general, ...screens(), ...places()], query, words),
    matching(particulars(), query, words),
  ];
  return groups
    .flat()
    .slice(0, MOST)
    .map((line) => ({ ...line, group: 'Best matches' }));
}

function diceLine(query: string): Line[] {
  const dice = query.trim().replace(/^roll\s+/i, '');
  if (!/^\d*d[\d%]/i.test(dice)) return [];
  const run = () =>
    campaign.play({ do: 'roll', dice }).then(() => notify(campaign.written.map(spoken).join(' ')));
  return [{ group: 'Do', label: `Roll ${dice}`, icon: Dices, run }];
}

function screens(): Line[] {
  const tabs = features().flatMap((feature) => feature.tabs ?? []);
  return tabs.map(({ label, icon, screen }) => ({ group: 'Go to', label, icon, run: () => showTab(screen) }));
}

function places(): Line[] {
  const group = 'Go to';
  return [
    ...campaign.objectives.map(({ id, title, draft }) => ({
      group,
      label: title,
      detail: 'on the board',
      icon: Flag,
      run: () => choose(id, draft),
    })),
    ...campaign.legends.map(({ id, name }) => ({
      group,
      label: name,
      detail: 'Legend',
      icon: User,
      run: () => openLink({ kind: 'legend', id }),
    })),
    ...Array.from({ length: campaign.overview.session?.number ?? 0 }, (_, index) => ({
      group,
      label: `Game session ${index + 1}`,
      icon: ScrollText,
      run: () => showScreen(SessionPage, { start: index + 1 }),
    })),
  ];
}

/** What can be done to each objective and Legend, so that "fill gate" or "absent mara" is enough. */
function particulars(): Line[] {
  const about = (detail: string, all: (Action | false | '-')[]) =>
    all
      .filter((action) => typeof action === 'object')
      .map((action) => ({ ...action, key: undefined, detail, group: 'Do' }));
  const clearing = (legend: string, condition: string): Action => ({
    id: 'clear',
    label: `Clear “${condition}”`,
    icon: X,
    run: () => campaign.play({ do: 'clear_condition', legend, condition }),
  });
  return [
    ...campaign.objectives.flatMap((objective) => about(objective.title, objectiveActions(objective))),
    ...campaign.overview.draft_notes.flatMap(({ id, text }) =>
      about(text, [
        {
          id,
          label: 'Put the note into play',
          icon: ScrollText,
          run: () => campaign.play({ do: 'put_into_play', draft: id }),
        },
      ]),
    ),
    ...campaign.legends.flatMap((legend) =>
      about(legend.name, [
        ...legendActions(legend),
        ...legend.conditions.map((it) => clearing(legend.id, it)),
      ]),
    ),
  ];
}

export function foundLines({ names, entries }: Found): Line[] {
  return [
    ...names.flatMap(({ text, link }) =>
      link
        ? {
            group: 'Pages',
            label: text,
            icon: link.kind === 'legend' ? User : Flag,
            run: () => openLink(link),
          }
        : [],
    ),
    ...entries.map((entry) => ({
      group: 'In the journal',
      label: spoken(entry),
      detail: day(entry.time),
      icon: ScrollText,
      run: () =>
        entry.kind === 'session_started' && entry.session
          ? showScreen(SessionPage, { start: entry.session })
          : showDialog(FoundEntryDialog, { entry }),
    })),
  ];
}
