// kit → core → features/* → app: an import points only to the left, and features form no circle.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const forbidden = [
  rule('kit-stands-alone', { path: '^src/kit/' }, { path: '^src/(core|features|app)/' }),
  rule('core-knows-no-feature', { path: '^src/core/' }, { path: '^src/(features|app)/' }),
  rule('features-know-no-app', { path: '^src/features/' }, { path: '^src/app/' }),
  {
    ...rule('no-circle-of-features', { path: '^src/features/[^/]+$' }, { circular: true }),
    scope: 'folder',
  },
  // Whatever is the Monitor's goes through core, so this keeps all of it out of the players' bundle.
  rule(
    'players-get-nothing-of-the-monitor',
    { path: '^src/app/players/' },
    { path: '^src/(core|app/monitor)/', reachable: true },
  ),
  // An import that is not followed would escape the rules above.
  rule('every-import-is-followed', { path: '^src/' }, { path: '^\\.', couldNotResolve: true }),
];

// Windows and macOS ignore letter case, so there `./menu.svelte` would find `Menu.svelte` before `menu.svelte.ts`.
const files = readdirSync(join(import.meta.dirname, 'src'), { recursive: true });
const names = files.map((file) => file.toLowerCase().replace(/\.[jt]s$/, ''));
const alike = files.filter((_, index) => names.indexOf(names[index]) !== names.lastIndexOf(names[index]));
if (alike.length) throw new Error(`An import cannot tell these apart on every system: ${alike.join(', ')}`);

// dependency-cruiser reads a component as Svelte compiles it, without its imports of types.
// So it is given a copy in which those are plain imports.
const copy = mkdtempSync(join(tmpdir(), 'throughline-imports-'));
cpSync(join(import.meta.dirname, 'src'), join(copy, 'src'), { recursive: true });
process.chdir(copy);
for (const file of readdirSync('.', { recursive: true }).filter((name) => name.endsWith('.svelte'))) {
  const source = readFileSync(file, 'utf8');
  writeFileSync(
    file,
    source.replace(/^\s*import [^;]*;/gm, (line) => line.replace(/\btype /g, '')),
  );
}

try {
  const { output, exitCode } = await cruise(['src'], {
    ruleSet: { forbidden },
    validate: true,
    exclude: '^src/generated/',
    tsPreCompilationDeps: true,
    outputType: 'err',
  });
  console.log(output);
  process.exitCode = exitCode;
} finally {
  process.chdir(import.meta.dirname);
  rmSync(copy, { recursive: true });
}
