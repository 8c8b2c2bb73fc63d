<!-- @component Reaches every action, everything by name, and any words in the journal. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { Dialog } from 'bits-ui';
  import { tick } from 'svelte';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { keyLabel } from '../../core/keys';
  import { orNotify } from '../../core/stage.svelte';
  import { foundLines, namedLines, type Line } from './lines';
  import { keepOpenOnDoubleClick } from '../../kit/slips';

  let { onclose }: { onclose: () => void } = $props();
  let query = $state('');
  let chosen = $state(0);
  let found = $state.raw<Line[]>([]);
  const lines = $derived([...namedLines(query), ...found]);

  async function search() {
    chosen = 0;
    const asked = query;
    const answer = campaign.id && asked.trim().length > 1 && (await call('search', { query: asked }));
    if (asked === query) found = answer ? foundLines(answer) : [];
  }

  async function run({ run }: Line) {
    onclose();
    // The focus goes back first, so that the action may move it on.
    await tick();
    await orNotify(run);
  }

  function pressed(event: KeyboardEvent) {
    const line = lines[chosen];
    if (!line) return;
    const step = { ArrowDown: 1, ArrowUp: lines.length - 1 }[event.key];
    if (event.key === 'Enter') void run(line);
    else if (step === undefined) return;
    event.preventDefault();
    chosen = (chosen + (step ?? 0)) % lines.length;
    document.getElementById(`line-${chosen}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <div class="scrim">
    <Dialog.Content
      onInteractOutside={keepOpenOnDoubleClick}
      preventScroll={false}
      aria-label="Find or do anything"
    >
      {#snippet child({ props })}
        <div {...props} class="palette">
          <label>
            <Search />
            <input
              {@attach (input) => input.focus()}
              bind:value={query}
              oninput={search}
              onkeydown={pressed}
              role="combobox"
              aria-label="Find or do anything"
              aria-expanded="true"
              aria-controls="lines"
              aria-activedescendant="line-{chosen}"
              placeholder="An action, a name, some dice, or words from the journal"
              spellcheck="false"
            />
          </label>
          <div id="lines" role="listbox" aria-label="Matches">
            {#each lines as line, index (index)}
              {#if line.group !== lines[index - 1]?.group}<p class="eyebrow" aria-hidden="true">
                  {line.group}
                </p>{/if}
              <button
                type="button"
                role="option"
                id="line-{index}"
                tabindex="-1"
                aria-selected={index === chosen}
                onclick={() => run(line)}
              >
                <line.icon />
                <span class="grow ellipsis">{line.label} <span class="muted">{line.detail}</span></span>
                {#if line.key}<kbd aria-hidden="true">{keyLabel(line.key)}</kbd>{/if}
              </button>
            {:else}
              <p class="muted">Nothing matches. Try fewer words.</p>
            {/each}
          </div>
        </div>
      {/snippet}
    </Dialog.Content>
  </div>
</Dialog.Root>

<style>
  .palette {
    display: flex;
    flex-direction: column;
    width: min(42rem, 100%);
    max-height: min(33rem, 100%);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    outline: 0;
    background: var(--card);
    box-shadow: var(--shadow);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    padding: 0.625rem 1.125rem;
    border-bottom: 1px solid var(--line);
    color: var(--accent);
    font-size: 1.0625rem;
  }
  input {
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
  }
  #lines {
    padding: 0 0.5rem 0.5rem;
    overflow-y: auto;
  }
  p {
    padding: 0.75rem 0.625rem 0.3rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    width: 100%;
    padding: 0.4rem 0.625rem;
    border-radius: var(--radius);
    scroll-margin: 2rem;
  }
  button > :global(.lucide),
  kbd {
    color: var(--muted);
  }
  .grow .muted {
    margin-left: 0.25rem;
  }
  button:hover,
  [aria-selected='true'] {
    background: var(--raised);
  }
  [aria-selected='true'] {
    box-shadow: inset 0.15rem 0 var(--accent);
  }
</style>
