import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { goBack, showDialog, showScreen, stage } from '../../core/stage.svelte';
import BattleOrEngagement from './BattleOrEngagement.svelte';
import { blankPairing, nextTitle, repeated, setUpFrom } from './set-up';
import SetUpDialog from './SetUpDialog.svelte';

/** An engagement is linked to as a battle is. */
export function showBattle(id: string) {
  showScreen(BattleOrEngagement, { id });
}

/** From one of its tables, so that going back never leads through every table that was visited. */
export function showEngagement(id: string) {
  goBack();
  if (stage.screen?.props.id !== id) showBattle(id);
}

/** Opens the set-up as the last engagement had it, or else with two empty tables. */
export async function setUpEngagement() {
  const { last_engagement: last, packs } = await call('mission_library');
  const missions = packs.flatMap((pack) => pack.mission);
  const first = last?.tables[0];
  const mission = missions.find(({ id }) => id === first?.mission);
  const start = setUpFrom(first);
  if (start.mission && !mission) start.mission = undefined;
  start.title = nextTitle(last?.title ?? '');
  start.visibility = last?.visibility ?? 'public';
  start.stakes = start.stakes.filter(
    (id) =>
      campaign.objective(id)?.ending === null ||
      campaign.threats.some((it) => it.id === id && it.status === 'active'),
  );
  start.tables =
    last?.tables.map(({ armies, setup }) => ({ armies, setup: repeated(setup ?? {}, mission) })) ?? [];
  while (start.tables.length < 2) start.tables.push(blankPairing());
  showDialog(SetUpDialog, { start });
}
