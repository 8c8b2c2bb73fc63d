import type { BattleReport } from '../../../generated/BattleReport';
import type { BattleStandings } from '../../../generated/BattleStandings';
import type { Mission } from '../../../generated/battles/Mission';
import type { BattleVerdict } from '../../../generated/BattleVerdict';
import type { Side } from '../../../generated/battles/Side';

import type { Facts } from './facts';

export const SIDES: Side[] = ['a', 'b'];

export const VERDICTS: Record<BattleVerdict, string> = {
  decisive_victory: 'Decisive victory',
  victory: 'Victory',
  draw: 'Draw',
  defeat: 'Defeat',
  decisive_defeat: 'Decisive defeat',
};

export const withSign = (value: number) => (value > 0 ? `+${value}` : String(value).replace('-', '−'));

export function standing(battle: BattleReport): string {
  const { winner } = battle.score;
  if (battle.provisional) return 'Scoring the end';
  if (winner) return winner === 'draw' ? 'A draw' : `${battle.armies[winner]} won`;
  if (battle.stage === 'draft') return 'Draft';
  return battle.stage === 'ending' ? 'Scoring the end' : `Round ${battle.round} of ${battle.round_limit}`;
}

export const entryLabel = (mission: Mission | null, { event }: Facts) =>
  mission?.event.find(({ name }) => name === event)?.label ??
  (event === 'adjust' ? 'Adjust the VP' : 'Concede');

/** Where the day's are the campaign's, one table under `title` is enough. */
export function rankings({ day, campaign }: BattleStandings, title: string) {
  if (!day.armies.length || day.battles === campaign.battles) return [{ title, ranking: campaign }];
  return [
    { title: 'The day', ranking: day },
    { title: 'The campaign', ranking: campaign },
  ];
}
