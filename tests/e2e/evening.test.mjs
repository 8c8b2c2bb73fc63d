import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Key, launch } from './harness/app.mjs';

test('an evening is played, survives a restart, and is exported', async (t) => {
  const app = await launch(t);
  await app.click('New campaign');
  await app.fill('Name', 'The Long Siege');
  await app.click('Create');

  for (const [name, stability] of [
    ['Mara "Red" Voss', 60],
    ['Dr. Ilse Brandt', 45],
  ]) {
    await app.click('Add a Legend', '.party');
    await app.fill('Name', name);
    await app.fill('Stability', stability);
    await app.click('Add');
    await app.see(name, '.party');
  }

  await app.fill('New objective', 'Defend the city');
  await app.click('Challenging');
  await app.click('Begin');
  await app.click('Say what failing would cost');
  await app.fill('Consequence', 'The harbour burns');
  await app.click('Save');
  await app.click('Fill segment 4');
  await app.seeMeter('Defend the city', '4 of 6 segments');

  await app.click('Progress Test');
  await app.see(/Success 50% Crit 17% Failure 17% Fumble 17%/, '[role=dialog]');
  await app.see(/67%.*83%/, '[role=dialog]');
  await app.click('5: Failure');
  await app.see('5 is over 4: Failure', '[role=dialog]');
  await app.fill('New name', 'Hold the citadel');
  await app.click('Double Down');
  await app.seeMeter('Hold the citadel', '4 of 8 segments');

  await app.click('Progress Test');
  await app.click('8: Fumble');
  await app.fill('Twist', 'The gate was opened from within');
  await app.click('Leave it in the tray');
  await app.gone('[role=dialog]');
  for (const [name, loss, left] of [
    ['Mara "Red" Voss', 3, '57'],
    ['Dr. Ilse Brandt', 6, '39'],
  ]) {
    await app.fill('Real loss', `${loss}${Key.ENTER}`, `.tray [aria-label^='${name}']`);
    await app.seeMeter(`Stability of ${name}`, left);
  }
  await app.see('Dr. Ilse Brandt is Shaken', '.tray');

  await app.click('Undo Dr. Ilse Brandt’s Stability Test');
  await app.seeMeter('Stability of Dr. Ilse Brandt', '45');
  await app.click('Redo');
  await app.seeMeter('Stability of Dr. Ilse Brandt', '39');

  await app.see('to 39', '.entry:last-child');
  const shown = '.party, .tray, .entry';
  const before = await app.text(shown);
  await app.restart();
  await app.seeMeter('Hold the citadel', '4 of 8 segments');
  await app.seeExactly(before, shown);
  await app.click('Undo');
  await app.seeMeter('Stability of Dr. Ilse Brandt', '45');
  await app.restart();
  await app.click('Redo');
  await app.seeMeter('Stability of Dr. Ilse Brandt', '39');

  const file = join(app.home, 'siege.md');
  await app.click('The Long Siege');
  await app.click('Export');
  await app.click('Export…');
  await app.answerFileDialog('Export', file);
  await app.see('Exported to');
  const journal = readFileSync(file, 'utf8');
  const told = [
    'Defend the city',
    '4 of 6',
    '5 is over 4: Failure',
    'Hold the citadel',
    'Fumble',
    'The harbour burns',
    'The gate was opened from within',
    '57',
    '39',
  ];
  told.reduce((from, words) => {
    const at = journal.indexOf(words, from);
    assert.ok(at >= 0, `The journal lacks "${words}" in its place:\n${journal}`);
    return at;
  }, 0);
});
