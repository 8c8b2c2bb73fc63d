// The players' page and the table screen in a browser, served by the command line.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { nginx } from './harness/nginx.mjs';
import {
  assertFits,
  assertSound,
  devices,
  picture,
  serve,
  shows,
  SMALL_PHONE,
  tab,
  tap,
  TV,
} from './harness/phones.mjs';
import { cli, root } from './harness/tools.mjs';

const ada = { do: 'add_legend', id: 'ada', name: 'Ada' };
const objective = (id, more) => ({
  do: 'add_objective',
  id,
  title: `Hold the ${id}`,
  difficulty: 'challenging',
  ...more,
});

async function served(t) {
  const data = mkdtempSync(join(tmpdir(), 'throughline-'));
  cli(data, ['new', 'Harbour']);
  const start = JSON.parse(cli(data, ['show', 'Harbour', '--json']));
  const server = await serve(t, data, 'Harbour');
  t.after(() => rmSync(data, { recursive: true }));
  return { ...server, start };
}

test('serve outlasts its input, and stops cleanly on a signal', async (t) => {
  const server = await served(t);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/\w{26}\/$/);
  await server.play(ada);
  await once(server.child.stdin.end(), 'close');
  assert.match(await (await fetch(`${await server.link('Ada')}journal.md`)).text(), /Ada/);
  assert.deepEqual(await server.stop('SIGTERM'), [0, null]);
});

test('a phone works under a proxy’s path, and catches up after losing the network', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  await server.play(ada, objective('gate', { legends: ['ada'] }));
  await server.play(
    ...Array.from({ length: 45 }, (_, count) => ({ do: 'note', text: `Note ${count} <img src=x>` })),
  );
  const { port, pathname } = new URL(await server.link('Ada'));
  const proxy = createServer((asked, answer) => {
    if (!asked.url.startsWith('/games/')) return answer.writeHead(502).end();
    const { method, headers } = asked;
    const onward = request({
      host: '127.0.0.1',
      port,
      path: asked.url.slice('/games'.length),
      method,
      headers,
    });
    onward.on('response', (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers)));
    asked.pipe(onward.on('error', () => answer.destroy()));
  }).listen(0, '127.0.0.1');
  t.after(() => proxy.close().closeAllConnections());
  await once(proxy, 'listening');

  const phone = await open(`http://127.0.0.1:${proxy.address().port}/games${pathname.slice(0, -1)}`);
  await shows(phone, 'gate', '0 / 6');
  await phone.context().setOffline(true);
  await phone.getByText('This may be out of date').waitFor();
  await server.play({ do: 'progress', objective: 'gate', by: 2 });
  await phone.context().setOffline(false);
  await shows(phone, 'gate', '2 / 6');
  assert.equal(await phone.getByText('This may be out of date').count(), 0);

  await tab(phone, 'Journal');
  await phone.getByRole('button', { name: 'Earlier entries' }).click();
  await phone.getByText('Note 0 <img src=x>').waitFor();
  await assertSound(phone);
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    phone.getByRole('button', { name: 'Download' }).click(),
  ]);
  assert.equal(download.suggestedFilename(), 'Harbour.md');
  assert.match(readFileSync(await download.path(), 'utf8'), /Hold the gate/);

  await phone.getByRole('link', { name: 'Hold the gate' }).first().click();
  await shows(phone, 'gate', '2 / 6');

  await tab(phone, 'Propose');
  await phone.getByLabel('Goal').fill('x'.repeat(201));
  await phone.getByRole('button', { name: 'Send' }).click();
  await phone.getByRole('alert').getByText('200').waitFor();
  await phone.getByLabel('Goal').fill('Raise the fleet');
  await phone.getByRole('button', { name: 'Send' }).click();
  await phone.getByText('Waiting for the Monitor').waitFor();
  await assertSound(phone);
});

test('a phone keeps its older pages through new play, and drops a note that is hidden again', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  await server.play(...Array.from({ length: 45 }, (_, count) => ({ do: 'note', text: `Note ${count}.` })));
  const phone = await open(server.url);
  await tab(phone, 'Journal');
  await phone.getByRole('button', { name: 'Earlier entries' }).click();
  await phone.getByText('Note 0.').waitFor();
  await server.play({ do: 'note', text: 'News.' });
  await phone.getByRole('button', { name: 'Show the latest' }).waitFor();
  assert.equal(await phone.getByText('Note 0.').count(), 1);

  // The founding is record 1, so note 30 is record 32.
  await server.play({ do: 'edit_entry', entry: '32.0', visibility: 'secret' });
  await phone.getByText('Note 30.').waitFor({ state: 'detached' });
  await server.play({ do: 'edit_entry', entry: '3.0', text: 'Mended.' });
  await phone.getByText('Mended.').waitFor();
  await server.play({ do: 'edit_entry', entry: '2.0', visibility: 'secret' });
  await phone.getByText('Note 0.').waitFor({ state: 'detached' });
  assert.equal(await phone.getByText('Note 2.').count(), 1);
});

