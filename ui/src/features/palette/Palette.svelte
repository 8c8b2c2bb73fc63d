<!-- @component Reaches every action, everything by name, and any words in the journal. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { Dialog } from 'bits-ui';
  import { tick } from 'svelte';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { keyLabel } from '../../core/keys';
  import { orNotify } from '../../core/stage.svelte';
  import { diceLines, foundLines, namedLines, type Line } from './lines';
  import { keepOpenOnDoubleClick } from '../../kit/slips';
  import { olderThings, type Known } from '../../core/targets';

  let { onclose }: { onclose: () => void } = $props();
  let query = $state('');
  let chosen = $state(0);
  let found = $state.raw<Line[]>([]);
  let dice = $state.raw<Line[]>([]);
  let older = $state.raw<Known[]>([]);
  const lines = $derived([...dice, ...namedLines(query, older), ...found]);
  /** Enter waits for these, so that a quick hand gets what a slow one would. */
  let readingOlder: Promise<unknown> | undefined;
  let searching: Promise<unknown> | undefined;
  let closed = false;

  // A long journal is worded while the first letters are typed.
  if (campaign.id) void orNotify(() => call('prepare_search'));

  async function search() {
    chosen = 0;
    const asked = query;
    if (!campaign.id || !asked.trim()) return void (dice = found = []);
    const rolls = await diceLines(asked);
    if (asked !== query) return;
    dice = rolls;
    await (readingOlder ??= olderThings().then((things) => (older = things)));
    const answer = await call('search', { query: asked });
    if (asked === query) found = foundLines(answer);
  }

  async function run({ run, ask = run }: Line) {
    if (closed) return;
    closed = true;
    onclose();
    // The focus goes back first, so that the action may move it on.
    await tick();
    await orNotify(ask);
  }

  async function pressed(event: KeyboardEvent) {
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') {
      await searching;
      const line = lines[chosen];
      return line && run(line);
    }
    chosen = (chosen + (event.key === 'ArrowDown' ? 1 : lines.length - 1)) % (lines.length || 1);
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
              oninput={() => (searching = orNotify(search))}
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
                <span class="grow ellipsis">
                  {line.label} <span class="muted">{line.about ?? line.detail}</span>
                </span>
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
