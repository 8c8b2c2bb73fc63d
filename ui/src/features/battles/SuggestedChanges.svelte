<!-- @component What the result does to the objectives at stake: editable, and applied as one step. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { showShelf } from '../objectives/chosen.svelte';
  import type { Command } from '../../generated/Command';
  import type { MonitorBattle } from '../../generated/MonitorBattle';
  import type { ProposedChange } from '../../generated/ProposedChange';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import Tracker from '../../kit/Tracker.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { spoken } from '../../kit/spoken';
  import { asked } from '../../core/asked.svelte';
  import { unsavedOf } from './unsaved.svelte';
  import { withSign } from './words';

  let { battle }: { battle: MonitorBattle } = $props();
  const unsaved = untrack(() => unsavedOf(battle.report.id));
  const suggested = $derived(JSON.stringify(battle.proposal));
  const changes = $derived(unsaved.edit?.of === suggested ? unsaved.edit.changes : battle.proposal);
  const edit = (changes: ProposedChange[]) => (unsaved.edit = { of: suggested, changes });
  const command: Command = $derived({ do: 'apply_battle', battle: battle.report.id, changes });
  const preview = asked('preview', () => ({ command }));
  const endings = $derived(
    preview.current?.filter(({ kind }) => kind === 'completed' || kind === 'failed') ?? [],
  );
  const attempt = new Attempt();
  const others = $derived(
    campaign.objectives.filter(
      (it) => it.can.progress && changes.every(({ objective }) => objective !== it.id),
    ),
  );

  function nudge(id: string, step: number) {
    edit(changes.map(({ objective, by }) => ({ objective, by: objective === id ? by + step : by })));
  }

  async function apply() {
    // A box gives its answer when it loses the focus, and that may change the result.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    await unsaved.stored();
    const open = battle.questions.find((question) => unsaved.unsettled(question));
    if (open) throw new Error(`The score does not count “${open.label}” as it is typed. Mend that first.`);
    const moved = changes.length > 0;
    await campaign.play(command);
    // What follows from it, such as rewards, waits on the board.
    if (moved) showShelf('play');
  }
</script>

<section class="card stack" aria-label="Proposal">
  <h2>What it does to the story</h2>
  {#each changes as { objective, by } (objective)}
    {const it = $derived(campaign.objective(objective))}
    {#if it}
      <div class="row">
        <div class="grow">
          <p><b>{it.title}</b> <span class="muted">now {it.progress} / {it.segments}</span></p>
          <Tracker
            label={it.title}
            segments={it.segments}
            progress={Math.max(0, Math.min(it.segments, it.progress + by))}
          />
        </div>
        <Button
          size="large"
          icon={Minus}
          label="One less for {it.title}"
          onclick={() => nudge(objective, -1)}
        />
        <output>{withSign(by)}</output>
        <Button
          size="large"
          icon={Plus}
          label="One more for {it.title}"
          onclick={() => nudge(objective, 1)}
        />
      </div>
    {/if}
  {:else}
    <p class="muted">No objective is at stake. The result goes into the journal and the armies' records.</p>
  {/each}
  {#each endings as entry (entry.id)}
    <p data-outcome={entry.kind === 'completed' ? 'success' : 'fumble'}>If you apply this: {spoken(entry)}</p>
  {/each}
  <div class="row">
    {#if others.length}
      <select
        aria-label="Add an objective"
        bind:value={() => '', (objective) => edit([...changes, { objective, by: 0 }])}
      >
        <option value="" disabled>Add an objective…</option>
        {#each others as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    {/if}
    <span class="grow"></span>
    <Button size="large" variant="primary" icon={Check} onclick={() => attempt.run(apply)}>
      Apply the result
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
    width: 14rem;
  }
  [data-outcome] {
    color: var(--tone);
  }
</style>
