import type { BattleReport } from '../../../generated/BattleReport';
import type { BattleVerdict } from '../../../generated/BattleVerdict';
import type { Side } from '../../../generated/battles/Side';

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
