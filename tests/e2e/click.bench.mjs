// Times a click on a segment until its frame is painted, in the real window with 200 open objectives.
// Run it on a release build: THROUGHLINE_BINARIES=target/release node tests/e2e/click.bench.mjs

import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { objective, party } from './harness/seeds.mjs';

const OPEN = 200;
const CLICKS = 40;

function history(length) {
  const objectives = Array.from({ length: OPEN }, (_, n) =>
    objective(`o${n}`, `Objective ${n}`, { consequence: 'The harbour burns' }),
  );
  const play = Array.from({ length: length - OPEN - party.length }, (_, n) =>
    n % 5
      ? { do: 'progress', objective: `o${n % OPEN}`, by: Math.floor(n / OPEN) % 2 ? -1 : 1 }
      : { do: 'note', text: `Watch ${n} passes.` },
  );
  return [...party, ...objectives, ...play];
}

/** Runs in the page. Gives the milliseconds to the changed page, and to the end of the frame that shows it. */
async function timeClick(turn) {
  await new Promise((rested) => setTimeout(rested, 400 + Math.random() * 17));
  const card = document.querySelectorAll('.objective')[turn % 4];
  const changed = new Promise((done) =>
    new MutationObserver((_, observer) => done(observer.disconnect())).observe(
      card.querySelector('[role=meter]'),
      { attributes: true },
    ),
  );
  const start = performance.now();
  card.querySelectorAll('.segment')[2].click();
  await changed;
  const answered = performance.now() - start;
  // A message posted from a frame callback arrives once that frame is painted.
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  await new Promise((painted) => (port1.onmessage = painted));
  return [answered, performance.now() - start];
}

for (const length of (process.env.COMMANDS ?? '1000,100000').split(',').map(Number)) {
  test(`a click after ${length} commands`, async (t) => {
    const app = await launch(t, { campaigns: { Long: history(length) } });
    await app.click('Long');
    await app.find('.objective');
    const times = [];
    for (let turn = 0; turn < CLICKS; turn += 1) times.push(await app.run(timeClick, turn));
    for (const [column, until] of ['changed', 'painted'].entries()) {
      const sorted = times.map((time) => time[column]).sort((a, b) => a - b);
      const at = (share) => sorted[Math.floor(share * CLICKS)].toFixed(0);
      t.diagnostic(`${until}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
    }
  });
}
