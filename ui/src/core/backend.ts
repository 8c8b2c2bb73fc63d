import { invoke, type InvokeArgs } from '@tauri-apps/api/core';
import type { ErrorCode } from '../generated/ErrorCode';

let queue: Promise<unknown> = Promise.resolve();

/** Calls a Rust command once those before it have answered, so that updates arrive in order. */
export function call<T = void>(command: string, args?: InvokeArgs): Promise<T> {
  const answer = queue.then(() => invoke<T>(command, args));
  queue = answer.catch(() => {});
  return answer;
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && error.code === code;
}
