<!-- @component What the result does to the objectives and threats at stake: editable, and applied as one step. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type Snippet } from 'svelte';
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { halfTyped } from '../../core/half-typed.svelte';
  import type { Command } from '../../generated/Command';
  import type { ProposedChange } from '../../generated/ProposedChange';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { spoken } from '../../kit/spoken';
  import Tracker from '../../kit/Tracker.svelte';
  import { showList } from '../objectives/chosen.svelte';
  import Clock from '../threats/Clock.svelte';
  import { withSign } from './scoring/words';

  interface Props {
    /** Of the battle or the engagement. */
    id: string;
    suggested: ProposedChange[];
    verb: string;
    command: (changes: ProposedChange[]) => Command;
    /** Throws if the result is not ready after all. */
    check: () => Promise<void>;
    children?: Snippet;
  }

  let { id, suggested, verb, command, check, children }: Props = $props();
  /** The Monitor's edit holds while the suggestion is still `of`. */
  const edited = untrack(() =>
    halfTyped(`battle/${id}/changes`, { of: '', changes: [] as ProposedChange[] }),
  );
  const of = $derived(JSON.stringify(suggested));
  const threats = $derived(campaign.threats.filter(({ status, draft }) => status === 'active' && !draft));
  const movable = $derived([...campaign.objectives.filter(({ can }) => can.progress), ...threats]);
  const changes = $derived(
    edited.value.of === of
      ? edited.value.changes.filter(({ objective }) => movable.some(({ id }) => id === objective))
      : suggested,
  );
  const edit = (changes: ProposedChange[]) => (edited.value = { of, changes });
  const preview = asked('preview', () => ({ command: command(changes) }));
  const endings = $derived(
    preview.current?.filter(({ kind }) => ['completed', 'failed', 'threat_happened'].includes(kind)) ?? [],
  );
  const attempt = new Attempt();
  const others = $derived(movable.filter((it) => changes.every(({ objective }) => objective !== it.id)));

  function nudge(id: string, step: number) {
    edit(changes.map(({ objective, by }) => ({ objective, by: objective === id ? by + step : by })));
  }

  async function apply() {
    await check();
    const [moved, played] = [changes.length > 0, command(changes)];
    await campaign.play(played);
    edited.clear();
    // What follows from it, such as rewards, waits on the board.
    if (moved && played.do === 'apply_battle') showList('play');
  }
</script>

<section class="card stack" aria-label="Proposal">
  <h2>What it does to the story</h2>
  {@render children?.()}
  {#each changes as { objective, by } (objective)}
    {const it = $derived(movable.find(({ id }) => id === objective))}
    {#if it}
      {const threat = $derived(threats.find(({ id }) => id === objective))}
      {const segments = $derived(it.segments ?? 0)}
      {const progress = $derived(Math.max(0, Math.min(segments, (it.progress ?? 0) + by)))}
      <div class="row">
        {#if threat}<Clock threat={{ ...threat, progress }} />{/if}
        <div class="grow">
          <p><b>{it.title}</b> <span class="muted">now {it.progress} / {segments}</span></p>
          {#if threat}
            <p class="threat small">
              The threat {by > 0 ? 'draws nearer, to' : by < 0 ? 'is pushed back, to' : 'stays at'}
              {progress} / {segments}
            </p>
          {:else}
            <Tracker label={it.title} {segments} {progress} />
          {/if}
        </div>
        <Button
          size="large"
          icon={Minus}
          data-repeats
          label="One less for {it.title}"
          onclick={() => nudge(objective, -1)}
        />
        <output>{withSign(by)}</output>
        <Button
          size="large"
          icon={Plus}
          data-repeats
          label="One more for {it.title}"
          onclick={() => nudge(objective, 1)}
        />
      </div>
    {/if}
  {:else}
    <p class="muted">Nothing is at stake. The result goes into the journal and the armies' records.</p>
  {/each}
  {#each endings as entry (entry.id)}
    <p data-outcome={entry.kind === 'completed' ? 'success' : 'fumble'}>If you apply this: {spoken(entry)}</p>
  {/each}
  <div class="row">
    {#if others.length}
      <select
        aria-label="Add an objective{threats.length ? ' or a threat' : ''}"
        bind:value={() => '', (objective) => edit([...changes, { objective, by: 0 }])}
      >
        <option value="" disabled>Add an objective{threats.length ? ' or a threat' : ''}…</option>
        {#each others as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    {/if}
    <span class="grow"></span>
    <Button size="large" variant="primary" icon={Check} onclick={() => attempt.run(apply)}>
      {verb}
    </Button>
  </div>
  <Refusal message={attempt.refusal} />
</section>

<style>
  section {
    border-color: var(--accent);
  }
  output {
    width: 2.5rem;
    font: 600 1.5rem var(--display);
    text-align: center;
  }
  select {
    width: 16rem;
  }
  .threat {
    color: var(--danger);
    font-weight: 600;
  }
  [data-outcome] {
    color: var(--tone);
  }
</style>
