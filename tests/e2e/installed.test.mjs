// scripts/test-install runs this on installed programs, with the checkout gone.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';

test('the programs carry their screens, the sample and the mission packs', async (t) => {
  const app = await launch(t);
  await app.click('Open the sample');
  await app.find('[data-objective] [role=meter]');
  await app.click('Battles');
  for (const game of ['Legions Imperialis', 'Galactica', 'Shadow War']) await app.see(game);
  await app.quit();

  assert.match(app.cli(['export', app.cli(['list']).trim()]), /^# The Lamps of Vesper Reach/);
  const sheet = join(app.home, 'sheet.json');
  writeFileSync(sheet, JSON.stringify({ mission: 'shadow-war/the-relic', end: { relic: 'evacuated' } }));
  assert.equal(JSON.parse(app.cli(['score', sheet])).winner, 'a');
});
