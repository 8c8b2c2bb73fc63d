<script lang="ts">
  import { campaign } from '../monitor/campaign.svelte';
  import ProposalItem from './ProposalItem.svelte';
</script>

{#each campaign.table.proposals as proposal (proposal.id)}
  <ProposalItem {proposal} />
{/each}
