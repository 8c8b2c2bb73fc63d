import { expect, test } from 'vitest';
import { ranked, type Rankable } from '../src/features/palette/ranking';

const lines = (...titles: string[]): Rankable[] => [
  ...titles.flatMap((about) => ['Fill a segment', 'Abandon'].map((label) => ({ label, about }))),
  ...titles.map((label) => ({ label })),
];

test.each<[string, string[], Rankable | undefined]>([
  [
    'fill gate',
    ['Investigate the well', 'Open the gate'],
    { label: 'Fill a segment', about: 'Open the gate' },
  ],
  ['fill gate', ['Burn the gatehouse', 'Open the gate'], { label: 'Fill a segment', about: 'Open the gate' }],
  ['fill the gate', ['Open the gate', 'The gate'], { label: 'Fill a segment', about: 'The gate' }],
  ['fill room 1', ['Room 10', 'Room 1'], { label: 'Fill a segment', about: 'Room 1' }],
  ['fill', ['Chosen', 'Other'], { label: 'Fill a segment', about: 'Chosen' }],
  ['fill 龍', ['黒龍を倒す'], { label: 'Fill a segment', about: '黒龍を倒す' }],
  ['fill gate', ['Investigate the well'], undefined],
  ['gate', ['Investigate the well'], { label: 'Investigate the well' }],
  ['abandon ship', ['Abandon ship'], { label: 'Abandon ship' }],
  ['fill the well', ['Fill the well'], { label: 'Fill the well' }],
])('“%s” among %j first offers %j', (query, titles, first) => {
  expect(ranked(lines(...titles), query)[0]).toEqual(first);
});