test('a phone notices a server that has gone silent', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  const phone = await open(server.url);
  await phone.getByText('No objectives yet').waitFor();
  server.child.kill('SIGSTOP');
  await phone.getByText('Reconnecting').waitFor();
  server.child.kill('SIGCONT');
  await server.play(objective('gate'));
  await shows(phone, 'gate', '0 / 6');
});

test('the table screen fits 1 to 30 objectives in large type, and more take turns', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  const tv = await open(`${server.url}#tv`, { ...TV, reducedMotion: 'reduce' });
  const wordy = {
    title: 'Get the families of the lower harbour onto the last ferry before the sea wall gives way',
    traits: ['material', 'timely'],
    deadline: { words: 'before the spring tide', by: 'scenes', left: 3 },
    consequence:
      'The lower harbour drowns with everyone in it, and the council blames the Legends for as long as it sits.',
  };
  await server.play(ada, { do: 'start_scene', title: 'The sea wall' });
  for (let count = 1; count <= 30; count++) {
    await server.play(objective(`o${count}`, count % 2 ? wordy : {}));
    await shows(tv, `o${count}`, '0 / 6');
    const cards = await tv.locator('article').evaluateAll((cards) =>
      cards.map((card) => {
        const [box, room] = [card, card.closest('.trackers')].map((it) => it.getBoundingClientRect());
        const inside = box.top > room.top - 1 && box.bottom < room.bottom + 1 && box.right < room.right + 1;
        const whole = [...card.children].every(
          (part) => part.getBoundingClientRect().bottom < box.bottom + 1,
        );
        return {
          fits: inside && whole,
          type: parseFloat(getComputedStyle(card.querySelector('h2')).fontSize),
        };
      }),
    );
    if ([1, 2, 6, 12, 30].includes(count)) await picture(tv, `table-${count}`);
    assert.equal(cards.length, count);
    assert.ok(
      cards.every(({ fits, type }) => fits && type >= 27),
      `${count}: ${JSON.stringify(cards)}`,
    );
  }
  await assertSound(tv);

  await server.play(...Array.from({ length: 30 }, (_, count) => objective(`more${count}`)));
  await tv.getByText('of 2').waitFor();
  for (const id of ['more29', 'o1']) {
    await server.play({ do: 'progress', objective: id, by: 1 });
    await shows(tv, id, '1 / 6');
  }
});

test('a filled segment, a Crit and a Fumble are each a moment, and revealed history is not', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  await server.play(ada, objective('gate'), objective('plot', { visibility: 'secret' }));
  const tv = await open(`${server.url}#tv`, TV);
  const rolled = (objective, roll) => ({ do: 'activity_test', objective, legend: 'ada', target: 50, roll });
  await shows(tv, 'gate', '0 / 6');

  await server.play(rolled('plot', 11), { do: 'edit_objective', objective: 'plot', visibility: 'public' });
  await shows(tv, 'plot', '2 / 6');
  assert.equal(await tv.getByRole('alert').count(), 0);

  await server.play({ do: 'progress', objective: 'gate', by: 1 });
  await tv.getByText('+1').waitFor();
  for (const [roll, word] of [
    [22, 'Crit'],
    [99, 'Fumble'],
  ]) {
    await server.play(rolled('gate', roll));
    await tv.getByRole('alert').getByText(word, { exact: true }).waitFor();
    await picture(tv, `table-${word}`);
  }
  await tv.getByRole('alert').waitFor({ state: 'detached' });
  assert.match(await tv.getByRole('region', { name: 'Last roll' }).innerText(), /Fumble: 99 is over 50/);
  await assertSound(tv);
});

test('a battle’s score is live on the TV and the phone', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  const pages = [await open(`${server.url}#tv`, TV), await open(server.url)];
  const armies = { a: 'Militia', b: 'Raiders' };
  const setup = { a: { secondary: 'defiant' }, b: { secondary: 'breakthrough' } };
  await server.play(
    objective('gate'),
    {
      do: 'set_up_battle',
      id: 'quay',
      title: 'The quay',
      mission: 'legions-imperialis/battle',
      rounds: 3,
      armies,
      setup,
    },
    { do: 'log_battle', battle: 'quay', entry: { event: 'primary', side: 'a', vp: 7 } },
  );
  for (const page of pages) {
    await page
      .getByRole('region', { name: 'Scoreboard' })
      .filter({ hasText: /Militia\s*7\s*VP/ })
      .waitFor();
    await shows(page, 'gate', '0 / 6');
    await assertSound(page);
  }
  await server.play({ do: 'progress', objective: 'gate', by: 6 });
  await pages[0].getByRole('alert').getByText('Hold the gate is completed').waitFor();
  await picture(pages[0], 'table-completed');
});

