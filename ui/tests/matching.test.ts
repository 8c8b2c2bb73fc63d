import { expect, test } from 'vitest';
import cases from '../../tests/cases/names.json';
import { fold, matching, naturalOrder } from '../src/kit/matching';

test.each(cases.fold)('%s folds as it does in Rust', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test.each(cases.match)('$typed finds what it finds in Rust', ({ typed, names, found }) => {
  expect(matching(names, typed, (name) => name)).toEqual(found);
});

test.each(cases.order)('%s comes first, as it does in Rust', (...names) => {
  expect([...names].reverse().sort(naturalOrder)).toEqual(names);
});
