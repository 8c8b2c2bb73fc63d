<script lang="ts">
  import { campaign } from '../../core/campaign.svelte';
  import ProposalItem from './ProposalItem.svelte';
  import TestItem from './TestItem.svelte';
</script>

{#each campaign.overview.tests as test (test.id)}<TestItem {test} />{/each}
{#each campaign.overview.proposals as proposal (proposal.id)}
  <ProposalItem {proposal} />
{/each}