test('a phone follows and acts behind nginx, set up as the manual says', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  await server.play(ada, objective('gate'), { do: 'allow_players', rolls: true });
  const { port, pathname } = new URL(await server.link('Ada'));
  const [, location] = /```nginx\n([^`]+)```/.exec(
    readFileSync(join(root, 'docs/maintainers/routes.md'), 'utf8'),
  );
  const link = `${await nginx(t, location.replace('7419', port))}/legendary${pathname}`;

  const phone = await open(link);
  await shows(phone, 'gate', '0 / 6');
  await server.play({ do: 'progress', objective: 'gate', by: 1 });
  await shows(phone, 'gate', '1 / 6');
  await phone.getByText('Roll dice').click();
  await tap(phone, 'Roll for all to see');
  await phone.getByRole('region', { name: 'Your roll' }).waitFor();

  for (const method of ['GET', 'POST']) {
    const stream = (await fetch(`${link}events`, { method })).body.getReader();
    assert.match(new TextDecoder().decode((await stream.read()).value), /^data: {"view"/);
    await stream.cancel();
  }
  // Over plain HTTP on a network, a browser gives its origin and nothing else.
  for (const [origin, status] of [
    [new URL(link).origin, 200],
    ['http://other.example', 403],
  ]) {
    const body = JSON.stringify({ kind: 'roll', dice: 'd6', key: origin });
    const headers = { origin, 'content-type': 'application/json' };
    assert.equal((await fetch(`${link}actions`, { method: 'POST', headers, body })).status, status);
  }
  await server.stop('SIGTERM');
  await phone.getByText('Sharing has ended').waitFor();
});

test('tabs out of sight give up their streams, so a seventh one loads', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  await server.play(objective('gate'));
  const hide = (page, value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const first = await open(server.url);
  for (let count = 1, page = first; count <= 8; count++) {
    await shows(page, 'gate', '0 / 6');
    await hide(page, true);
    await (page = await first.context().newPage()).goto(server.url);
  }
  await server.play({ do: 'progress', objective: 'gate', by: 1 });
  await hide(first, false);
  await shows(first, 'gate', '1 / 6');
});

test('the table screen works without what an old TV’s browser lacks, and an older one is told', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  await server.play(ada, objective('gate'));
  const tv = await open('about:blank', TV);
  await tv.addInitScript(() => {
    for (const name of ['at', 'findLast', 'toSorted', 'toReversed']) delete Array.prototype[name];
    delete AbortSignal.timeout;
    delete Object.hasOwn;
    delete window.structuredClone;
  });
  await tv.goto(`${server.url}#tv`);
  await shows(tv, 'gate', '0 / 6');
  await server.play({ do: 'activity_test', objective: 'gate', legend: 'ada', target: 50, roll: 22 });
  await tv.getByRole('alert').getByText('Crit', { exact: true }).waitFor();
  assert.deepEqual(tv.faults, []);

  await tv.addInitScript(() => (CSS.supports = () => false));
  await tv.reload();
  assert.match(await tv.locator('body').textContent(), /too old.*Chromium 87/s);
});

test('three objectives on the TV keep their whole titles, and a large die has its odds', async (t) => {
  const [server, open] = await Promise.all([served(t), devices(t)]);
  const title =
    'Get the families of the lower harbour onto the last ferry before the sea wall gives way and the bell is lost';
  const { rules } = server.start.table;
  Object.assign(rules.difficulty.legendary, { die: 100, segments: 40 });
  await server.play({ do: 'set_rules', rules }, objective('gate', { title, difficulty: 'legendary' }), {
    do: 'progress',
    objective: 'gate',
    by: 31,
  });
  const [tv, phone] = [await open(`${server.url}#tv`, TV), await open(server.url, SMALL_PHONE)];
  await phone.getByText('A Progress Test now').click();
  for (const page of [tv, phone]) await page.getByRole('img', { name: /^1–30: Success/ }).waitFor();
  await assertFits(phone);
  await picture(tv, 'table-d100');
  await picture(phone, 'phone d100');

  await server.play(
    objective('wall', { difficulty: 'basic', title }),
    objective('bell', { difficulty: 'simple' }),
  );
  await tv.getByText('Hold the bell').waitFor();
  await picture(tv, 'table-3');
  const cut = await tv
    .locator('article h2')
    .evaluateAll((titles) => titles.map((it) => it.scrollHeight > it.clientHeight + 8));
  assert.deepEqual(cut, [false, false, false]);
});
