import { expect, test } from 'vitest';
import { chapters } from '../src/features/players/journal/chapters';
import type { Entry } from '../src/generated/Entry';

const entry = (id: string, kind: Entry['kind'], scene: string | null) =>
  ({ id, kind, scene, session: 1, time: '2026-03-01T12:00:00Z', text: [{ text: id }] }) as Entry;

const laidOut = (...entries: Entry[]) =>
  chapters(entries).flatMap(({ lines }) =>
    lines.map(({ entry, continued }) => (continued ? `${continued}: ${entry.id}` : entry.id)),
  );

test('the newest comes first, under its scene, and what follows a scene stands outside it', () => {
  const entries = [
    entry('session', 'session_started', null),
    entry('before', 'note', null),
    entry('Quay', 'scene', 'Quay'),
    entry('first', 'note', 'Quay'),
    entry('second', 'note', 'Quay'),
    entry('after', 'note', null),
  ];
  expect(laidOut(...entries)).toEqual(['session', 'after', 'Quay', 'second', 'first', 'before']);
});

test('a scene whose heading is on an earlier page is still named', () => {
  expect(laidOut(entry('first', 'note', 'Quay'), entry('second', 'note', 'Quay'))).toEqual([
    'Quay: second',
    'first',
  ]);
});
