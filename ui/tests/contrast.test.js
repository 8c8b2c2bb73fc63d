import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Color from 'colorjs.io';
import { test } from 'vitest';

const css = readFileSync(join(import.meta.dirname, '../src/kit/tokens.css'), 'utf8');
const tokens = [...css.matchAll(/--([\w-]+): light-dark\((#\w+), (#\w+)\)/g)];
const surfaces = ['ground', 'panel', 'card'];
const inks = ['text', 'muted', 'accent', 'crit', 'success', 'failure', 'fumble', 'hidden'];

for (const [index, theme] of ['light', 'dark'].entries()) {
  const colours = Object.fromEntries(tokens.map(([, name, ...pair]) => [name, new Color(pair[index])]));

  function assertContrast(fronts, backs, least) {
    for (const front of fronts) {
      for (const back of backs) {
        const ratio = colours[front].contrastWCAG21(colours[back]);
        assert.ok(ratio >= least, `${front} on ${back} is ${ratio.toFixed(2)}, under ${least}`);
      }
    }
  }

  test(`text meets WCAG AA in the ${theme} theme`, () => {
    assertContrast(inks, [...surfaces, 'raised'], 4.5);
    assertContrast(['on-accent'], ['accent'], 4.5);
  });

  test(`segments and the edges of fields meet WCAG AA in the ${theme} theme`, () => {
    assertContrast(['fill', 'edge'], surfaces, 3);
  });
}
