<!-- @component The plans that wait, each one click from being the next scene. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Play from '@lucide/svelte/icons/play';
  import { Attempt } from '../../kit/attempt.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { modeLooks } from '../story/modes';
  import { start, waitingPlans } from './plans';

  let { onclose }: { onclose: () => void } = $props();
  const plans = $derived(waitingPlans());
  const attempt = new Attempt();
</script>

{#if plans.length}
  <div role="group" aria-label="Planned scenes">
    <p class="eyebrow" aria-hidden="true">From your prep</p>
    <div class="plans">
      {#each plans as plan (plan.id)}
        {const mode = $derived(modeLooks[plan.mode])}
        <button type="button" onclick={() => attempt.run(() => start(plan).then(onclose))}>
          <Play />
          <b class="grow ellipsis">{plan.title}</b>
          {#if plan.visibility === 'secret'}<span class="secret small"><EyeOff />Secret</span>{/if}
          <span class="small muted"><mode.icon />{mode.label}</span>
        </button>
      {/each}
    </div>
    <Refusal message={attempt.refusal} />
  </div>
  <p class="or small muted">or one that you did not plan</p>
{/if}

<style>
  .plans {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    max-height: 13rem;
    margin-top: 0.3rem;
    overflow-y: auto;
  }
  button,
  span,
  .or {
    display: flex;
    align-items: center;
    gap: 0.625rem;
  }
  button {
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -0.125rem;
    background: var(--raised);
  }
  button:hover {
    border-color: var(--accent);
  }
  button > :global(.lucide) {
    color: var(--accent);
  }
  b {
    font-weight: 600;
  }
  span {
    flex: none;
    gap: 0.3rem;
  }
  .secret {
    color: var(--hidden);
  }
  .or::before,
  .or::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
</style>
