// Gives the players' styles a fallback for what the browsers of TVs lack. Newer ones pass it over.

export const OLDEST = 87;

const MIX = /color-mix\(in \w+, ?(.+?) (\d+)%, ?((?:[^()]|\([^()]*\))+?)\)/g;
const SCOPE = /:where\((\.svelte-\w+)\)/g;
const MOVES = ['translate', 'rotate', 'scale'];

/** The colour that there is more of. */
const unmixed = (value) => value.replace(MIX, (_, first, share, second) => (share >= 50 ? first : second));

/** For each lack: what a browser must support to be spared, and how to rewrite a copy of a rule, if it needs it. */
const FALLBACKS = {
  'selector(:where(a))'(rule) {
    // Svelte scopes its rules in this way.
    if (!rule.selector.includes(':where(.svelte-')) return false;
    rule.selector = rule.selector.replace(SCOPE, '$1');
    rule.walkDecls((it) => void (it.value = unmixed(it.value)));
    return true;
  },
  '(color: color-mix(in srgb, red, red))'(rule) {
    rule.walkDecls((it) =>
      it.value.includes('color-mix(') ? void (it.value = unmixed(it.value)) : void it.remove(),
    );
    return rule.nodes.length > 0;
  },
  '(translate: 0)'(rule) {
    const moves = MOVES.flatMap((name) => rule.nodes.filter(({ prop }) => prop === name));
    rule.selector = rule.selector.replace(SCOPE, '$1');
    rule.removeAll();
    const value = moves
      .map(({ prop, value }) => `${prop}(${value.split(/ (?![^(]*\))/).join(', ')})`)
      .join(' ');
    return value && rule.append({ prop: 'transform', value, source: rule.source });
  },
};

/** A PostCSS plugin. */
export const fallbacks = {
  postcssPlugin: 'old-browsers',
  OnceExit(sheet, { AtRule }) {
    const rules = [];
    sheet.walkRules((rule) => void (rule.parent.name?.endsWith('keyframes') || rules.push(rule)));
    for (const rule of rules) {
      const copies = Object.entries(FALLBACKS).flatMap(([support, rewrite]) => {
        const copy = rule.clone();
        return rewrite(copy)
          ? new AtRule({ name: 'supports', params: `not ${support}`, source: rule.source }).append(copy)
          : [];
      });
      rule.after(copies);
    }
  },
};
