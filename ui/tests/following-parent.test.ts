import { expect, test } from 'vitest';
import { underParent, type Seen } from '../src/features/objectives/following-parent';

const LEVELS = ['public', 'veiled', 'personal', 'secret'] as const;
const party = ['ana', 'bram'];
const untouched = { visibility: false, legends: false };

test('a parent never replaces what was chosen, nor loosens a default', () => {
  for (const [place, visibility] of LEVELS.entries()) {
    for (const [parentsPlace, inherited] of LEVELS.entries()) {
      const form: Seen = { visibility, legends: party };
      const parent = { visibility: inherited, when_seen: inherited, legends: ['ana'] };
      expect(underParent(form, { visibility: true, legends: true }, parent)).toEqual(form);
      expect(underParent(form, untouched, parent).visibility).toBe(LEVELS[Math.max(place, parentsPlace)]);
    }
  }
});

test.each(['personal', 'secret'] as const)(
  'a parent for one Legend gives a step that Legend while it is %s',
  (visibility) => {
    const parent: Seen = { visibility, legends: ['ana'] };
    const form: Seen = { visibility: 'public', legends: party };
    expect(underParent(form, untouched, { ...parent, when_seen: 'personal' })).toEqual(parent);
  },
);
