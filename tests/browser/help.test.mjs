import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Key, launch, until } from './harness/app.mjs';
import { assertSound } from './harness/phones.mjs';

test('the manual opens with its pictures from the first screen, and again where it was left', async (t) => {
  const app = await launch(t);
  await app.click('Manual');
  await app.see('The Throughline manual', 'article');
  await app.click('Playing', 'article');
  await app.see('Playing', '[aria-current=page]');
  await app.find('article img');
  await until('the pictures', () => app.run(() => [...document.images].every((it) => it.naturalWidth)));
  await app.screenshot('manual');
  await assertSound(app.page);

  await app.press(Key.ESCAPE);
  await app.gone('[role=dialog]');
  await app.menu('manual');
  await app.see('Playing', '[aria-current=page]');
});

test('a fault in the window is in the log, without its words', async (t) => {
  const app = await launch(t, { campaigns: { Siege: [] } });
  await app.click('Siege');
  await app.see('Party');
  await app.run(() => {
    const error = new Error('The traitor is Rusk');
    error.stack = `${error}\n    at ${document.querySelector('script[src*=index]').src}:2:71`;
    reportError(error);
  });
  const file = join(app.data, 'throughline.log');
  await until('the line', () => /a fault at index[\w-]+\.js:2:71/.test(readFileSync(file, 'utf8')));
  await app.menu('log');
  await app.see(file);
  assert.match(await app.page.getByLabel('The log').inputValue(), /started on .*\n.*a fault at/);
  assert.doesNotMatch(readFileSync(file, 'utf8'), /traitor|Siege/);
  await app.screenshot('log');
});
