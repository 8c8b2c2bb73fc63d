import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key, launch, until } from './harness/app.mjs';

const objective = (id, title, more) => ({
  do: 'add_objective',
  id,
  title,
  difficulty: 'challenging',
  ...more,
});
const campaigns = {
  Harbour: [
    { do: 'add_legend', id: 'ada', name: 'Ada' },
    { do: 'add_legend', id: 'bram', name: 'Bram' },
    objective('north', 'Hold the gate', { legends: ['bram'], private_notes: 'The traitor has a key' }),
    objective('south', 'Hold the gate'),
    objective('plot', 'The traitor acts', { visibility: 'secret' }),
    objective('kin', 'Find my sister', { visibility: 'personal', legends: ['ada'] }),
  ],
};
const card = (id) => `[data-objective="${id}"]`;

async function opened(t) {
  const app = await launch(t, { campaigns });
  await app.click('Harbour');
  await app.see('Hold the gate');
  return app;
}

test('the table screen follows the Monitor, and cannot call their commands', async (t) => {
  const app = await opened(t);
  const monitor = await app.driver.getWindowHandle();
  const fromMenu = async (entry) => {
    await app.driver.switchTo().window(monitor);
    await app.click('Table screen');
    await app.click(entry);
  };
  await fromMenu('Open the table screen');
  const table = await until('a second window', async () =>
    (await app.driver.getAllWindowHandles()).find((it) => it !== monitor),
  );
  const toTable = () => app.driver.switchTo().window(table);
  await toTable();
  await app.see('Hold the gate');
  assert.doesNotMatch(await app.text(), /traitor|sister/);

  for (const command of [
    'ask',
    'hear',
    'play',
    'pull',
    'search',
    'start_preview',
    'shown',
    'plugin:event|listen',
    'plugin:dialog|open',
  ]) {
    const answer = await app.run(
      (command) => window.__TAURI_INTERNALS__.invoke(command).then(() => 'answered', String),
      command,
    );
    assert.match(answer, /not allowed/, command);
  }

  const smuggle = (asking) =>
    window.__TAURI_INTERNALS__.invoke('ask_table', { asking }).catch((it) => it.message);
  assert.match(await app.run(smuggle, { name: 'search', arguments: { query: 'traitor' } }), /not allowed/);
  const picture = (path) => {
    const image = new Image();
    const asking = JSON.stringify({ name: 'manual_picture', arguments: { path } });
    image.src = window.__TAURI_INTERNALS__.convertFileSrc(asking, 'served');
    return image.decode().then(
      () => 'shown',
      () => 'refused',
    );
  };
  assert.equal(await app.run(picture, 'pictures/play.png'), 'refused');
  await app.driver.switchTo().window(monitor);
  assert.equal(await app.run(picture, 'pictures/play.png'), 'shown');

  await app.click('Fill segment 2', card('north'));
  await fromMenu('Spotlight an objective');
  await app.see('Hold the gate', '[role=dialog]');
  assert.doesNotMatch(await app.text('[role=dialog]'), /traitor|sister/);
  await app.click('Hold the gate');
  await fromMenu('Switch the table’s full screen');
  await toTable();
  await app.see('2 / 6', card('north'));
  await app.gone(card('south'));
  await until('full screen', () => app.run(() => innerHeight === screen.height));
  await app.screenshot('table-window');
  await app.press(Key.ESCAPE);
  await until('a window again', () => app.run(() => innerHeight < screen.height));

  await fromMenu('Blank the table screen');
  await toTable();
  await app.seeNo('Hold the gate');
  await fromMenu('Close the table screen');
  await until('one window', async () => (await app.driver.getAllWindowHandles()).length === 1);
});

test('the table screen opens on the other display each time, and keeps the computer awake', async (t) => {
  const app = await launch(t, { campaigns, screen: 'two displays' });
  const asked = await app.desktop.watchBus();
  await app.click('Harbour');
  await app.see('Hold the gate');
  assert.doesNotMatch(asked(), /Inhibit/);

  for (const time of ['first', 'second']) {
    await app.click('Table screen');
    await app.click('Open the table screen');
    const x = async () => (await app.desktop.shape('^Table screen$')).x;
    await until(`the TV, the ${time} time`, async () => (await x()) >= 1024);
    await app.desktop.run('xdotool', 'windowmove', await app.desktop.window('^Table screen$'), 0, 0);
    await until('the move', async () => (await x()) < 1024);
    await app.desktop.keys('^Table screen$', 'alt+F4');
    await until('one window', async () => (await app.driver.getAllWindowHandles()).length === 1);
  }
  await until('a request to stay awake', () => /member=Inhibit[^]*Players are following/.test(asked()));
});
