import { expect, test } from 'vitest';
import { isSigned, isWholeFace, typedNumber, typedRoll } from '../src/features/dice/typed';

test.each([
  [' 12 ', 12, false],
  ['１２', 12, false],
  ['＋３', 3, true],
  ['–3', -3, true],
  ['− 3', -3, true],
  ['', undefined, false],
])('“%s” is %s', (text, number, signed) => {
  expect([typedNumber(text), isSigned(text)]).toEqual([number, signed]);
});

test.each(['1 2', '6,5', '1e3', 'six', '-'])('“%s” is refused as the fault of its box', (text) => {
  expect(() => typedNumber(text, 'target')).toThrow(expect.objectContaining({ field: 'target' }));
});

test('zeros are the highest face of a d10 and a d100, in any width', () => {
  expect([typedRoll('0', 10), typedRoll('００', 100), typedRoll('0', 6)]).toEqual([10, 100, 0]);
});

test('1 waits for a second digit only on a die that has a 10', () => {
  expect(['1', '2', '0', '10'].map((digits) => isWholeFace(digits, 10))).toEqual([false, true, true, true]);
  expect(isWholeFace('1', 8)).toBe(true);
});
