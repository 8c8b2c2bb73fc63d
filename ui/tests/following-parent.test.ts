import { expect, test } from 'vitest';
import { underParent, type Seen } from '../src/features/objectives/following-parent';

const LEVELS = ['public', 'veiled', 'personal', 'secret'] as const;
const party = ['ana', 'bram'];
const untouched = { visibility: false, legends: false };

test('a parent never replaces what was chosen, nor loosens a default', () => {
  for (const [place, visibility] of LEVELS.entries()) {
    for (const [parentsPlace, inherited] of LEVELS.entries()) {
      const form: Seen = { visibility, legends: party };
      const parent: Seen = { visibility: inherited, legends: ['ana'] };
      expect(underParent(form, { visibility: true, legends: true }, parent)).toEqual(form);
      expect(underParent(form, untouched, parent).visibility).toBe(LEVELS[Math.max(place, parentsPlace)]);
    }
  }
});

test('a personal parent gives a step its own Legends', () => {
  const parent: Seen = { visibility: 'personal', legends: ['ana'] };
  expect(underParent({ visibility: 'public', legends: party }, untouched, parent)).toEqual(parent);
});
