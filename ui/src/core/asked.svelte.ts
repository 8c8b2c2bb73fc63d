import { call, type Gives, type RequestName, type Takes } from './backend';
import { campaign } from './campaign.svelte';
import { orNotify } from './stage.svelte';

/** Gives the request's arguments, or `false` while it is not to be made. */
type Asking<T> = T extends [infer Given] ? [() => Given | false] : [(() => object | false)?];

/** Rust's answer to a question, asked again after every change. Call it while a component starts. */
export function asked<Name extends RequestName>(name: Name, ...[args]: Asking<Takes<Name>>) {
  let answer = $state.raw<Gives<Name>>();
  let last = '';
  $effect(() => {
    const given = args?.() ?? {};
    void campaign.revision;
    if (!given) return;
    void orNotify(async () => {
      const fresh = await call(name, ...([given] as Takes<Name>));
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
