// What has been typed on a battle's screen but is not stored. It outlasts a visit to another screen.

import { SvelteMap } from 'svelte/reactivity';
import type { Action } from '../../generated/battles/Action';
import type { Question } from '../../generated/battles/Question';
import type { ProposedChange } from '../../generated/ProposedChange';
import { messageOf } from '../../kit/attempt.svelte';
import { campaign } from '../../core/campaign.svelte';
import { isHalfFilled, withoutKeys, type Facts, type Value } from './facts';

interface Unsettled {
  question: Question;
  value: Value;
  refusal?: string;
}

const keyOf = ({ side, field }: Question) => `${side}/${field.name}`;
export const eventKey = ({ side, event }: Action) => `${side}/${event}`;

class Unsaved {
  /** The fields of an event, by its `eventKey`. */
  events = new SvelteMap<string, Facts>();
  /** The facts from before "Back to the fighting". */
  end?: Facts;
  /** The Monitor's edit, which holds while the suggestion is still `of`. */
  edit = $state.raw<{ of: string; changes: ProposedChange[] }>();
  #answers = new SvelteMap<string, Unsettled>();
  #storing = Promise.resolve();
  #battle: string;

  constructor(battle: string) {
    this.#battle = battle;
  }

  /** An answer that the score does not count: half filled, refused, or on its way. */
  unsettled(question: Question): Unsettled | undefined {
    return this.#answers.get(keyOf(question));
  }

  /** Stores an answer, and then tries the refused ones again, since they may have clashed with its old value. */
  answer(question: Question, value: Value): Promise<void> {
    this.#answers.set(keyOf(question), { question, value });
    return (this.#storing = this.#storing.then(async () => {
      if (!(await this.#store(keyOf(question)))) return;
      for (const [key, { refusal }] of [...this.#answers]) if (refusal) await this.#store(key);
    }));
  }

  forget(question: Question) {
    this.#answers.delete(keyOf(question));
  }

  /** Resolves once every answer so far is stored or refused. */
  stored(): Promise<void> {
    return this.#storing;
  }

  async #store(key: string): Promise<boolean> {
    const given = this.#answers.get(key);
    if (!given || isHalfFilled(given.question.field, given.value)) return false;
    const { side, field } = given.question;
    const fact = { battle: this.#battle, side: side ?? undefined, name: field.name, value: given.value };
    const refusal = await campaign.play({ do: 'set_battle_fact', ...fact }).then(
      () => undefined,
      (error) => withoutKeys(messageOf(error)),
    );
    // A newer answer may have been typed meanwhile.
    if (this.#answers.get(key) !== given) return !refusal;
    if (refusal) this.#answers.set(key, { ...given, refusal });
    else this.#answers.delete(key);
    return !refusal;
  }
}

const kept: Record<string, Unsaved> = {};

export function unsavedOf(battle: string): Unsaved {
  return (kept[`${campaign.id}/${battle}`] ??= new Unsaved(battle));
}
