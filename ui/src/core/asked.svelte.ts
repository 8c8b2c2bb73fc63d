import { call } from './backend';
import { campaign } from './campaign.svelte';
import { orNotify } from './stage.svelte';

/** Rust's answer to a question, asked again after every change. Call it while a component starts. */
export function asked<T>(command: string, args: () => Record<string, unknown> | false = () => ({})) {
  let answer = $state.raw<T>();
  let last = '';
  $effect(() => {
    const given = args();
    void campaign.revision;
    if (!given) return;
    void orNotify(async () => {
      const fresh = await call<T>(command, given);
      // An answer that is the same draws nothing again.
      const text = JSON.stringify(fresh);
      if (text !== last) [answer, last] = [fresh, text];
    });
  });
  return {
    get current() {
      return answer;
    },
  };
}
