<script lang="ts" module>
  /** What is typed outlives a look at another screen. It goes when the rules in force change, as by an undo. */
  let typed = $state({} as RuleSet);
  let typedOver = '';
</script>

<script lang="ts">
  import BookMarked from '@lucide/svelte/icons/book-marked';
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Upload from '@lucide/svelte/icons/upload';
  import { chooseFile, chooseWhereToSave } from '../../core/native';
  import type { RuleSet } from '../../generated/RuleSet';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { notify, showScreen } from '../../core/stage.svelte';
  import ObjectiveTable from './ObjectiveTable.svelte';
  import Origin from './Origin.svelte';
  import Reference from './Reference.svelte';
  import Setting from './Setting.svelte';
  import { groups, labelled, valuesOf } from './settings';
  import Sheet from './Sheet.svelte';

  const filters = [{ name: 'Rule sets', extensions: ['toml'] }];
  const attempt = new Attempt();

  const inForce = $derived(JSON.stringify(campaign.overview.rules));
  const changed = $derived(JSON.stringify(typed) !== inForce);

  $effect.pre(() => {
    if (typedOver !== campaign.id + inForce) discard();
  });

  function fill(rules: RuleSet) {
    [typed, typedOver] = [rules, campaign.id + inForce];
    attempt.refusal = undefined;
  }

  function discard() {
    fill(JSON.parse(inForce) as RuleSet);
  }

  function apply(event: Event) {
    event.preventDefault();
    void attempt.run(async () => {
      await campaign.play({ do: 'set_rules', rules: typed });
      notify('The house rules hold from here on.');
    });
  }

  async function importFile() {
    const path = await chooseFile({ title: 'Import house rules', filters });
    if (path) fill(await call('import_rules', { path }));
  }

  async function exportFile() {
    const path = await chooseWhereToSave({
      title: 'Export house rules',
      defaultPath: 'house-rules.toml',
      filters,
    });
    if (!path) return;
    await call('export_rules', { rules: typed, path });
    notify(`Exported to ${path}`);
  }
</script>

{#await call('default_rules') then usual}
  <form onsubmit={apply} oninput={() => (attempt.refusal = undefined)} autocomplete="off">
    <Sheet
      title="House rules"
      lead="For this campaign, from now on. Past play, and objectives already made, keep their numbers."
    >
      {#snippet tools()}
        <Button variant="quiet" icon={BookMarked} onclick={() => showScreen(Reference)}>
          Rules reference
        </Button>
        <Button icon={Upload} onclick={() => attempt.run(importFile)}>Import…</Button>
        <Button icon={Download} onclick={() => attempt.run(exportFile)}>Export…</Button>
      {/snippet}
      <ObjectiveTable bind:table={typed.difficulty} usual={usual.difficulty} />
      <div class="groups">
        {#each Object.entries(groups) as [group, { title, origin, signed, labels }] (group)}
          <section class="card">
            <header class="row">
              <h3 class="grow">{title}</h3>
              <Origin {origin} />
            </header>
            {#each Object.entries(labels) as [key, label] (key)}
              <Setting
                {label}
                {signed}
                usual={valuesOf(usual, group)[key]}
                bind:value={
                  () => valuesOf(typed, group)[key],
                  (value) => Object.assign(valuesOf(typed, group), { [key]: value })
                }
              />
            {/each}
          </section>
        {/each}
      </div>
    </Sheet>
    <footer class="row">
      <Button variant="quiet" icon={RotateCcw} onclick={() => fill(structuredClone(usual))}>
        Back to the defaults
      </Button>
      <div class="grow"><Refusal message={attempt.refusal && labelled(attempt.refusal)} /></div>
      {#if changed}
        <span class="muted">Not applied yet</span>
        <Button onclick={discard}>Discard</Button>
      {/if}
      <Button type="submit" variant="primary" disabled={!changed}>Apply</Button>
    </footer>
  </form>
{/await}

<style>
  .groups {
    columns: 20rem;
    column-gap: 0.875rem;
  }
  section {
    display: inline-block;
    width: 100%;
    margin-bottom: 0.875rem;
    padding-bottom: 0.4rem;
    vertical-align: top;
  }
  header {
    margin-bottom: 0.6rem;
  }
  footer {
    position: sticky;
    bottom: 0;
    padding: 0.6rem max(1.5rem, 50% - 33.5rem);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
</style>
