import { expect, test } from 'vitest';
import { byDirection } from '../src/kit/direction';

test('a bracket goes with the words that opened it', () => {
  expect(byDirection('It fails: שער (לילה).')).toEqual(['It fails: ', 'שער (לילה)', '.']);
  expect(byDirection('It fails (שער).')).toEqual(['It fails (', 'שער', ').']);
  expect(byDirection('It fails (שער «לילה»).')).toEqual(['It fails (', 'שער «לילה»', ').']);
  expect(byDirection('It fails.')).toEqual(['It fails.']);
});
