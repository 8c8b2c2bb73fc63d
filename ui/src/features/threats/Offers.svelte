<!-- @component What threats offer the Monitor, as rows of the tray. -->
<script lang="ts">
  import { campaign } from '../../core/campaign.svelte';
  import OfferItem from './OfferItem.svelte';
</script>

{#each campaign.overview.offers.filter((offer) => offer.kind === 'threat') as offer (offer.id)}
  <OfferItem {offer} />
{/each}
