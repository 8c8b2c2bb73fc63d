// A window's way to Rust. The Monitor's is in core/backend.ts, and the table screen has one of its own.

import { Channel, convertFileSrc, invoke } from '@tauri-apps/api/core';
import type { AppEvent } from '../generated/AppEvent';
import type { JobProgress } from '../generated/JobProgress';

/** What a long request takes. It reports how far it is, and the requests after it do not wait for it. */
export class Job {
  #cancel = new AbortController();
  readonly cancelled = this.#cancel.signal;

  constructor(readonly report: (progress: JobProgress) => void = () => {}) {}

  cancel() {
    this.#cancel.abort();
  }
}

type Signature = { takes: [object?]; gives: unknown };
type Heard = { event: AppEvent } | { stream: number; message: never };
type Stream = (message: never) => void;

/** The names of the requests that give a file, or of all the others. */
export type Named<Requests extends Record<string, Signature>, Files extends boolean> = {
  [Name in keyof Requests]: ([Requests[Name]['gives']] extends [Blob] ? true : false) extends Files
    ? Name
    : never;
}[keyof Requests] &
  string;

function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').at(-1) ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function openDoor<Requests extends Record<string, Signature>>(
  commands: { ask: string; hear: string },
  onevent?: (event: AppEvent) => void,
) {
  /** By request and argument, so that asking again ends the stream before. */
  const streams = new Map<string, { number: number; receive: Stream }>();
  // Rust may still be sending to the numbers of a page that was reloaded.
  let numbered = Math.floor(Math.random() * 2 ** 31);

  const messages = new Channel<Heard>((heard) => {
    if ('event' in heard) return onevent?.(heard.event);
    for (const { number, receive } of streams.values()) if (number === heard.stream) receive(heard.message);
  });
  let queue: Promise<unknown> = invoke(commands.hear, { messages });

  const ask = <T>(name: string, given: object) =>
    invoke<T>(commands.ask, { asking: { name, arguments: given } });

  function sendable(key: string, value: unknown) {
    if (value instanceof Blob) return base64(value);
    if (typeof value !== 'function' && !(value instanceof Job)) return value;
    const number = ++numbered;
    streams.set(key, { number, receive: value instanceof Job ? value.report : (value as Stream) });
    if (value instanceof Job) {
      const cancel = () => void ask('cancel', { job: number });
      if (value.cancelled.aborted) throw new Error('That was cancelled.');
      value.cancelled.addEventListener('abort', cancel);
    }
    return number;
  }

  return {
    /** Makes a request once those before it have answered, so that updates arrive in order. */
    call<Name extends Named<Requests, false>>(name: Name, ...takes: Requests[Name]['takes']) {
      const given = Object.entries(takes[0] ?? {});
      const answer = queue.then(async () => {
        const sent: Record<string, unknown> = {};
        for (const [key, value] of given) sent[key] = await sendable(`${name}.${key}`, value);
        return ask<Requests[Name]['gives']>(name, sent);
      });
      if (!given.some(([, value]) => value instanceof Job)) queue = answer.catch(() => {});
      return answer;
    },

    /** Makes a request that does not wait until the window listens, and so may miss an event. */
    callFirst<Name extends Named<Requests, false>>(name: Name, ...takes: Requests[Name]['takes']) {
      return ask<Requests[Name]['gives']>(name, takes[0] ?? {});
    },

    /** Where an element such as `<img>` loads the file that a request gives. */
    addressOf<Name extends Named<Requests, true>>(name: Name, ...takes: Requests[Name]['takes']) {
      return convertFileSrc(JSON.stringify({ name, arguments: takes[0] }), 'served');
    },
  };
}
