// Prints Throughline's licence, and those of the libraries that are built into it for a Rust target.
// Usage: node licences.mjs TARGET...

import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '../..');
const run = (command, folder = '.') =>
  execSync(command, { cwd: join(root, folder), encoding: 'utf8', maxBuffer: Infinity });

function crates(target) {
  const programs = '-p throughline -p throughline-cli';
  const tree = run(
    `cargo tree --locked ${programs} --target ${target} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  const { packages } = JSON.parse(
    run(`cargo metadata --locked --format-version 1 --filter-platform ${target}`),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({
      ...crate,
      folder: dirname(crate.manifest_path),
      source: `https://crates.io/crates/${crate.name}/${crate.version}`,
    }));
}

/** All that the screens are built from, which is more than ends up in them. */
function modules() {
  return JSON.parse(run('npm query .prod', 'ui'))
    .filter(({ location }) => location)
    .map((module) => ({
      ...module,
      folder: module.realpath,
      source: `https://www.npmjs.com/package/${module.name}/v/${module.version}`,
    }));
}

function texts(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').replaceAll('\r\n', '\n').trim());
}

const libraries = new Map(
  [...process.argv.slice(2).flatMap(crates), ...modules()].map((it) => [`${it.name} ${it.version}`, it]),
);
const users = new Map();
const list = [];
for (const [name, { license, authors, source, folder }] of [...libraries].sort()) {
  const own = texts(folder);
  if (!license && !own.length) throw new Error(`${name} names no licence.`);
  const by = !own.length && authors?.length ? ` By ${authors.join(', ')}.` : '';
  list.push(`${name}: ${license ?? 'see below'}.${by} Source: ${source}`);
  for (const text of own) users.set(text, [...(users.get(text) ?? []), name]);
}

const sections = [
  `Throughline\n\n${readFileSync(join(root, 'LICENSE'), 'utf8').trim()}`,
  `Throughline is built with these libraries and typefaces. Their licences follow.\n\n${list.join('\n')}`,
  ...[...users].map(([text, names]) => `${names.join(', ')}\n\n${text}`),
];
console.log(sections.join(`\n\n${'='.repeat(80)}\n\n`));
