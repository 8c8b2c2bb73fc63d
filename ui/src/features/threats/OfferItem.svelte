<script lang="ts">
  import type { OfferView } from '../../generated/OfferView';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import { signed } from '../../kit/words';
  import { campaign, playWithUndo } from '../../core/campaign.svelte';
  import TrayItem from '../../core/TrayItem.svelte';
  import { PACES, statusLooks } from './looks';

  let { offer }: { offer: Extract<OfferView, { kind: 'threat' }> } = $props();
  const threat = $derived(campaign.threats.find(({ id }) => id === offer.threat));
  const attempt = new Attempt();

  const asked = $derived.by(() => {
    const [title, objective, { what }] = [`“${threat?.title}”`, `“${threat?.against_title}”`, offer];
    if (what.to === 'fail') {
      const [detail, done] = [`The threat ${title} has happened.`, `${objective} has failed.`];
      return { look: statusLooks.happened, title: `Does ${objective} fail?`, detail, verb: 'Fail it', done };
    }
    if (what.to === 'avert') {
      const detail = `It was set against ${objective}, which is completed.`;
      return { look: statusLooks.averted, title: `Is ${title} averted?`, detail, verb: 'Avert it' };
    }
    const stands = `The threat advances ${PACES[threat?.advances ?? 'scenes']}, and is at ${threat?.progress} of ${threat?.segments}.`;
    return {
      look: statusLooks.active,
      title: `${signed(what.by)} on ${title}?`,
      detail: stands,
      verb: what.makes_it_happen ? 'Make it happen' : `Advance ${signed(what.by)}`,
      done: what.makes_it_happen ? `${title} has happened.` : undefined,
    };
  });

  function accept() {
    const [command, { done }] = [{ do: 'accept_offer', offer: offer.id } as const, asked];
    void attempt.run(() => (done ? playWithUndo(command, done) : campaign.play(command)));
  }
</script>

<TrayItem
  icon={asked.look.icon}
  tone={offer.what.to === 'avert' ? 'accent' : 'fumble'}
  title={asked.title}
  detail={asked.detail}
  hidden={threat?.visibility !== 'public'}
  {attempt}
  onsubmit={accept}
>
  <Button type="submit" size="small" variant={asked.done ? 'danger' : 'plain'}>{asked.verb}</Button>
  <Button
    variant="quiet"
    size="small"
    onclick={() => attempt.run(() => campaign.play({ do: 'dismiss_offer', offer: offer.id }))}
  >
    Dismiss
  </Button>
</TrayItem>
