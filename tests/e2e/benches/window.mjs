// Launch time, memory and click-to-paint in the real window, against an empty Tauri window.
// scripts/bench builds what this needs.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Desktop } from '../harness/desktop.mjs';
import { binary, target, until } from '../../browser/harness/tools.mjs';

const LAUNCHES = 11;
const CLICKS = 100;
const SEGMENT = '[data-objective=bench] .segment';

const at = (values, percent) => values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)];

/** When a process started, in the clock of Date.now(). */
function started(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[19];
  return Date.now() - parseFloat(readFileSync('/proc/uptime', 'utf8')) * 1000 + ticks * 10;
}

/** Resident megabytes of a process and its web processes. */
function memory(pid) {
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', pid, '--ppid', pid], { encoding: 'utf8' });
  return sizes.match(/\d+/g).reduce((sum, size) => sum + size / 1024, 0);
}

/** Runs in the page: the time when the first frame that holds `css` is done. */
function painted(css, done) {
  const look = () =>
    document.querySelector(css) ? setTimeout(() => done(Date.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
}

/** Runs in the page: times each click until the frame that shows its segment is done. */
function timeClicks(css) {
  let clicked;
  window.clickTimes = [];
  addEventListener('click', () => (clicked = performance.now()), true);
  new MutationObserver(() =>
    requestAnimationFrame(() => setTimeout(() => window.clickTimes.push(performance.now() - clicked))),
  ).observe(document.querySelector(css), { attributeFilter: ['class'] });
}

async function clicks(driver) {
  await driver.executeScript(timeClicks, SEGMENT);
  const segment = await driver.findElement({ css: SEGMENT });
  for (let click = 1; click <= CLICKS; click++) {
    await segment.click();
    // Lets the segment's own motion end, as it would between clicks at the table.
    await pause(450);
    await until('the paint', () => driver.executeScript((count) => window.clickTimes.length >= count, click));
  }
  return driver.executeScript(() => window.clickTimes);
}

async function measure(commands) {
  const home = mkdtempSync(join(target, 'window-bench-'));
  const [data, desktop] = [join(home, 'data'), new Desktop()];
  const result = { launches: [] };
  try {
    if (commands) execFileSync(binary('examples/long_campaign'), [data, commands]);
    await desktop.start(home, data, '1920x1200');
    const application = binary(commands ? 'throughline' : 'examples/empty_window');
    for (let launch = 0; launch <= LAUNCHES; launch++) {
      const driver = await desktop.drive(application);
      const ready = await until('the page', () =>
        driver.executeAsyncScript(painted, commands ? SEGMENT : 'main'),
      );
      const pid = await desktop.run('xdotool', 'getwindowpid', await desktop.window('Throughline$'));
      // The first launch fills the caches of fonts and files.
      if (launch) result.launches.push(ready - started(pid));
      if (launch === LAUNCHES) {
        await pause(2000);
        result.memory = memory(pid);
        if (commands) result.clicks = await clicks(driver);
      }
      await driver.quit();
      await desktop.ended(pid);
    }
  } finally {
    desktop.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  return result;
}

const rows = {};
for (const commands of process.argv[2]?.split(',').map(Number) ?? [0, 1000, 100000]) {
  const { launches, memory, clicks } = await measure(commands);
  rows[commands ? `${commands} commands` : 'An empty window'] = {
    'launch, ms': Math.round(at(launches, 50)),
    'memory, MB': Math.round(memory),
    ...(clicks && {
      'click, median ms': Math.round(at(clicks, 50)),
      'click, p95 ms': Math.round(at(clicks, 95)),
    }),
  };
}
console.table(rows);
