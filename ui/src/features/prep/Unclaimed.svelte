<!-- @component Warns of drafted objectives that would reward nobody, as all do in a campaign that was made from another. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { counted } from '../../kit/words';
  import { campaign } from '../../core/campaign.svelte';

  const unclaimed = $derived(campaign.objectives.filter(({ draft, legends }) => draft && !legends.length));
  const isOne = $derived(unclaimed.length === 1);
  const attempt = new Attempt();

  async function give() {
    const legends = campaign.party.map(({ id }) => id);
    for (const { id } of unclaimed) await campaign.play({ do: 'edit_objective', objective: id, legends });
  }
</script>

{#if unclaimed.length && campaign.party.length}
  <div class="card row small">
    <Users />
    <p class="grow">
      {counted(unclaimed.length, 'drafted objective')}
      {isOne ? 'belongs' : 'belong'} to no Legend, and so would reward nobody.
    </p>
    <Button size="small" onclick={() => attempt.run(give)}>Give {isOne ? 'it' : 'them'} to the party</Button>
    <Refusal message={attempt.refusal} />
  </div>
{/if}

<style>
  .card {
    padding: 0.5rem 0.5rem 0.5rem 1rem;
  }
</style>
