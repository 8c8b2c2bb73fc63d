import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { Key, launch } from './harness/app.mjs';
import { assertSound } from './harness/phones.mjs';

const VAULT = resolve(import.meta.dirname, '../fixtures/vault');

test('a vault is imported as the Monitor chooses, only once, and undone in one step', async (t) => {
  const app = await launch(t, { campaigns: { River: [] } });
  const field = (name) => app.page.getByLabel(name, { exact: true });
  await app.click('River');
  await app.click('Pages');
  await app.click('Import notes');
  await app.answerFileDialog(/folder of notes/, VAULT);
  await app.see('Import 12 pages and 3 game sessions');
  await field('All of Compendium becomes').selectOption('Thing');
  await field('Wardens becomes').selectOption('Faction');
  await field('The Flood becomes').selectOption('Leave out');
  await field('All of 02 - Atlas is public').check();
  await app.fill('Date of S01', '2024-02-30');
  await app.click('Import 11 pages');
  await app.see('is not a date', '[role=alert]');
  await app.fill('Date of S01', '2024-02-27');
  await app.screenshot('import-preview');
  await assertSound(app.page);

  await app.doubleClick('Import 11 pages');
  await app.see('This would show players 3 notes');
  await app.click('Go on and reveal');
  await app.see('Imported 11 pages, 3 game sessions and 3 pictures');
  await app.see('“torn.png” is cut short');
  await app.screenshot('import-done');
  await app.click('Show the pages');
  await app.see('All 11 People 3 Places 3 Factions 1 Things 2 Lore 2');
  await app.click('Oda Venn');
  await app.see(/Game session 1 .*We meet Oda Venn/i, '.mentions');
  assert.equal((await app.ask('sessions'))[1].date, '2024-02-27');
  await app.page.waitForFunction(() => document.querySelector('.reader img')?.naturalWidth > 0);
  await app.screenshot('import-page');

  await app.chord(Key.CONTROL, 'k');
  await app.press('made our Legends');
  await app.see('We made our Legends. Game session 0', '[role=option]');
  await app.press(Key.ENTER);
  await app.see('From game session 0 We made our Legends', '[role=dialog]');
  await app.press(Key.ESCAPE);

  await app.menu('import-notes');
  await app.answerFileDialog(/folder of notes/, VAULT);
  await app.see('Import 1 page');
  await app.press(Key.ESCAPE);
  await app.click('Undo importing 14 notes');
  await app.see('No pages yet');
  assert.deepEqual(await app.ask('sessions'), []);
});
