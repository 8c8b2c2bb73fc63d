import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort, fromUi, until } from '../../browser/harness/tools.mjs';

const { Builder } = fromUi('selenium-webdriver');

/** A screen, window manager, session bus and WebDriver server that belong to one test alone. */
export class Desktop {
  #processes = [];

  /** `screen` is a size such as `1366x768`, `two displays` or `wayland`. */
  async start(home, data, screen) {
    // Also when the test is interrupted or runs out of time.
    process.once('exit', () => this.stop());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
    this.env = {
      ...process.env,
      NO_AT_BRIDGE: '1',
      GTK_PRINT_BACKENDS: 'file',
      TAURI_WEBVIEW_AUTOMATION: 'true',
      // Xvfb has no graphics card, and emulating one takes seconds to paint a new screen.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      THROUGHLINE_DATA: data,
      XDG_CONFIG_HOME: join(home, 'config'),
      XDG_DATA_HOME: join(home, 'share'),
      XDG_RUNTIME_DIR: home,
      XDG_CACHE_HOME: join(home, 'cache'),
    };
    await (screen === 'wayland' ? this.#startWayland(home) : this.#startX(screen, home));
    const config = join(import.meta.dirname, 'bus.conf');
    const bus = this.#spawn('dbus-daemon', ['--config-file', config, '--nofork', '--print-address']);
    this.env.DBUS_SESSION_BUS_ADDRESS = String((await once(bus.stdout, 'data'))[0]).trim();
    // So that nothing is asked of this computer's own services.
    this.env.DBUS_SYSTEM_BUS_ADDRESS = this.env.DBUS_SESSION_BUS_ADDRESS;

    const port = await freePort();
    this.#spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`]);
    this.url = `http://127.0.0.1:${port}`;
    await until('the WebDriver server', async () => (await fetch(`${this.url}/status`)).ok);
  }

  async #startX(screen, home) {
    const usual = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset'];
    const config = ['-config', join(import.meta.dirname, 'displays.conf'), '-logfile', join(home, 'x.log')];
    const server =
      screen === 'two displays'
        ? this.#spawn('/usr/lib/xorg/Xorg', [...usual, ...config])
        : this.#spawn('Xvfb', [...usual, '-screen', '0', `${screen}x24`, '-fbdir', home]);
    const [display] = await once(server.stdout, 'data');
    Object.assign(this.env, { DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: 'x11' });
    if (screen === 'two displays') {
      await this.run('xrandr', '--addmode', 'DUMMY1', '1024x768');
      const laptop = ['--output', 'DUMMY0', '--mode', '1024x768', '--primary'];
      await this.run('xrandr', ...laptop, '--output', 'DUMMY1', '--mode', '1024x768', '--pos', '1024x0');
      // The second counts as plugged in only once it has been probed.
      await this.run('xrandr', '--query');
    }
    this.#spawn('openbox', []);
    await until('the window manager', () => this.run('xdotool', 'get_num_desktops'));
  }

  async #startWayland(home) {
    const socket = 'wayland-test';
    delete this.env.DISPLAY;
    this.#spawn('weston', [
      '--backend=headless-backend.so',
      '--use-pixman',
      '--no-config',
      `--socket=${socket}`,
      '--width=1920',
      '--height=1200',
    ]);
    Object.assign(this.env, { WAYLAND_DISPLAY: socket, GDK_BACKEND: 'wayland' });
    await until('the compositor', () => existsSync(join(home, socket)));
  }

  /** Gives a function that says what has been asked of the desktop's services since now. */
  async watchBus() {
    let heard = '';
    this.#spawn('dbus-monitor', ['--session']).stdout.on('data', (data) => (heard += data));
    await until('the bus to be watched', () => heard.includes('NameLost'));
    return () => heard;
  }

  /** Where a window is, and how large. */
  async shape(title) {
    const id = await until(`the window "${title}"`, () => this.window(title));
    const [, x, y, width, height] = (await this.run('xdotool', 'getwindowgeometry', id))
      .match(/Position: (-?\d+),(-?\d+)[^]*Geometry: (\d+)x(\d+)/)
      .map(Number);
    return { x, y, width, height };
  }

  /** Presses keys as a keyboard would, so that the menus and native dialogs get them too. */
  async keys(title, ...keys) {
    const id = await until(`the window "${title}"`, () => this.window(title));
    await this.run('xdotool', 'windowactivate', '--sync', id, 'key', ...keys);
  }

  /** Puts a file's content on the clipboard, as another program would. */
  async copy(file, type) {
    this.#spawn('xclip', ['-quiet', '-selection', 'clipboard', '-target', type, file]);
    const offered = () => this.run('xclip', '-out', '-selection', 'clipboard', '-target', 'TARGETS');
    await until('the clipboard', async () => (await offered()).includes(type));
  }

  /** Drags a file from another program to a spot on the screen, and lets go once `arrived` says so. */
  async drop(file, { x, y }, arrived) {
    const program = join(this.env.XDG_RUNTIME_DIR, 'drag-source');
    const gtk = await this.run('pkg-config', '--cflags', '--libs', 'gtk+-3.0');
    await this.run('cc', join(import.meta.dirname, 'drag-source.c'), '-o', program, ...gtk.split(' '));
    const source = this.#spawn(program, [pathToFileURL(file).href]);
    let pressed = false;
    source.stdout.on('data', () => (pressed = true));
    await until('the other program to take the pointer', async () => {
      const from = await this.shape('Drag source');
      if (!pressed)
        await this.run('xdotool', 'mousemove', from.x + 60, from.y + 60, 'mouseup', 1, 'mousedown', 1);
      return pressed;
    });
    let step = 0;
    await until('the file to arrive', () =>
      this.run('xdotool', 'mousemove', x + (step++ % 2), y).then(arrived),
    );
    await this.run('xdotool', 'mouseup', 1);
    await until('the drag to end', () => source.exitCode !== null);
  }

  /** Starts a program that nothing drives, and gives its process id. */
  open(program, args = []) {
    return this.#spawn('env', ['-u', 'TAURI_WEBVIEW_AUTOMATION', program, ...args]).pid;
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
