// A scoring command as a phone sends it, and in words for while it is unsent.

import type { Mission } from '../../../generated/battles/Mission';
import type { PlayerAction } from '../../../generated/PlayerAction';
import type { Scoring } from '../../../generated/Scoring';
import type { ScoringCommand } from '../../battles/scoring/scorer';
import { entryLabel } from '../../battles/scoring/words';

export interface Briefed {
  scoring: Scoring;
  mission: Mission | null;
}

/** The link says which battle it is for. */
export function actionOf(command: ScoringCommand): PlayerAction {
  switch (command.do) {
    case 'log_battle':
      return { kind: 'log', entry: command.entry };
    case 'correct_battle_entry':
      return { kind: 'correct', entry: command.entry, to: command.to };
    case 'remove_battle_entry':
      return { kind: 'remove', entry: command.entry };
    case 'set_round':
      return { kind: 'round', round: command.round };
    case 'end_battle':
      return { kind: 'end', facts: command.facts };
    case 'set_battle_fact':
      return {
        kind: 'fact',
        side: command.side,
        name: command.name,
        value: command.value,
        also: command.also,
      };
    case 'enter_totals':
      return { kind: 'totals', totals: command.totals };
    case 'resume_battle':
      return { kind: 'resume' };
  }
}

export function wordsFor(command: ScoringCommand, { scoring, mission }: Briefed): string {
  const whose = (side: unknown) =>
    side === 'a' || side === 'b' ? ` for ${scoring.report.armies[side]}` : '';
  switch (command.do) {
    case 'log_battle': {
      const numbers = Object.values(command.entry).filter((value) => typeof value === 'number');
      const given = numbers.length ? ` (${numbers.join(', ')})` : '';
      return `“${entryLabel(mission, command.entry)}”${whose(command.entry.side)}${given}`;
    }
    case 'correct_battle_entry':
      return 'your correction of an entry';
    case 'remove_battle_entry':
      return 'your removal of an entry';
    case 'set_round':
      return `the move to round ${command.round}`;
    case 'end_battle':
      return 'the end of the battle';
    case 'set_battle_fact': {
      const asked = scoring.questions.find(({ field }) => field.name === command.name);
      return `“${asked?.field.label ?? command.name}”${whose(command.side)}`;
    }
    case 'enter_totals':
      return `the totals, ${command.totals.a} to ${command.totals.b}`;
    case 'resume_battle':
      return 'the return to the fighting';
  }
}
