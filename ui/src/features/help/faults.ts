import { call } from '../../core/backend';

/** Has the log note where the window's own code fails. The message stays out, as it may quote the campaign. */
export function logFaults(page: Window) {
  const logged = new Set<string>();
  const log = (fault: unknown) => {
    const place = fault instanceof Error && /([\w.-]+\.js):(\d+):(\d+)/.exec(fault.stack ?? '');
    if (!place || logged.has(place[0])) return;
    logged.add(place[0]);
    const [, script = '', line, column] = place;
    void call('log_fault', { script, line: Number(line), column: Number(column) });
  };
  page.addEventListener('error', (event) => log(event.error));
  page.addEventListener('unhandledrejection', (event) => log(event.reason));
}
