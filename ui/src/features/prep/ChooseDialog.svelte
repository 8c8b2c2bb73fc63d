<!-- @component Chooses which of the campaign's drafts and pages belong to a plan. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlanView } from '../../generated/PlanView';
  import Field from '../../kit/Field.svelte';
  import { fold } from '../../kit/matching';
  import { asked } from '../../core/asked.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import { kindLooks } from '../pages/kinds';
  import { holding, isSame, type Belonging } from './plans';
  import { allDrafts, nameOf, thingLooks } from './things';

  const MOST_SHOWN = 60;

  let { plan, onclose }: { plan: PlanView; onclose: () => void } = $props();
  let query = $state('');
  let chosen = $state.raw<Belonging[]>(untrack(() => plan.things));
  const pages = asked('find_pages', () => ({ query }));
  const words = $derived(fold(query).split(/\s+/));
  const found = $derived([
    ...allDrafts()
      .filter(({ name }) => words.every((word) => fold(name).includes(word)))
      .map((draft) => ({ ...draft, look: thingLooks[draft.kind] })),
    ...(pages.current ?? []).map(({ id, name, kind }) => ({
      kind: 'page' as const,
      id,
      name,
      look: kindLooks[kind],
    })),
  ]);

  function choose(thing: Belonging, belongs: boolean) {
    chosen = [...chosen.filter((it) => !isSame(it, thing)), ...(belongs ? [thing] : [])];
  }

  function command() {
    const [before, after] = [plan.things, chosen].map((things) => holding(plan, things));
    return JSON.stringify(before) === JSON.stringify(after) ? undefined : after;
  }
</script>

<CommandDialog title="What belongs to “{plan.title}”?" verb="Save" width={36} {command} {onclose}>
  <Field label="Find"><input bind:value={query} placeholder="A draft or a page" /></Field>
  <div class="found" role="group" aria-label="Drafts and pages">
    {#each found.slice(0, MOST_SHOWN) as thing (`${thing.kind}/${thing.id}`)}
      {const look = $derived(thing.look)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => chosen.some((it) => isSame(it, thing)), (on) => choose(thing, on)}
        />
        <span class="grow ellipsis">{nameOf(thing)}</span>
        <span class="kind small muted"><look.icon />{look.label}</span>
      </label>
    {:else}
      <p class="muted">
        {query ? 'No draft or page has these words.' : 'The campaign has no drafts or pages yet.'}
      </p>
    {/each}
    {#if found.length > MOST_SHOWN}
      <p class="small muted">There are {found.length - MOST_SHOWN} more. Type a name to find one.</p>
    {/if}
  </div>
</CommandDialog>

<style>
  /* Its height is fixed, so that no button moves while a name is typed. */
  .found {
    height: clamp(8rem, 100vh - 22rem, 20rem);
    overflow-y: auto;
  }
  label,
  .kind {
    display: flex;
    align-items: center;
    gap: 0.625rem;
  }
  label,
  p {
    padding: 0.4rem 0.5rem;
    border-radius: var(--radius);
  }
  label:hover {
    background: var(--raised);
    cursor: pointer;
  }
  .kind {
    gap: 0.3rem;
  }
</style>
