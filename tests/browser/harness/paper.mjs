import { execFileSync } from 'node:child_process';

/** The text of each page that the screen prints on. */
export async function printed(app, format = 'A4') {
  const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
  const input = await app.page.pdf({ format, margin });
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8' })
    .split('\f')
    .slice(0, -1);
}
