import type { Difficulty } from '../../generated/Difficulty';

export const GUIDANCE: Record<Difficulty, string> = {
  simple: 'Done in one scene. A plain task, with little riding on it.',
  basic: 'The usual choice: a few scenes. Someone may get hurt, and people will hear of it.',
  challenging: 'Fills an evening. Lives or great damage hang on it, and it is talked of for long.',
  monumental: 'Takes several evenings. A vast effort that decides many fates and enters history.',
  legendary: 'Spans the campaign. The work of whole factions, remembered for centuries.',
};

export const DIFFICULTIES = Object.keys(GUIDANCE) as Difficulty[];
