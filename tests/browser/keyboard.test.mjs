import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key, launch, until } from './harness/app.mjs';

test('a whole evening is run from the keyboard', async (t) => {
  const app = await launch(t);
  const closed = () => app.gone('[role=dialog]');
  const focusIn = (css) =>
    until(`the focus in ${css}`, () => app.run((css) => !!document.activeElement.closest(css), css));
  /** Types into the dialog with this heading once it has the focus, and waits for it to close. */
  async function answer(heading, ...keys) {
    await app.see(heading, '[role=dialog]');
    await focusIn('[role=dialog] :is(input, button)');
    await app.press(...keys);
    await closed();
  }
  async function palette(words) {
    await app.chord(Key.CONTROL, 'k');
    await focusIn('[role=combobox]');
    await app.press(words, Key.ENTER);
    await app.gone('[role=combobox]');
  }

  await palette('new camp');
  await answer('New campaign', 'Keys Alone', Key.ENTER);
  await app.press('?');
  await answer('Roll everything owed', Key.ESCAPE);
  await app.press('l');
  await answer('Add a Legend', 'Zoë Marsh', Key.ENTER);
  await app.press('g');
  await answer('Start game session 1', 'First light', Key.ENTER);
  await app.press('s');
  await answer('Start a scene', 'At the ferry', Key.ENTER);

  await app.press('o');
  await focusIn('.quick-add');
  await app.press('Cross the river', Key.ARROW_UP, Key.ENTER);
  await app.find('.objective.chosen');
  await app.press(Key.ESCAPE, '+++-');
  await app.seeMeter('Cross the river', '2 of 6 segments');
  await app.press('a');
  await app.see('Activity test', '[role=dialog]');
  await focusIn('[role=dialog] input');
  await app.press('55', Key.TAB, '00', Key.ENTER);
  await answer('100 is always a Fumble', Key.ENTER);
  await app.seeMeter('Cross the river', '0 of 6 segments');
  await app.chord(Key.CONTROL, 'z');
  await app.seeMeter('Cross the river', '2 of 6 segments');

  await app.press('n');
  await focusIn('.note-box');
  await app.press('The rope holds for [[zoe');
  await app.see('Zoë Marsh', '[role=listbox]');
  await app.press(Key.ENTER, '.', Key.ENTER);
  await app.see('The rope holds for Zoë Marsh.', '.entry');
  await app.find('.entry .prose a[href^="#legend/"]');
  await app.press(Key.ESCAPE);

  await palette('fill river');
  await app.seeMeter('Cross the river', '3 of 6 segments');
  await app.press('p');
  await app.see('Progress Test', '[role=dialog]');
  await app.press('3');
  await app.see('3 equals 3: Crit', '[role=dialog]');
  await focusIn('input');
  await app.press('A boat is waiting', Key.ENTER);
  await closed();
  await app.see('A boat is waiting', '.entry');

  await palette('call stability');
  await answer('Call a Stability Test', 'What was in the boat', Key.ENTER);
  await app.press('t');
  await focusIn('.tray');
  await app.press('70');
  await app.see('70 is over 50: Failure', '.tray');
  await app.press(Key.TAB, '4', Key.ENTER);
  await app.seeMeter('Stability of Zoë Marsh', '46');

  await palette('4d6kh3');
  await app.see('A roll of 4d6kh3', '.entry');
  await app.press('g');
  await app.see('Won: Cross the river', '.entry');

  await app.quit();
  const { legends, objectives, owed } = JSON.parse(app.cli(['show', 'Keys Alone', '--json']));
  assert.equal(objectives[0].status, 'completed');
  assert.ok(legends[0].legend_skill >= 1 && legends[0].legend_skill <= 6);
  assert.deepEqual(owed, []);
});
