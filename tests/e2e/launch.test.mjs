import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch, until } from './harness/app.mjs';
import { objective, party } from '../browser/harness/seeds.mjs';
import { binary, root } from '../browser/harness/tools.mjs';

test('a second launch leaves, and the first window has the focus', async (t) => {
  const app = await launch(t);
  await app.see('Throughline');
  const first = await until('the window', () => app.desktop.window('Throughline$'));
  await app.desktop.run(binary('throughline'));
  await until('the focus', async () => (await app.desktop.run('xdotool', 'getactivewindow')) === first);
});

test('with no display, the app and its script say so and point to the command line', () => {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', GDK_BACKEND: 'x11' };
  for (const program of [binary('throughline'), `${root}/scripts/run`]) {
    const { status, stderr } = spawnSync(program, { env, encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /no display[^]*throughline-cli/);
    assert.doesNotMatch(stderr, /panic/);
  }
});

test('the window fits a small laptop, at first and after a larger display', async (t) => {
  const app = await launch(t, { screen: '1366x768' });
  const fits = async () => {
    const { width, height } = await app.desktop.shape('Throughline$');
    return width > 1200 && width <= 1366 && height <= 768;
  };
  await until('the first window to fit', fits);
  await app.quit();

  const remembered = join(app.home, 'config/app.throughline.desktop/.window-state.json');
  const { main } = JSON.parse(readFileSync(remembered, 'utf8'));
  assert.equal(main.maximized, false);
  writeFileSync(remembered, JSON.stringify({ main: { ...main, width: 2400, height: 1300 } }));
  await app.start();
  await until('the remembered window to fit', fits);
});

test('under Wayland a campaign is played, and the table screen follows', async (t) => {
  const app = await launch(t, {
    screen: 'wayland',
    campaigns: { Siege: [...party, objective('gate', 'Hold the gate')] },
  });
  await app.click('Siege');
  await app.click('Fill segment 2');
  await app.seeMeter('Hold the gate', '2 of 6 segments');
  await app.click('Table screen');
  await app.click('Open the table screen');
  const monitor = await app.driver.getWindowHandle();
  const table = await until('a second window', async () =>
    (await app.driver.getAllWindowHandles()).find((it) => it !== monitor),
  );
  await app.driver.switchTo().window(table);
  await app.see('2 / 6');
});
