// The page's talk with the server. Every address is relative, and so carries the link's token.

import type { CampaignError } from '../../generated/CampaignError';
import type { JournalPage } from '../../generated/JournalPage';
import type { Proposal } from '../../generated/Proposal';
import type { Following } from './following.svelte';

/** What a page can ask for. The Monitor's preview answers these itself. */
export interface Errands {
  older(before: string): Promise<JournalPage>;
  markdown(): Promise<Blob>;
  propose(proposal: Proposal): Promise<unknown>;
}

/** The server's heart beats every five seconds. */
const SILENCE = 13_000;
const LONGEST_WAIT = 5_000;
const UNREACHABLE = 'The Monitor’s computer is not answering. Try again in a moment.';

class Refused extends Error {
  code?: CampaignError['code'];
}

async function request(address: string, options?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(30_000);
  const response = await fetch(address, { signal, ...options }).catch(() => undefined);
  if (response?.ok) return response;
  // A proxy's own error page is not JSON.
  const refusal = (await response?.json().catch(() => undefined)) as CampaignError | undefined;
  throw refusal?.code ? Object.assign(new Refused(), refusal) : new Error(UNREACHABLE);
}

export const errands: Errands = {
  older: async (before) => (await request(`journal?${new URLSearchParams({ before })}`)).json(),
  markdown: async () => (await request('journal.md')).blob(),
  propose: (proposal) =>
    request('proposals', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(proposal),
    }),
};

/** Follows the stream, and finds it again whenever it is lost, until the returned function is called. */
export function stayConnected(following: Following): () => void {
  let attempt = new AbortController();
  let timer: number | undefined;
  let failures = 0;

  function after(wait: number, then: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(then, wait);
  }

  function lost(cause?: unknown) {
    attempt.abort();
    if (cause instanceof Refused && cause.code === 'not_found') following.view = undefined;
    const stale = following.view ? ' This may be out of date.' : '';
    following.trouble = cause instanceof Refused ? cause.message : `Reconnecting…${stale}`;
    // A dead link is tried again too: the Monitor may have had another campaign open.
    after(Math.min(LONGEST_WAIT, 300 * 2 ** failures++), connect);
  }

  async function connect() {
    attempt.abort();
    const { signal } = (attempt = new AbortController());
    after(SILENCE, lost);
    try {
      for await (const line of lines(await request('events', { signal }))) {
        failures = 0;
        after(SILENCE, lost);
        if (line.startsWith('data:')) following.receive(line.slice('data:'.length));
      }
      if (!signal.aborted) lost();
    } catch (error) {
      if (!signal.aborted) lost(error);
    }
  }

  const stopped = new AbortController();
  const { signal } = stopped;
  addEventListener('offline', () => lost(), { signal });
  addEventListener('online', connect, { signal });
  // A phone that slept may hold a socket that only looks open.
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  void connect();
  return () => {
    stopped.abort();
    attempt.abort();
    clearTimeout(timer);
  };
}

/** `EventSource` would hide both the heartbeat and the reason for a refusal. */
async function* lines(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = (unfinished + chunk.value).split('\n');
    unfinished = parts.pop() ?? '';
    yield* parts;
  }
}
