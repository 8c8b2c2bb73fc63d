<!-- @component Scores one battle from its own link, with the components that the Monitor's window uses. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Calculator from '@lucide/svelte/icons/calculator';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lock from '@lucide/svelte/icons/lock';
  import { untrack } from 'svelte';
  import Button from '../../../kit/Button.svelte';
  import Briefing from '../../battles/scoring/Briefing.svelte';
  import Log from '../../battles/scoring/Log.svelte';
  import Scoreboard from '../../battles/scoring/Scoreboard.svelte';
  import { nothingTyped, type Typed } from '../../battles/scoring/scorer';
  import Scoring from '../../battles/scoring/Scoring.svelte';
  import TotalsDialog from '../../battles/scoring/TotalsDialog.svelte';
  import VpBreakdown from '../../battles/scoring/VpBreakdown.svelte';
  import type { Outbox } from '../acting/outbox.svelte';
  import Fold from '../Fold.svelte';
  import { Kept } from '../kept.svelte';
  import type { Briefed } from './actions';
  import { Sender } from './sender.svelte';

  let { scoring, mission, outbox, allowed }: Briefed & { outbox: Outbox; allowed: boolean } = $props();

  const { report, entries, presets, secondaries, can_resume } = $derived(scoring);
  const sender = new Sender(
    () => ({ scoring, mission }),
    untrack(() => outbox),
  );
  const { send } = sender;
  const kept = new Kept('typed', nothingTyped());
  let typed = $state(kept.value);
  let totalling = $state(false);

  $effect(() => void (kept.value = JSON.parse(JSON.stringify(typed)) as Typed));
</script>

<div class={['score', report.stage === 'fighting' && 'fighting']}><Scoreboard battle={report} /></div>
{#if allowed}
  <Scoring
    battle={scoring}
    {mission}
    {send}
    presets={{ saved: presets }}
    byOthers={sender.byOthers}
    canResume={can_resume}
    bind:typed
  >
    {#if report.stage === 'decided'}
      <p class="card told" role="status">
        <Hourglass />
        {report.provisional
          ? 'Your answers are saved. Once they are all right, ask the Monitor to apply the result.'
          : 'The result is with the Monitor, who applies it.'}
      </p>
    {/if}
  </Scoring>
{:else}
  <p class="card told" role="status"><Lock />The Monitor has not allowed scoring from phones.</p>
{/if}
{#if mission}
  <div class="card folded">
    <Fold title="Briefing" icon={BookOpen}><Briefing {mission} only={secondaries} /></Fold>
  </div>
{/if}
{#if report.log.length}
  <Log
    battle={report}
    mending={allowed && mission && !scoring.totals ? { entries, mission, send } : undefined}
  />
{/if}
{#if report.has_vp}<VpBreakdown battle={report} />{/if}
{#if allowed && !scoring.needs_totals}
  <Button size="large" variant="quiet" icon={Calculator} onclick={() => (totalling = true)}>
    {scoring.totals ? 'Change the totals' : 'Enter only the totals'}
  </Button>
{/if}
{#if totalling}<TotalsDialog battle={scoring} {send} onclose={() => (totalling = false)} />{/if}

<style>
  .score {
    font-size: 0.8125rem;
  }
  /* A long entry must not move the buttons from under the thumb. */
  .fighting :global(.scoreboard > p:last-child) {
    display: grid;
    align-content: center;
    min-height: 2.2em;
    line-height: 1.1;
  }

  .told {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  .told :global(svg) {
    color: var(--accent);
  }
  .folded {
    padding-block: 0;
  }
  /* It is used standing up, with a thumb. The dialogs lie outside the page. */
  :global(body:has(.own-battle) :is(.button, .choice label, .flag)),
  :global(body:has(.own-battle) :is(.dialog, .calculator) input:not([type='checkbox'], [type='radio'])) {
    min-width: 2.75rem;
    min-height: 2.75rem;
    font-size: 1rem;
  }
  :global(body:has(.own-battle) .choice label) {
    justify-content: center;
  }
  :global(body:has(.own-battle) .flag input) {
    font-size: 1.25rem;
  }
  :global(body:has(.own-battle) .scrim) {
    align-items: flex-end;
    padding: 1rem 0.5rem 0.5rem;
  }
</style>
