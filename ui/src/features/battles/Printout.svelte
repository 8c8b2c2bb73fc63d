<!-- @component Score sheets to print: a blank one for a mission, or one for each of some battles. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { call } from '../../core/backend';
  import type { Mission } from '../../generated/battles/Mission';
  import { messageOf } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { unfinished } from './monitor-scoring';
  import ScoreSheet from './ScoreSheet.svelte';

  let { mission, battles = [] }: { mission?: Mission; battles?: string[] } = $props();
</script>

<div class="row tools">
  <Button variant="primary" icon={Printer} onclick={() => print()}>Print</Button>
  <span class="muted">Afterwards, enter only the totals.</span>
</div>
{#if mission}<ScoreSheet {mission} />{/if}
{#each battles as id (id)}
  {const battle = $derived(unfinished(id))}
  {#await call('battle_mission', { battle: id }) then mission}
    {#if mission && battle}<ScoreSheet {mission} {battle} />{/if}
  {:catch error}
    <div class="tools"><Refusal message={messageOf(error)} /></div>
  {/await}
{/each}

<style>
  .tools {
    max-width: 50rem;
    margin: 1rem auto;
  }
</style>
