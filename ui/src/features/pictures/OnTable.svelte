<!-- @component Reminds the Monitor of what covers the trackers on the TV. -->
<script lang="ts">
  import MonitorUp from '@lucide/svelte/icons/monitor-up';
  import { campaign, send } from '../../core/campaign.svelte';
  import Button from '../../kit/Button.svelte';
  import Picture from '../../kit/Picture.svelte';

  const handout = $derived(campaign.overview.handout);
  const words = (html: string) => new DOMParser().parseFromString(html, 'text/html').body.textContent?.trim();
</script>

{#if handout}
  <section class="card on-table" aria-label="On the table">
    {#if handout.picture}<Picture picture={handout.picture} size="small" />{:else}<MonitorUp />{/if}
    <p class="eyebrow">On the table</p>
    <p class="grow ellipsis">{handout.title?.text || words(handout.text ?? '') || 'A picture'}</p>
    <Button size="small" onclick={() => send({ do: 'clear_table' })}>Take it off</Button>
  </section>
{/if}

<style>
  .on-table {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0.4rem 0.5rem 0.4rem 0.75rem;
    border-color: var(--fill);
  }
  .on-table > :global(.lucide),
  .eyebrow {
    flex: none;
    color: var(--accent);
  }
  .on-table > :global(img) {
    width: 2.25rem;
    height: 2.25rem;
    object-fit: cover;
  }
</style>
