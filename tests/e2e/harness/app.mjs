import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Desktop } from './desktop.mjs';
import { binary, cli, fromUi, target, until } from './tools.mjs';

const { Builder, Key } = fromUi('selenium-webdriver');
export { Key, until };

/**
 * Opens the real app on a new data folder, and closes it when the test `t` ends.
 * `campaigns` maps names to the commands that throughline-cli plays into them first.
 */
export async function launch(t, { campaigns = {}, screen = '1920x1200', prepare } = {}) {
  const app = new App();
  t.after(() => app.dispose(t.name));
  for (const [name, commands] of Object.entries(campaigns)) {
    app.cli(['new', name]);
    app.cli(['play', name], commands.map((command) => JSON.stringify(command)).join('\n'));
  }
  await prepare?.(app);
  await app.desktop.start(app.home, app.data, screen);
  await app.start();
  return app;
}

/** Runs in the page: the first control with this name, in the topmost menu or dialog if one is open. */
function findControl(name, within) {
  const words = (element) => {
    const copy = element.cloneNode(true);
    copy.querySelectorAll('[aria-hidden=true], select, textarea').forEach((part) => part.remove());
    return (element.getAttribute('aria-label') ?? copy.textContent).replace(/\s+/g, ' ').trim();
  };
  const top = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1) ?? document;
  const kinds = 'button, a, label, summary, input, textarea, select, [role=menuitem], [role=option]';
  const controls = [...(within ? document.querySelectorAll(within) : [top])]
    .flatMap((scope) => [...scope.querySelectorAll(kinds)])
    .filter((element) => element.getClientRects().length && !element.disabled);
  const found =
    controls.find((element) => words(element) === name) ??
    controls.find((element) => words(element).startsWith(name));
  found?.scrollIntoView({ block: 'nearest' });
  return found;
}

class App {
  home = mkdtempSync(join(tmpdir(), 'throughline-'));
  data = join(this.home, 'data');
  desktop = new Desktop();

  /** The app holds its open campaign, so read that one only after `quit`. */
  cli(args, input) {
    return cli(this.data, args, input);
  }

  async start() {
    this.driver = await new Builder()
      .usingServer(this.desktop.url)
      .withCapabilities({ browserName: 'wry', 'tauri:options': { application: binary('throughline') } })
      .build();
    await this.find('main');
  }

  async pid() {
    return this.desktop.run('xdotool', 'getwindowpid', await this.desktop.window('Throughline$'));
  }

  /** Quits as a Monitor would, so that whatever happens on closing does happen. */
  async quit() {
    const [id, pid] = [await this.desktop.window('Throughline$'), await this.pid()];
    await this.desktop.run('xdotool', 'windowactivate', '--sync', id, 'key', 'ctrl+q');
    await this.desktop.ended(pid);
    // The session went with the app, but the driver must be told.
    await this.driver.quit().catch(() => {});
    this.driver = undefined;
  }

  async restart() {
    await this.quit();
    await this.start();
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  find(css) {
    return until(css, () => this.run((css) => document.querySelector(css), css));
  }

  /** Clicks what has this name, or a name that starts so. `within` is a CSS selector. */
  click(name, within = null) {
    return until(`"${name}" to click`, async () => {
      await (await this.run(findControl, name, within)).click();
      return true;
    });
  }

  /** Replaces the text of the field with this label. In a select, picks the option with this text. */
  async fill(label, text, within = null) {
    const named = await until(`the field "${label}"`, () => this.run(findControl, label, within));
    const field = await this.run((element) => element.control ?? element, named);
    await this.run((field) => (field.focus(), field.select?.()), field);
    await (text === '' ? this.press(Key.BACK_SPACE) : field.sendKeys(String(text)));
  }

  /** Types into whatever has the focus. */
  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Presses a key with modifiers held, as in `chord(Key.CONTROL, 'k')`. */
  chord(...keys) {
    const actions = this.driver.actions();
    for (const key of keys) actions.keyDown(key);
    for (const key of keys.toReversed()) actions.keyUp(key);
    return actions.perform();
  }

  /** The text on screen, with every run of white space as one space. */
  async text(within = 'body') {
    const read = (css) => [...document.querySelectorAll(css)].map((element) => element.innerText).join(' ');
    return (await this.run(read, within)).replace(/\s+/g, ' ');
  }

  /** Waits for a string, in any letter case, or a pattern. */
  see(words, within) {
    return until(`"${words}"`, async () => holds(await this.text(within), words));
  }

  seeNo(words, within) {
    return until(`"${words}" to go`, async () => !holds(await this.text(within), words));
  }

  /** Waits until the tracker or Stability bar with this name reads so to a screen reader. */
  seeMeter(name, reading) {
    const reads = (name, reading) =>
      [...document.querySelectorAll('[role=meter]')].some(
        (meter) =>
          meter.getAttribute('aria-label') === name && meter.getAttribute('aria-valuetext') === reading,
      );
    return until(`"${name}" to read ${reading}`, () => this.run(reads, name, reading));
  }

  gone(css) {
    return until(`${css} to go`, () => this.run((css) => !document.querySelector(css), css));
  }

  answerFileDialog(title, path) {
    return this.desktop.answerFileDialog(title, path);
  }

  /** Makes the page exactly this large. */
  async resize(width, height) {
    const id = await this.desktop.window('Throughline$');
    const shape = await this.desktop.run('xdotool', 'getwindowgeometry', id);
    const menuBar = Number(shape.match(/Geometry: \d+x(\d+)/)[1]) - (await this.run(() => innerHeight));
    await this.desktop.run('xdotool', 'windowmove', id, 0, 0, 'windowsize', id, width, height + menuBar);
    await until('the new size', () =>
      this.run((w, h) => innerWidth === w && innerHeight === h, width, height),
    );
  }

  /** Saves the page as target/screenshots/NAME.png, or to an absolute path without its ending. */
  async screenshot(name) {
    const file = resolve(target, 'screenshots', `${name}.png`);
    await this.run(() => document.fonts.ready.then(() => {}));
    // Some parts follow a frame behind, and a new size is painted later than it is told.
    await pause(400);
    await until('motion to end', () =>
      this.run(() => document.getAnimations().every(({ effect }) => effect.getTiming().iterations > 99)),
    );
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await this.driver.takeScreenshot(), 'base64');
    return file;
  }

  async dispose(testName) {
    // The last thing on screen explains most failures.
    if (this.driver) await this.screenshot(`end of ${testName}`).catch(() => {});
    await this.driver?.quit().catch(() => {});
    this.desktop.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

function holds(text, words) {
  return typeof words === 'string' ? text.toLowerCase().includes(words.toLowerCase()) : words.test(text);
}
