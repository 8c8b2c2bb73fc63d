import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Key, launch } from './harness/app.mjs';

const objective = (id) => ({ do: 'add_objective', id, title: id, difficulty: 'basic' });

test('a house rule holds for new play, and leaves past play alone', async (t) => {
  const app = await launch(t, { campaigns: { Reach: [objective('before')] } });
  await app.click('Reach');
  await app.see('Own the rulebook?');

  await app.click('Enter the Objective Table');

  await app.fill('Basic: Segments', 50);
  await app.click('Apply');
  await app.see('“Basic: Segments” is 50, but must be 1 to 40');
  await app.fill('Basic: Stability lost on a Failure', 'lots');
  await app.click('Apply');
  await app.see('“Basic: Stability lost on a Failure”: “lots” cannot be rolled');
  await app.fill('Basic: Segments', 5);
  await app.press(Key.TAB, '5', Key.TAB, '1', Key.TAB, '1d4+1');
  await app.click('A Fumble offers it too');
  await app.click('Rules reference');
  await app.click('Back');
  await app.see('default 1d4');
  await app.screenshot('house rules');
  await app.click('Apply');
  await app.seeNo('Not applied yet');

  const file = join(app.home, 'rules.toml');
  await app.click('Export…');
  await app.answerFileDialog('Export house rules', file);
  await app.see('Exported to');
  const exported = readFileSync(file, 'utf8');
  assert.match(
    exported,
    /\[difficulty\.basic\]\nsegments = 5\ndie = 5\nsuccess_loss = "1"\nfailure_loss = "1d4\+1"/,
  );

  const importing = async (text) => {
    writeFileSync(file, text);
    await app.click('Import…');
    await app.answerFileDialog('Import house rules', file);
  };
  await importing(exported.replace('shaken_at', 'shakn_at'));
  await app.see('unknown field `shakn_at`');
  await importing(`\uFEFF${exported.replace('shaken_at = 5', 'shaken_at = 3').replaceAll('\n', '\r\n')}`);
  await app.see('Not applied yet');
  await app.click('Apply');
  await app.seeNo('Not applied yet');

  await app.click('Rules reference');
  await app.see('Losing 3 or more at once');
  await app.see('a Fumble offers it too');
  await app.screenshot('rules reference');
  await app.click('Board');
  await app.seeNo('Own the rulebook?');

  await app.quit();
  app.cli(['play', 'Reach'], JSON.stringify(objective('after')));
  const { objectives } = JSON.parse(app.cli(['show', 'Reach', '--json']));
  assert.deepEqual(
    objectives.map(({ segments }) => segments),
    [4, 5],
  );
});
