// Keeps dialogs and the other screens out of the script that draws the board, which is then there sooner.
// Whatever imports one gets a stand-in, and app/monitor/later.ts gets the real ones.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';

const source = (path) => normalizePath(join(import.meta.dirname, 'src', path));

const SCREENS =
  'BattleOrEngagement Battles Chronicle HouseRules Page Pages Prep Printout Reference SessionPage';
const OTHERS = 'BackupFolder Glance Menu Palette ShowingQuestion';
const WAITS = new RegExp(
  `/(\\w+(?<!/Command)Dialog|${`${SCREENS} ${OTHERS}`.replaceAll(' ', '|')})\\.svelte$`,
);

const REAL_ONES = source('app/monitor/later.ts');
const STAND_IN = '\0stand-in:';
const FIRST_VIEW = source('app/monitor/first-view.ts');

export function splitMonitor() {
  const files = readdirSync(source(''), { recursive: true }).map(source);
  const waiting = files.filter((file) => WAITS.test(file));
  return {
    name: 'split-monitor',
    apply: 'build',
    enforce: 'pre',
    // A script of its own asks for the first view, which Rust then makes while the board's script is read.
    buildStart() {
      this.emitFile({
        type: 'chunk',
        id: FIRST_VIEW,
        name: 'first-view',
        preserveSignature: 'allow-extension',
      });
    },
    transformIndexHtml(_, { bundle }) {
      const { fileName } = Object.values(bundle).find((file) => file.facadeModuleId === FIRST_VIEW);
      const attrs = { type: 'module', async: true, crossorigin: true, src: `./${fileName}` };
      return [{ tag: 'script', attrs }];
    },
    resolveId(path, importer) {
      if (!path.startsWith('.') || !importer) return null;
      const number = waiting.indexOf(normalizePath(join(importer, '..', path)));
      return number < 0 ? null : STAND_IN + number;
    },
    load(id) {
      if (id === REAL_ONES) {
        const imports = waiting.map((file, number) => `import c${number} from ${JSON.stringify(file)};`);
        return `${imports.join('\n')}\nexport default [${waiting.map((_, number) => `c${number}`)}];`;
      }
      if (!id.startsWith(STAND_IN)) return null;
      return `import Later from ${JSON.stringify(source('core/Later.svelte'))};
        export default (anchor, props) => Later(anchor, { number: ${id.slice(STAND_IN.length)}, props });`;
    },
  };
}
