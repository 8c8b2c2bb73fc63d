import { expect, test } from 'vitest';
import { Attempt } from '../src/kit/attempt.svelte';

test.each([
  ['title', 'first'],
  ['deadline.left', 'second'],
  ['deadline[2].words', 'second'],
  ['parent', undefined],
])('a refusal of %s marks the %s box, and goes when something is changed', async (field, box) => {
  const form = document.createElement('form');
  form.innerHTML =
    '<input id="first" data-field="title" /><p data-field="deadline"><input id="second" /></p>';
  const attempt = new Attempt();
  await attempt.run(() => Promise.reject({ code: 'invalid', message: 'No.', field }));
  const unmark = attempt.marks(form);
  expect([attempt.refusal, form.querySelector('[aria-invalid]')?.id]).toEqual(['No.', box]);

  form.dispatchEvent(new Event('input'));
  unmark?.();
  expect([attempt.refusal, form.querySelector('[aria-invalid]')]).toEqual([undefined, null]);
});
