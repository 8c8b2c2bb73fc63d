import { expect, test, vi } from 'vitest';

/** Starts the window afresh, with only its storage left. */
async function launch(id = 'first') {
  vi.resetModules();
  vi.doMock('../src/core/campaign.svelte', () => ({ campaign: { id } }));
  return { ...(await import('../src/core/half-typed.svelte')), ...(await import('svelte')) };
}

test('what was typed outlasts a restart, in its own campaign, until it is cleared', async () => {
  const blank = { rows: [{ name: '' }] };
  const before = await launch();
  before.halfTyped('losses', blank).value.rows.push({ name: 'two\nlines' });
  before.flushSync();

  expect((await launch('second')).halfTyped('losses', blank).changed).toBe(false);
  const after = await launch();
  expect(after.halfTyped('losses', blank).value.rows[1]).toEqual({ name: 'two\nlines' });
  after.halfTyped('losses', blank).clear();
  after.flushSync();
  expect(localStorage.length).toBe(0);
});

test('what was typed over something that has since changed is dropped', async () => {
  const { halfTyped, flushSync } = await launch();
  halfTyped('rules', { die: 6 }).value.die = 8;
  flushSync();
  expect(halfTyped('rules', { die: 6 }).value.die).toBe(8);
  expect(halfTyped('rules', { die: 10 }).value.die).toBe(10);
});
