// Reads the screen from the file that Xvfb draws into, so that a launch is timed with nothing inside the app.

import { openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../../browser/harness/tools.mjs';

const MAGENTA = Buffer.from([0xfb, 0x02, 0xfd]);

export class Pixels {
  constructor(home) {
    this.path = join(home, 'Xvfb_screen0');
    this.file = openSync(this.path);
    // The header of an X window dump.
    const field = (number) => this.#read({ start: number * 4, length: 4 }).readUInt32BE();
    this.first = field(0) + field(19) * 12;
    this.rowBytes = field(12);
  }

  /** The line of pixels through the middle of an element, which is found by painting it over. */
  async lineThrough(driver, css) {
    await driver.executeScript(cover, css, true);
    const [top, bottom] = await until(`${css} on the screen`, () => {
      const screen = readFileSync(this.path).subarray(this.first);
      const ends = [screen.indexOf(MAGENTA), screen.lastIndexOf(MAGENTA)];
      return ends[0] >= 0 && ends;
    });
    await driver.executeScript(cover, css, false);
    await until(`${css} as it was`, () => !readFileSync(this.path).includes(MAGENTA, this.first));
    const row = Math.floor((top + bottom) / 2 / this.rowBytes);
    const [left, right] = [top % this.rowBytes, bottom % this.rowBytes];
    const line = { start: this.first + row * this.rowBytes + left, length: right - left };
    return { ...line, drawn: this.#read(line) };
  }

  /** The time at which a line looks as it did when it was found. */
  async whenDrawn(line) {
    const deadline = performance.now() + 20_000;
    while (!this.#read(line).equals(line.drawn)) {
      if (performance.now() > deadline) throw new Error('The window was not drawn as before.');
      await pause(2);
    }
    return performance.now();
  }

  #read({ start, length }) {
    const bytes = Buffer.alloc(length);
    readSync(this.file, bytes, 0, length, start);
    return bytes;
  }
}

/** Runs in the page. */
function cover(css, on) {
  if (!on) return document.querySelector('#cover').remove();
  const { left, top, width, height } = document.querySelector(css).getBoundingClientRect();
  const cover = Object.assign(document.createElement('div'), { id: 'cover' });
  cover.style = `position: fixed; background: #fd02fb; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.body.append(cover);
}
