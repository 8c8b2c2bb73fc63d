<!-- @component The players' page. With `#tv`, and in the app's second window, it is the table screen. -->
<script lang="ts">
  import { Following } from '../../features/players/following.svelte';
  import { requests } from '../../features/players/link';
  import { stayConnected } from '../../features/players/stream';
  import Phone from '../../features/players/Phone.svelte';

  const following = new Following();
  const inWindow = 'isTauri' in window;
  let hash = $state(location.hash);

  $effect(() => (inWindow ? undefined : stayConnected(following, following.entries)));
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />
<svelte:head><title>{following.view?.table.name ?? 'Throughline'}</title></svelte:head>

{#if inWindow}
  {#await import('../../features/players/table/TableWindow.svelte') then { default: TableWindow }}
    <TableWindow {following} />
  {/await}
{:else if hash === '#tv' && !following.view?.table.you}
  {#await import('../../features/players/table/TableScreen.svelte') then { default: TableScreen }}
    <TableScreen {following} />
  {:catch}
    <p class="card">The table screen could not be loaded. Check the connection, and reload this page.</p>
  {/await}
{:else}
  <Phone {following} {requests} />
{/if}
