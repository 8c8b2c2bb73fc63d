<script lang="ts">
  import { campaign } from '../../core/campaign.svelte';
  import ProposalItem from './ProposalItem.svelte';
</script>

{#each campaign.overview.proposals as proposal (proposal.id)}
  <ProposalItem {proposal} />
{/each}
