import { call } from '../monitor/backend';
import { campaign } from '../monitor/campaign.svelte';
import { orNotify } from '../monitor/stage.svelte';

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
