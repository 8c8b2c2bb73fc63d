<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import HeartCrack from '@lucide/svelte/icons/heart-crack';
  import X from '@lucide/svelte/icons/x';
  import type { LegendView } from '../../generated/LegendView';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import { openMenu } from '../../kit/open-menu.svelte';
  import StabilityBar from '../../kit/StabilityBar.svelte';
  import { capitalised } from '../../kit/words';
  import { send } from '../../core/campaign.svelte';
  import { asMenu } from '../../core/feature';
  import { showDialog } from '../../core/stage.svelte';
  import { addressOf } from '../../kit/links';
  import AdjustDialog from './AdjustDialog.svelte';
  import { legendActions } from './feature';
  import Token from './Token.svelte';

  let { legend }: { legend: LegendView } = $props();
  const { id, name, colour, portrait, presence, conditions } = $derived(legend);
</script>

<article class={['legend', { away: presence !== 'present' }]} aria-label={name}>
  <header>
    <Token {name} {colour} {portrait} />
    <div class="grow">
      <h3 class="two-lines" title={name}>
        <a href={addressOf({ kind: 'legend', id })} tabindex="-1">{name}</a>
      </h3>
      {#if legend.player}<p class="small muted ellipsis">{legend.player}</p>{/if}
    </div>
    <Button
      variant="quiet"
      size="small"
      icon={Ellipsis}
      label="More for {name}"
      onclick={(event) => openMenu(event, asMenu(legendActions(legend)))}
    />
  </header>
  <div class="numbers">
    <StabilityBar
      {name}
      stability={legend.stability}
      maximum={legend.max_stability}
      colour={presence === 'present' ? colour : 'var(--edge)'}
    />
    <p class="captions muted">
      <button
        type="button"
        title="Adjust Stability"
        onclick={() => showDialog(AdjustDialog, { legend, measure: 'stability' })}
      >
        Stability
      </button>
      <button
        type="button"
        title="Set Legend skill"
        onclick={() => showDialog(AdjustDialog, { legend, measure: 'legend_skill' })}
      >
        Legend skill <b>{legend.legend_skill}</b>
      </button>
    </p>
  </div>
  {#if presence !== 'present' || legend.broken || conditions.length}
    <div class="row">
      {#if presence !== 'present'}<Chip>{capitalised(presence)}</Chip>{/if}
      {#if legend.broken}<Chip tone="danger" icon={HeartCrack}>Broken</Chip>{/if}
      {#each conditions as condition (condition)}
        <Chip tone="failure">
          {condition}
          <button
            type="button"
            class="clear"
            aria-label="Clear {condition}"
            title="Clear"
            onclick={() => send({ do: 'clear_condition', legend: id, condition })}
          >
            <X />
          </button>
        </Chip>
      {/each}
    </div>
  {/if}
</article>

<style>
  .legend {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    padding-block: 0.75rem;
    border-bottom: 1px solid var(--line);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  h3 {
    font-size: 1.03rem;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
  h3 a {
    color: inherit;
    text-decoration: none;
  }
  h3 a:hover,
  .captions button:hover {
    color: var(--accent);
  }
  .away {
    color: var(--muted);
  }
  .away :global(.token) {
    filter: grayscale(1);
  }
  .numbers {
    padding-right: 0.375rem;
  }
  .captions {
    display: flex;
    justify-content: space-between;
    margin-top: 0.125rem;
    font-size: 0.75rem;
  }
  b {
    color: var(--text);
  }
  .row {
    gap: 0.25rem;
  }
  .clear {
    display: flex;
    margin: -0.3em -0.55em -0.3em -0.3em;
    padding: 0.3em;
  }
</style>
