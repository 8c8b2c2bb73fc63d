// Turns what the scoring components ask for into a phone's actions, each tied to the score that was on the screen.

import { untrack } from 'svelte';
import type { PlayerAction } from '../../../generated/PlayerAction';
import type { Scoring } from '../../../generated/Scoring';
import { Cancelled, messageOf } from '../../../kit/attempt.svelte';
import { valueOf } from '../../battles/scoring/facts';
import { isTap, type ScoringCommand, type Send } from '../../battles/scoring/scorer';
import type { Outbox } from '../acting/outbox.svelte';
import { Refused } from '../link';
import { actionOf, wordsFor, type Briefed } from './actions';

/** In milliseconds. An answer can get through while the stream is down, and must not hold the buttons for good. */
const STREAM_PATIENCE = 2_000;

type Answering = Extract<ScoringCommand, { do: 'set_battle_fact' }>;

const isStale = (error: unknown) => error instanceof Refused && error.code === 'stale';

/** Create it while a component starts. */
export class Sender {
  /** Counts the changes that came from another phone or from the Monitor. */
  byOthers = $state(0);

  #now: () => Briefed;
  #outbox: Outbox;
  /** For each action on its way, the scores that the stream has brought since it was sent. */
  #pending: { passed: string[]; wake?: () => void }[] = [];
  /** The score as this phone's last action left it, until the stream brings it. */
  #ahead?: string;

  constructor(now: () => Briefed, outbox: Outbox) {
    [this.#now, this.#outbox] = [now, outbox];
    let shown = untrack(now).scoring.seen;
    $effect.pre(() => {
      const { seen } = now().scoring;
      if (seen === shown) return;
      shown = seen;
      if (!this.#pending.length) untrack(() => this.byOthers++);
      for (const it of this.#pending) {
        it.passed.push(seen);
        it.wake?.();
      }
    });
  }

  send: Send = async (command) => {
    const [before, words] = [this.#now().scoring, wordsFor(command, this.#now())];
    try {
      await this.#deliver(actionOf(command), words);
    } catch (error) {
      if (isStale(error) && command.do === 'set_battle_fact' && this.#stillAsked(command, before)) {
        return this.send(command);
      }
      if (!isStale(error) && !(error instanceof Refused && error.code === 'forbidden')) throw error;
      // The button that was pressed may be gone by now, or on another tab.
      this.#outbox.refusal = `Not entered: ${words}. ${messageOf(error)}`;
      throw isTap(command) ? new Cancelled() : error;
    }
    this.#outbox.refusal = undefined;
  };

  /** Resolves, or throws, once the screen shows what came of it. */
  async #deliver(action: PlayerAction, words: string) {
    const shown = this.#now().scoring.seen;
    const pending: { passed: string[]; wake?: () => void } = { passed: [shown] };
    const until = (arrived: () => boolean) =>
      new Promise<void>((resolve) => {
        pending.wake = () => arrived() && resolve();
        pending.wake();
        setTimeout(resolve, STREAM_PATIENCE);
      });
    this.#pending.push(pending);
    try {
      const { seen } = await this.#outbox.send(
        { ...action, seen: this.#ahead ?? shown } as PlayerAction,
        words,
      );
      if (!seen) return;
      this.#ahead = seen;
      await until(() => pending.passed.includes(seen));
      if (this.#ahead === seen) this.#ahead = undefined;
    } catch (error) {
      if (isStale(error) && action.kind === 'fact') await until(() => pending.passed.length > 1);
      throw error;
    } finally {
      this.#pending = this.#pending.filter((it) => it !== pending);
    }
  }

  /** Each player answers for their own army at the end, and one answer does not put another out of date. */
  #stillAsked({ side = undefined, name }: Answering, before: Scoring): boolean {
    const now = this.#now().scoring;
    const standing = ({ end, entries, questions }: Scoring) =>
      JSON.stringify([
        entries,
        valueOf(end ?? {}, side ?? null, name) ?? 'unanswered',
        questions.find((it) => it.side === (side ?? null) && it.field.name === name)?.label,
      ]);
    return now.seen !== before.seen && standing(now) === standing(before);
  }
}
