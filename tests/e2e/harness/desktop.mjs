import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, fromUi, until } from '../../browser/harness/tools.mjs';

const { Builder } = fromUi('selenium-webdriver');

/** A screen, window manager, session bus and WebDriver server that belong to one test alone. */
export class Desktop {
  #processes = [];

  async start(home, data, screen) {
    // Also when the test is interrupted or runs out of time.
    process.once('exit', () => this.stop());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
    const xvfb = this.#spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${screen}x24`]);
    const [display] = await once(xvfb.stdout, 'data');
    this.env = {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      TAURI_WEBVIEW_AUTOMATION: 'true',
      // Xvfb has no graphics card, and emulating one takes seconds to paint a new screen.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      THROUGHLINE_DATA: data,
      XDG_CONFIG_HOME: join(home, 'config'),
      XDG_DATA_HOME: join(home, 'share'),
      XDG_CACHE_HOME: join(home, 'cache'),
    };
    this.#spawn('openbox', []);
    const config = join(import.meta.dirname, 'bus.conf');
    const bus = this.#spawn('dbus-daemon', ['--config-file', config, '--nofork', '--print-address']);
    this.env.DBUS_SESSION_BUS_ADDRESS = String((await once(bus.stdout, 'data'))[0]).trim();

    const port = await freePort();
    this.#spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`]);
    this.url = `http://127.0.0.1:${port}`;
    await until('the WebDriver server', async () => (await fetch(`${this.url}/status`)).ok);
  }

  /** Starts a Tauri program, and gives the WebDriver session that drives it. */
  drive(program, args = []) {
    return new Builder()
      .usingServer(this.url)
      .withCapabilities({ browserName: 'wry', 'webkitgtk:browserOptions': { binary: program, args } })
      .build();
  }

  #spawn(program, args) {
    const errors = process.env.E2E_VERBOSE ? 'inherit' : 'ignore';
    const child = spawn(program, args, { env: this.env, detached: true, stdio: ['ignore', 'pipe', errors] });
    child.stdout.resume();
    this.#processes.push(child);
    return child;
  }

  async run(program, ...args) {
    return (await promisify(execFile)(program, args.map(String), { env: this.env })).stdout.trim();
  }

  /** The id of the visible window whose title matches this pattern, if there is one. */
  window(title) {
    return this.run('xdotool', 'search', '--onlyvisible', '--name', title).then(
      (ids) => ids.split('\n').at(-1),
      () => undefined,
    );
  }

  /** Waits for a process to end. A launch before then would be taken for a second one, and leave. */
  ended(pid) {
    return until('the app to quit', () =>
      this.run('ps', '-o', 'stat=', '-p', pid).then(
        // With an `l`, some of its threads still run.
        (state) => /^Z[^l]*$/.test(state),
        () => true,
      ),
    );
  }

  /** Types a path into the native file dialog whose title matches, and confirms it. */
  async answerFileDialog(title, path) {
    const id = await until(`the dialog "${title}"`, () => this.window(title));
    // While GTK shows recent files, it will not choose a folder.
    await this.run('xdotool', 'windowactivate', '--sync', id, 'key', 'alt+Home', 'sleep', 0.5);
    await this.run('xdotool', 'key', 'ctrl+l', 'ctrl+a', 'type', path);
    await until(`the dialog "${title}" to close`, async () => {
      if (!(await this.window(title))) return true;
      // GTK ignores Return while it is still looking the folder up.
      await this.run('xdotool', 'key', 'Return', 'sleep', 1);
    });
  }

  stop() {
    for (const child of this.#processes.splice(0).reverse()) {
      // Each leads its own group, which holds whatever it started.
      if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGTERM');
    }
  }
}
