// kit → core → features/* → app: an import points only to the left, and features form no circle.

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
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
  ],
  options: {
    exclude: 'node_modules|^src/generated/',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
