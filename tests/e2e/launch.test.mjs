import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { binary } from '../browser/harness/tools.mjs';

test('a second launch leaves, and the first window has the focus', async (t) => {
  const app = await launch(t);
  await app.see('Throughline');
  const first = await app.desktop.window('Throughline$');
  await app.desktop.run(binary('throughline'));
  assert.equal(await app.desktop.run('xdotool', 'getactivewindow'), first);
});
