<!-- @component Chooses what the links start with: one of the computer's addresses, or a proxy's. -->
<script lang="ts">
  import type { Sharing } from '../../generated/Sharing';
  import type { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Field from '../../kit/Field.svelte';
  import { shown } from './shown.svelte';

  let { sharing, attempt }: { sharing: Sharing; attempt: Attempt } = $props();

  const own = $derived(sharing.addresses.some(({ url }) => url === sharing.address));
  // As strings, these outlast a refresh, so that a phone connecting does not undo what is being typed.
  const [ownAddress, proxyAddress] = $derived(own ? [sharing.address, ''] : ['', sharing.address]);
  let picked = $derived(ownAddress);
  let proxy = $derived(proxyAddress);

  const hint = $derived.by(() => {
    if (!picked) return `Point it at ${sharing.addresses[0]?.url}`;
    if (picked.includes('//127.'))
      return 'Phones reach this only through a proxy or tunnel. For Wi-Fi, join one, and share with phones on it.';
    return sharing.addresses.length > 1
      ? 'This computer has several addresses. If phones cannot connect, choose the network that they are on.'
      : 'If a phone cannot connect, check that it is on this network, and that no firewall is in the way.';
  });

  const choose = (url: string) => attempt.run(() => shown.ask('choose_address', { url }));
</script>

<Field label="Players reach it by" {hint}>
  <select
    bind:value={picked}
    onchange={({ currentTarget }) => currentTarget.value && choose(currentTarget.value)}
  >
    {#each sharing.addresses as { url, network } (network + url)}
      <option value={url}>{network}: {url}</option>
    {/each}
    <option value="">A proxy or tunnel…</option>
  </select>
</Field>
{#if !picked}
  <div class="row">
    <input
      class="grow"
      aria-label="Address of the proxy or tunnel"
      placeholder="https://example.org/legendary"
      bind:value={proxy}
      onkeydown={({ key }) => key === 'Enter' && choose(proxy)}
    />
    <Button onclick={() => choose(proxy)}>Use in links</Button>
  </div>
{/if}
