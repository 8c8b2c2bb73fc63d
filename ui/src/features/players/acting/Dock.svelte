<!-- @component What needs this player now. It sits under their thumb, on every tab. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../../../kit/Button.svelte';
  import type { PlayersView } from '../following.svelte';
  import LastRoll from '../LastRoll.svelte';
  import { rollAt } from '../reading';
  import type { Outbox } from './outbox.svelte';
  import OwedRoll from './OwedRoll.svelte';
  import Unsent from './Unsent.svelte';

  let { view, outbox }: { view: PlayersView; outbox: Outbox } = $props();

  const you = $derived(view.legends.find(({ id }) => id === view.table.you));
  const owed = $derived(view.owed.filter(({ legend, waits }) => legend === you?.id && !waits));
  const rolled = $derived(outbox.rolled && rollAt(view, outbox.rolled.time));
</script>

{#if outbox.stuck.length || outbox.refusal || rolled || owed.length}
  <section class="dock" aria-label="For you" aria-live="polite">
    <Unsent {outbox} />
    {#if rolled}
      <div class="rolled">
        <div class="grow"><LastRoll roll={rolled} label="Your roll" /></div>
        <Button
          variant="quiet"
          size="large"
          icon={X}
          label="Put the roll away"
          onclick={() => (outbox.rolled = undefined)}
        />
      </div>
    {/if}
    {#each owed.slice(0, 1) as first (first.id)}
      <div class="owed">
        <OwedRoll
          owed={first}
          more={owed.length - 1}
          stability={you?.stability ?? 0}
          outbox={view.table.allowed.rolls ? outbox : undefined}
        />
      </div>
    {/each}
  </section>
{/if}

<style>
  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    max-height: 70vh;
    padding: 0.75rem var(--gutter);
    overflow-y: auto;
    border-top: 0.125rem solid var(--accent);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .rolled {
    display: flex;
    align-items: center;
  }
  /* A tap that was meant for what lay here before must not roll. */
  .owed {
    animation: settle 500ms ease-out;
  }
  @keyframes settle {
    from {
      opacity: 0;
      pointer-events: none;
    }
    99% {
      pointer-events: none;
    }
  }
</style>
