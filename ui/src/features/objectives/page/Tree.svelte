<!-- @component Objectives with the steps toward them, each a link to its page. -->
<script lang="ts">
  import type { SeenObjective } from '../../../generated/SeenObjective';
  import Button from '../../../kit/Button.svelte';
  import { addressOf } from '../../../kit/links';
  import Progress from './Progress.svelte';
  import { isOpen } from './standings.svelte';
  import Status from './Status.svelte';
  import Tree from './Tree.svelte';

  interface Props {
    objectives: SeenObjective[];
    stepsOf?: (id: string) => SeenObjective[];
    nested?: boolean;
  }

  const AT_A_TIME = 50;

  let { objectives, stepsOf, nested = false }: Props = $props();
  let take = $state(AT_A_TIME);
</script>

<ul class={['plain-list', { nested }]}>
  {#if objectives.length > take}
    <li><Button variant="quiet" size="small" onclick={() => (take += AT_A_TIME)}>Show older ones</Button></li>
  {/if}
  {#each objectives.slice(-take) as objective (objective.id)}
    {const steps = $derived(stepsOf?.(objective.id) ?? [])}
    <li>
      <a
        class={['branch', { ended: !isOpen(objective) }]}
        href={addressOf({ kind: 'objective', id: objective.id })}
      >
        <span class="title">{objective.title}</span>
        <Status {objective} />
        <span class="progress"><Progress {objective} /></span>
      </a>
      {#if steps.length}<Tree objectives={steps} {stepsOf} nested />{/if}
    </li>
  {/each}
</ul>

<style>
  .nested {
    margin-left: 1rem;
  }
  .nested > li {
    position: relative;
    padding-left: 1rem;
    border-left: 1px solid var(--edge);
  }
  .nested > li:last-child {
    border-color: transparent;
  }
  .nested > li::before {
    content: '';
    position: absolute;
    left: -1px;
    width: 1rem;
    height: 1.15rem;
    border: solid var(--edge);
    border-width: 0 0 1px 1px;
    border-bottom-left-radius: 0.4rem;
  }
  .branch {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    padding: 0.4rem 0.5rem;
    border-radius: var(--radius);
    color: var(--text);
    text-decoration: none;
  }
  .branch:hover {
    background: var(--raised);
  }
  .title {
    flex: 1 1 10rem;
    min-width: 0;
    font: 540 1.03rem/1.35 var(--display);
  }
  .ended .title {
    color: var(--muted);
    font-weight: 420;
  }
  .ended :global(.segments) {
    opacity: 0.65;
  }
  .progress {
    width: 10.5rem;
    font-size: 0.68rem;
  }
</style>
