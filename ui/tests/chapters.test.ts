import { expect, test } from 'vitest';
import { chapters } from '../src/features/players/journal/chapters';
import type { Entry } from '../src/generated/Entry';

const entry = (id: string, kind: Entry['kind'], scene: string | null) =>
  ({ id, kind, scene, facts: {}, session: 1, time: '2026-03-01T12:00:00Z', text: [{ text: id }] }) as Entry;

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

test('a past game session is headed by its own date, and may be number 0', () => {
  const facts = { past_sessions: { date: '2019-05-04' } };
  const past = { ...entry('past', 'session_started', null), session: 0, facts } as Entry;
  const headings = chapters([past, { ...entry('notes', 'note', null), session: 0 }]).map((it) => it.heading);
  expect(headings).toEqual(['Game session 0 · 4 May 2019']);
});
