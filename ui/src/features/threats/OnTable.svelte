<!-- @component One row of threats on the TV. When there are more than fit, those nearest to happening come first. -->
<script lang="ts">
  import type { ThreatView } from '../../generated/ThreatView';
  import Face from './Face.svelte';
  import { statusLooks } from './looks';

  const MOST = 4;

  interface Props {
    threats: ThreatView[];
    /** A threat that has just moved is always among them. */
    moved: Record<string, number>;
    /** The screen has much else to show, so they leave it the room. */
    crowded: boolean;
  }

  let { threats, moved, crowded }: Props = $props();

  function urgency({ id, status, progress, segments }: ThreatView) {
    if (id in moved) return 2;
    return status === 'active' ? (progress ?? 0) / (segments ?? 1) : status === 'happened' ? -1 : -2;
  }

  const chosen = $derived(threats.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, MOST));
  const shown = $derived(threats.filter((it) => chosen.includes(it)));
  const more = $derived(threats.filter((it) => it.status === 'active' && !shown.includes(it)).length);
</script>

{#if shown.length}
  <section class={{ compact: crowded || shown.length === MOST }} aria-label="Threats">
    {#each shown as threat (threat.id)}
      <div class={{ nearer: (moved[threat.id] ?? 0) > 0 }}>
        <Face {threat} brief>
          {#if !crowded && shown.length <= 2 && threat.consequence && threat.status !== 'averted'}
            <span class="two-lines muted">
              <b>{statusLooks[threat.status].consequence}:</b>
              {threat.consequence}
            </span>
          {/if}
        </Face>
      </div>
    {/each}
    {#if more}<p class="muted">and {more} more</p>{/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    gap: 0.6em;
    margin-top: 0.5em;
    font-size: 1.1em;
  }
  .compact {
    font-size: 0.85em;
  }
  span {
    max-width: 12em;
    font-size: 0.8em;
    line-height: 1.25;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  b {
    font-weight: 650;
  }
  div :global(.threat) {
    flex-wrap: nowrap;
    align-content: center;
  }
  div {
    display: grid;
    flex: 0 1 30em;
    min-width: 0;
  }
  div:only-child {
    flex-basis: auto;
    min-width: min(30em, 100%);
  }
  div:only-child span {
    max-width: 20em;
  }
  div :global(h3) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  p {
    flex: none;
    align-self: center;
  }
  .nearer {
    animation: throb 700ms 3;
  }
  @keyframes throb {
    50% {
      box-shadow: 0 0 1.2em var(--danger);
    }
  }
</style>
