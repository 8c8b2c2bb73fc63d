// What has been typed but not yet played. It outlasts its form and a restart, on this computer alone.

import { untrack } from 'svelte';
import { campaign } from './campaign.svelte';

export class HalfTyped<T> {
  /** Bind to it, or change any part of it. */
  value: T;
  /** What it was typed over, as JSON. */
  readonly blank: string;
  #key: string;

  constructor(key: string, blank: string) {
    [this.#key, this.blank] = [key, blank];
    const [over, typed] = localStorage.getItem(key)?.split('\n') ?? [];
    this.value = $state(JSON.parse(over === blank && typed ? typed : blank) as T);
  }

  get changed(): boolean {
    return JSON.stringify(this.value) !== this.blank;
  }

  /** Call it once what was typed has been played, or given up. */
  clear() {
    this.value = JSON.parse(this.blank) as T;
  }

  store() {
    if (this.changed) localStorage.setItem(this.#key, `${this.blank}\n${JSON.stringify(this.value)}`);
    else localStorage.removeItem(this.#key);
  }
}

const inUse: Record<string, { typed: HalfTyped<unknown>; stop: () => void }> = {};

/**
 * What is typed under this name in the open campaign. Two forms that ask for one name share it.
 * `blank` is plain data, and what was typed over another blank is dropped, as it no longer applies.
 */
export function halfTyped<T>(name: string, blank: T): HalfTyped<T> {
  const [key, over] = [`half-typed/${campaign.id}/${name}`, JSON.stringify(blank)];
  let used = inUse[key];
  if (used?.typed.blank !== over) {
    used?.stop();
    const typed = untrack(() => new HalfTyped(key, over));
    used = inUse[key] = {
      typed,
      stop: $effect.root(() => {
        $effect.pre(() => typed.store());
      }),
    };
  }
  return used.typed as HalfTyped<T>;
}
