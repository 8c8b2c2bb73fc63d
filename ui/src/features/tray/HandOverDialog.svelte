<!-- @component Chooses who takes on a Legend's objectives, and which. A personal one goes only if it is ticked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { campaign } from '../../core/campaign.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import { visibilityLooks } from '../../core/visibility';
  import type { Command } from '../../generated/Command';
  import { Refused } from '../../kit/attempt.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Choice from '../../kit/Choice.svelte';

  let { legend, objectives, onclose }: { legend: string; objectives: string[]; onclose: () => void } =
    $props();
  const theirs = untrack(() => objectives.flatMap((id) => campaign.objective(id) ?? []));
  let heir = $state(campaign.party[0]?.id ?? '');
  let going = $state(theirs.filter(({ when_seen }) => when_seen !== 'personal').map(({ id }) => id));
  const name = $derived(campaign.legend(heir)?.name);
  const shows = $derived(
    theirs.some(
      (it) =>
        going.includes(it.id) && it.visibility === 'personal' && !it.draft && !it.legends.includes(heir),
    ),
  );

  function command(): Command {
    if (!going.length) throw new Refused('Tick the objectives that go.', 'objectives');
    return { do: 'hand_over', legend, to: heir, objectives: going };
  }
</script>

<CommandDialog
  title="Hand over {campaign.legend(legend)?.name}’s objectives"
  description="What is not ticked stays theirs."
  verb={shows ? `Hand over, and show ${name}` : 'Hand over'}
  width={38}
  {command}
  through={(command) => campaign.play(command, { agreed: shows })}
  {onclose}
>
  <Choice
    label="To"
    field="to"
    options={campaign.party.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={heir}
  />
  <div role="group" aria-label="Objectives" data-field="objectives">
    {#each theirs as { id, title, visibility, when_seen, legends } (id)}
      <label class="row">
        <input type="checkbox" value={id} bind:group={going} />
        <span class="grow">
          <bdi>{title}</bdi>
          {#if when_seen === 'personal' && !legends.includes(heir)}
            <span class="small">
              {name} would see it and its history{visibility === 'secret' ? ', once it is revealed' : ''}.
            </span>
          {/if}
        </span>
        {#if visibility !== 'public'}
          <Chip tone="hidden" icon={visibilityLooks[visibility].icon}>
            {visibilityLooks[visibility].label}
          </Chip>
        {/if}
      </label>
    {/each}
  </div>
</CommandDialog>

<style>
  label {
    gap: 0.75rem;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
    cursor: pointer;
  }
  .small {
    display: block;
    color: var(--hidden);
  }
</style>
