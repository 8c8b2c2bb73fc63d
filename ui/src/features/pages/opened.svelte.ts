import { call, hasCode } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { orNotify } from '../../core/stage.svelte';
import type { OpenPage } from '../../generated/OpenPage';

/** A page, asked for again after every change. It is `null` while there is no such page. */
export function opened(asking: () => { page: string; more: number } | undefined) {
  let answer = $state.raw<OpenPage | null>();
  $effect(() => {
    const given = asking();
    void campaign.revision;
    if (!given) return void (answer = undefined);
    void orNotify(async () => {
      answer = await call('open_page', given).catch((error: unknown) => {
        if (hasCode(error, 'not_found')) return null;
        throw error;
      });
    });
  });
  return {
    get current() {
      return answer;
    },
  };
}
