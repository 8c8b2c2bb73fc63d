// Runs throughline-dev with Vite's hot reload in front of it. scripts/dev starts this.

import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build, createServer } from 'vite';

const [program, data] = process.argv.slice(2);
const configFile = resolve(import.meta.dirname, 'vite.config.js');

// In a group of its own it is spared Ctrl+C, and closes the campaign when this process's end ends its input.
const backEnd = spawn(program, [data], { stdio: ['pipe', 'pipe', 'inherit'], detached: true });
backEnd.on('exit', (code) => process.exit(code ?? 1));
const { value } = await createInterface(backEnd.stdout)[Symbol.asyncIterator]().next();
const { origin, search } = new URL(value);

const standIn = {
  name: 'stand-in',
  transformIndexHtml: () => [{ tag: 'script', attrs: { src: '/dev/stand-in.js' } }],
};
const vite = await createServer({
  configFile,
  mode: 'monitor',
  plugins: [standIn],
  server: {
    host: '127.0.0.1',
    proxy: { '/dev/': origin, '/players/': origin },
    fs: { allow: [import.meta.dirname] },
  },
});
await vite.listen();
console.log(`Open ${vite.resolvedUrls.local[0]}${search}`);

// Phones and the table screen are served the players' built files, so an edit shows there on a reload.
await build({ configFile, mode: 'players', logLevel: 'warn', build: { watch: {} } });
