// Checks the built table screen against the oldest browser that it supports: its syntax, its calls and its styles.

import doiuse from 'doiuse';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import globals from 'globals';
import postcss from 'postcss';
import { build } from 'vite';
import { OLDEST } from './old-browsers.js';

const browsers = [`chrome ${OLDEST}`];
const NOT_ON_A_TV = /\/(Phone|TableWindow)\.svelte$/;

/** Nobody points at a TV or types on it. */
const BY_HAND = /:hover|input|textarea/;
/** What doiuse does not know of. Each needs the fallback that old-browsers.js gives it. */
const UNKNOWN = /:where\(|color-mix\(|light-dark\(|[{;](translate|rotate|scale):/;

const { output } = await build({
  mode: 'players',
  logLevel: 'warn',
  build: { write: false },
  plugins: [
    {
      name: 'only-the-table-screen',
      enforce: 'pre',
      load: (id) => (NOT_ON_A_TV.test(id) || id.endsWith('/polyfills.ts') ? '' : undefined),
    },
  ],
});

const faults = new Set();

for (const { code, fileName } of output.filter(({ type }) => type === 'chunk')) {
  const messages = new Linter().verify(code, {
    // The 2022 edition adds class fields, which it has, and static blocks and top-level await, which it has not.
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    linterOptions: { noInlineConfig: true },
    plugins: { compat },
    // The language's own functions come from polyfills.ts.
    settings: { targets: browsers, polyfills: ['es:all', 'structuredClone'], ignoreConditionalChecks: true },
    rules: {
      'compat/compat': 'error',
      'no-restricted-syntax': ['error', 'StaticBlock', 'AwaitExpression:not(:function *)'],
    },
  });
  for (const { message } of messages) faults.add(`${fileName}: ${message}`);
}

for (const { source, fileName } of output.filter(({ fileName }) => fileName.endsWith('.css'))) {
  const sheet = postcss.parse(String(source));
  const fallbacks = new Set();
  const unscoped = (selector) => selector.replace(/:where\((\.svelte-\w+)\)/g, '$1');
  sheet.walkAtRules('supports', (condition) => {
    condition.walkRules(({ selectors }) => selectors.forEach((it) => fallbacks.add(unscoped(it))));
    condition.remove();
  });
  // An animation that is not understood is a still picture.
  sheet.walkAtRules('keyframes', (frames) => void frames.remove());
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter((it) => !BY_HAND.test(it));
    if (!selectors.length) return void rule.remove();
    const mended = selectors.every((it) => fallbacks.has(unscoped(it)));
    if (UNKNOWN.test(String(rule)) && !mended) faults.add(`${fileName}: no fallback for ${rule}`);
  });
  const onFeatureUsage = ({ feature, featureData, usage }) => {
    if (featureData.missing) faults.add(`${fileName}: ${feature} in ${usage}`);
  };
  await postcss([doiuse({ browsers, onFeatureUsage })]).process(sheet, { from: undefined });
}

if (faults.size) {
  console.error(`Chromium ${OLDEST} cannot show the table screen:\n${[...faults].join('\n')}`);
  process.exitCode = 1;
}
