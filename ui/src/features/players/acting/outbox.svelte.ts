// Sends a phone's actions in order. Each keeps its key however often it is tried, and so counts once.

import type { Acted } from '../../../generated/Acted';
import type { PlayerAction } from '../../../generated/PlayerAction';
import { messageOf } from '../../../kit/attempt.svelte';
import { Kept } from '../kept.svelte';
import { Refused, Unreachable, type PhoneRequests } from '../link';

const LONGEST_WAIT = 5_000;

export interface Unsent {
  key: string;
  action: PlayerAction;
  /** Such as "your roll of 2d6". */
  words: string;
}

interface Waiting extends Unsent {
  resolve: (acted: Acted) => void;
  reject: (refusal: unknown) => void;
}

export class Outbox {
  /** What has been tried and has not got through. */
  stuck = $state.raw<Unsent[]>([]);
  /** Why something from before a reload was refused. */
  refusal = $state<string>();
  /** The answer to this phone's latest roll, until it is put away. */
  rolled = $state.raw<Acted>();

  #act: PhoneRequests['act'];
  #kept = new Kept<Unsent[]>('unsent', []);
  #queue: Waiting[] = [];
  #sending = false;
  #failures = 0;
  #timer?: number;

  constructor(act: PhoneRequests['act']) {
    this.#act = act;
    for (const unsent of this.#kept.value) {
      this.#add(unsent).catch(
        (error) => (this.refusal = `Not entered: ${unsent.words}. ${messageOf(error)}`),
      );
    }
  }

  /** Resolves once it is on the Monitor's disk, however long the network takes, and throws a refusal. */
  send(action: PlayerAction, words: string): Promise<Acted> {
    const key = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
    const unsent = { key, action: JSON.parse(JSON.stringify(action)) as PlayerAction, words };
    this.#kept.value = [...(this.#kept.stored() ?? []), unsent];
    return this.#add(unsent);
  }

  /** Sends a roll, and shows what came of it. */
  async roll(action: PlayerAction, words: string) {
    this.rolled = await this.send(action, words);
  }

  discard(key: string) {
    this.#take(key)?.reject(new Error('You stopped sending it. It counts only if it had already arrived.'));
  }

  /** Tries now, as when the network is back. */
  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      try {
        const acted = await this.#act(next.action, next.key);
        this.#take(next.key)?.resolve(acted);
        this.#follow(next.action, acted);
        this.#failures = 0;
      } catch (error) {
        if (error instanceof Unreachable || (error instanceof Refused && error.status === 429)) {
          this.stuck = [...this.#queue];
          this.#timer = window.setTimeout(
            () => this.flush(),
            Math.min(LONGEST_WAIT, 300 * 2 ** this.#failures++),
          );
          break;
        }
        this.#take(next.key)?.reject(error);
      }
    }
    this.#sending = false;
  }

  /** What waits behind an entry was made against the same score, and this phone's own entry must not make it stale. */
  #follow(sent: PlayerAction, { seen }: Acted) {
    if (!seen || !('seen' in sent)) return;
    const moved = <T extends Unsent>(it: T): T =>
      'seen' in it.action && it.action.seen === sent.seen && this.#queue.some(({ key }) => key === it.key)
        ? { ...it, action: { ...it.action, seen } }
        : it;
    this.#kept.value = (this.#kept.stored() ?? []).map(moved);
    this.#queue = this.#queue.map(moved);
  }

  #add(unsent: Unsent): Promise<Acted> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ ...unsent, resolve, reject });
      void this.flush();
    });
  }

  #take(key: string): Waiting | undefined {
    const taken = this.#queue.find((it) => it.key === key);
    const others = (it: Unsent) => it.key !== key;
    [this.#queue, this.stuck] = [this.#queue.filter(others), this.stuck.filter(others)];
    this.#kept.value = (this.#kept.stored() ?? []).filter(others);
    return taken;
  }
}
