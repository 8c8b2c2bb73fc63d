import { messageOf } from '../../../kit/attempt.svelte';

/** In milliseconds: a pause in typing, or between two changes at the table. */
const PAUSE = 250;

/**
 * Asks the server again whenever what `asking` reads has changed. A refusal drops the last answer, since it
 * may mean that a page is hidden now. A lost connection keeps it.
 */
export function fetched<T>(asking: () => () => Promise<T>) {
  let answer = $state.raw<T>();
  let trouble = $state<string>();
  let gone = $state(false);
  let tries = $state(0);
  let pause = 0;
  $effect(() => {
    const ask = asking();
    void tries;
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const fresh = await ask();
        if (wanted) [answer, trouble, gone] = [fresh, undefined, false];
      } catch (error) {
        if (!wanted) return;
        const { code } = error as { code?: string };
        [answer, trouble, gone] = [code ? undefined : answer, messageOf(error), code === 'not_found'];
      }
    }, pause);
    pause = PAUSE;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });
  return {
    get current() {
      return answer;
    },
    get trouble() {
      return trouble;
    },
    get gone() {
      return gone;
    },
    again: () => void (tries += 1),
  };
}
