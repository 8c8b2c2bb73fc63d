// The development server itself, and the window's way to Rust.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { objective, party } from './harness/seeds.mjs';

const campaigns = { Siege: [...party, objective('gate', 'Hold the gate')] };

test('the development server is on loopback, and answers nothing without its token', async (t) => {
  const app = await launch(t, { campaigns });
  const { origin, hostname } = new URL(app.page.url());
  assert.equal(hostname, '127.0.0.1');
  const body = JSON.stringify({ name: 'campaigns' });
  for (const token of ['', '?token=', '?token=wrong']) {
    assert.equal((await fetch(`${origin}/dev/ask${token}`, { method: 'POST', body })).status, 403);
    assert.equal((await fetch(`${origin}/dev/hear${token}`)).status, 403);
    assert.equal((await fetch(`${origin}/dev/served/x${token}`)).status, 403);
  }
});

test('the table screen opens in a window of the browser, and follows', async (t) => {
  const app = await launch(t, { campaigns });
  await app.click('Siege');
  await app.click('Table screen');
  const [table] = await Promise.all([app.page.waitForEvent('popup'), app.click('Open the table screen')]);
  await app.click('Fill segment 2');
  await table.getByText('2 / 6').waitFor();
});

test('a kill loses no tick, and the next start is on the same board', async (t) => {
  const app = await launch(t, { campaigns });
  await app.click('Siege');
  await app.click('Fill segment 2');
  await app.seeMeter('Hold the gate', '2 of 6 segments');
  await app.kill();
  await app.start();
  await app.seeMeter('Hold the gate', '2 of 6 segments');
});
