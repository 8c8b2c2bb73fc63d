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

  await app.driver.switchTo().window(monitor);
  await app.click('Fill segment 2', card('north'));
  await fromMenu('Spotlight an objective');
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
