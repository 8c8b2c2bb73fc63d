<!-- @component Proposes an objective, or asks to abandon one of their own. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Clock from '@lucide/svelte/icons/clock';
  import Send from '@lucide/svelte/icons/send';
  import UserLock from '@lucide/svelte/icons/user-lock';
  import X from '@lucide/svelte/icons/x';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import type { PlayersView } from './following.svelte';
  import type { PhoneRequests } from './link';
  import { isOpen } from './reading';

  let { view, requests }: { view: PlayersView; requests: PhoneRequests } = $props();

  const answers = {
    waiting: { icon: Clock, tone: 'accent', words: 'Waiting for the Monitor' },
    accepted: { icon: Check, tone: 'success', words: 'Accepted' },
    declined: { icon: X, tone: 'muted', words: 'Declined' },
  } as const;

  const attempt = new Attempt();
  let kind = $state<'objective' | 'abandon'>('objective');
  let title = $state('');
  let pitch = $state('');
  let personal = $state(false);
  let objective = $state('');
  let sent = $state(false);

  const own = $derived(
    view.objectives.filter((it) => isOpen(it) && it.legends.some((id) => id === view.table.you)),
  );
  const abandoning = $derived(kind === 'abandon' && own.length > 0);
  const cost = $derived(own.find(({ id }) => id === objective)?.consequence);

  function send(event: Event) {
    event.preventDefault();
    sent = false;
    void attempt.run(async () => {
      await requests.propose(
        abandoning ? { kind: 'abandon', objective, pitch } : { kind: 'objective', title, pitch, personal },
      );
      title = pitch = objective = '';
      [personal, sent] = [false, true];
    });
  }
</script>

<form class="card stack" onsubmit={send} oninput={() => (sent = false)} autocomplete="off">
  <h2>What does your Legend want?</h2>
  {#if own.length}
    <Choice
      label="Ask for"
      bind:value={kind}
      options={[
        { value: 'objective', label: 'A new objective' },
        { value: 'abandon', label: 'Abandoning one' },
      ]}
    />
  {/if}
  {#if abandoning}
    <Field label="Objective" hint="An abandoned objective fails. {cost ?? ''}">
      <select bind:value={objective} required>
        <option value="" disabled>Choose one</option>
        {#each own as { id, title, progress, segments } (id)}
          <option value={id}>{title} ({progress} / {segments})</option>
        {/each}
      </select>
    </Field>
  {:else}
    <Field label="Goal" hint="Something too big for one roll. The Monitor sets its difficulty.">
      <input bind:value={title} required />
    </Field>
  {/if}
  <Field label="Why (optional)"><textarea bind:value={pitch} rows="3"></textarea></Field>
  {#if !abandoning}
    <label class="row">
      <input type="checkbox" bind:checked={personal} /> Keep it from the other players
    </label>
  {/if}
  <Refusal message={attempt.refusal} />
  {#if sent}<Chip icon={Check} tone="success">Sent. The answer shows below.</Chip>{/if}
  <Button type="submit" variant="primary" size="large" icon={Send}>Send to the Monitor</Button>
</form>

<div class="stack" aria-live="polite">
  {#if view.table.proposals.length}<h2 class="eyebrow">You have asked</h2>{/if}
  {#each view.table.proposals as { proposal, answer } (proposal.id)}
    {const { icon, tone, words } = $derived(answers[answer])}
    <article class="card">
      <h3>{proposal.abandon ? `Abandon ${proposal.title}` : proposal.title}</h3>
      {#if proposal.pitch}<p class="muted">{proposal.pitch}</p>{/if}
      <div class="row">
        <Chip {icon} {tone}>{words}</Chip>
        {#if proposal.personal}<Chip icon={UserLock} tone="hidden">Private</Chip>{/if}
      </div>
    </article>
  {/each}
</div>

<style>
  form h2 {
    font-size: 1.25rem;
  }
  form > :global(.chip) {
    align-self: start;
  }
  article {
    display: grid;
    justify-items: start;
    gap: 0.375rem;
    overflow-wrap: anywhere;
  }
</style>
