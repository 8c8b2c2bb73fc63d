// The manual's pictures of pages and of an import.

import { resolve } from 'node:path';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';

const root = resolve(import.meta.dirname, '../..');
const saved = (name) => resolve(root, 'docs/pictures', name);

test('a page of the sample, and the preview of an import', async (t) => {
  const prepare = (app) => app.cli(['sample']);
  const app = await launch(t, { prepare, viewport: { width: 1280, height: 800 } });
  await app.click(app.cli(['list']).trim());
  await app.click('Pages');
  await app.click('Provost Crake', '[role=listbox]');
  await app.see('Mentioned in');
  await app.page.waitForFunction(() =>
    [...document.querySelectorAll('.reader img')].every((it) => it.complete),
  );
  await app.page.mouse.move(0, 0);
  await app.screenshot(saved('pages'));

  await app.run(() => (document.documentElement.dataset.theme = 'light'));
  await app.menu('import-notes');
  await app.answerFileDialog(/folder of notes/, resolve(root, 'tests/fixtures/vault'));
  await app.click('vault');
  await app.click('02 - Atlas');
  await app.click('Saltmarsh');
  await app.page.mouse.move(0, 0);
  await app.page.getByRole('dialog').screenshot({ path: `${saved('import')}.png` });
});
