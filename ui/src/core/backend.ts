// The Monitor's one way to Rust. The requests and their types are generated from src-tauri/crates/app.

import type { AppEvent } from '../generated/AppEvent';
import type { ErrorCode } from '../generated/ErrorCode';
import type { Requests } from '../generated/MonitorRequests';
import { openDoor, type Named } from '../kit/door';

export { Job } from '../kit/door';
export type RequestName = Named<Requests, false>;
export type Takes<Name extends RequestName> = Requests[Name]['takes'];
export type Gives<Name extends RequestName> = Requests[Name]['gives'];

const listeners = new Set<(event: AppEvent) => void>();

export const { call, callFirst, addressOf } = openDoor<Requests>({ ask: 'ask', hear: 'hear' }, (event) =>
  listeners.forEach((listener) => listener(event)),
);

/** Listens for one kind of event from Rust, until the function that this gives is called. */
export function on<Kind extends AppEvent['kind']>(
  kind: Kind,
  listener: (event: Extract<AppEvent, { kind: Kind }>) => unknown,
): () => void {
  const ofKind = (event: AppEvent) => {
    if (event.kind === kind) listener(event as Extract<AppEvent, { kind: Kind }>);
  };
  listeners.add(ofKind);
  return () => void listeners.delete(ofKind);
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && error.code === code;
}
