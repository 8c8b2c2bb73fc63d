<!-- @component All that waits on the Monitor, in one place. It blocks nothing, and is unseen when empty. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Dices from '@lucide/svelte/icons/dices';
  import Button from '../../kit/Button.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { features } from '../../core/features';
  import { orNotify } from '../../core/stage.svelte';
  import ChoiceItem from './ChoiceItem.svelte';
  import OfferItem from './OfferItem.svelte';
  import { rollable, rollOwed, waiveAll } from '../owed/owed';
  import OwedItem from '../owed/OwedItem.svelte';
  import TwistItem from './TwistItem.svelte';
  import { passFocusOn } from './rows';

  let folded = $state(false);
  let count = $state(0);
  const deciding = $derived(campaign.objectives.filter(({ can }) => can.give_up));
  // These hold up the story, so they must not fall below the fold.
  const expired = $derived(campaign.overview.offers.filter(({ kind }) => kind === 'deadline'));
  const offers = $derived(
    campaign.overview.offers.filter(({ kind }) => kind !== 'deadline' && kind !== 'threat'),
  );
  const twisting = $derived(campaign.objectives.filter(({ can }) => can.skip_twist));

  /** Features bring items of their own, so only the list itself knows how many there are. */
  function counted(items: HTMLElement) {
    const recount = () => (count = items.childElementCount);
    const observer = new MutationObserver(recount);
    observer.observe(items, { childList: true });
    recount();
    return () => observer.disconnect();
  }
</script>

<section class="tray" aria-label="Tray">
  <header class="row">
    <h2 class="eyebrow grow ellipsis"><span class="waiting">Waiting on you ·</span> {count}</h2>
    {#if campaign.owed.length > 1}
      <Button variant="quiet" size="small" onclick={() => orNotify(waiveAll)}>Waive all</Button>
    {/if}
    {#if rollable().length}
      <Button variant="primary" size="small" icon={Dices} key="R" onclick={() => orNotify(rollOwed)}>
        Roll everything owed
      </Button>
    {/if}
    <Button
      variant="quiet"
      size="small"
      icon={folded ? ChevronUp : ChevronDown}
      label={folded ? 'Open the tray' : 'Fold the tray'}
      onclick={() => (folded = !folded)}
    />
  </header>
  <div
    class={['items', { folded }]}
    onfocusin={() => (folded = false)}
    {@attach counted}
    {@attach passFocusOn}
  >
    {#each deciding as objective (objective.id)}<ChoiceItem {objective} />{/each}
    {#each expired as offer (offer.id)}<OfferItem {offer} />{/each}
    {#each campaign.owed as owed (owed.id)}<OwedItem {owed} />{/each}
    {#each offers as offer (offer.id)}<OfferItem {offer} />{/each}
    {#each twisting as objective (objective.id)}<TwistItem {objective} />{/each}
    {#each features() as feature (feature)}
      {#if feature.tray}<feature.tray />{/if}
    {/each}
  </div>
</section>

<style>
  .tray {
    display: none;
    flex: none;
    flex-direction: column;
    max-height: 40%;
    margin-inline: 0.75rem;
    border: 1px solid color-mix(in srgb, var(--fill) 60%, transparent);
    border-bottom: 0;
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--card);
  }
  .tray:has(.items > :global(*)) {
    display: flex;
  }
  header {
    container-type: inline-size;
    flex-wrap: nowrap;
    gap: 0.25rem;
    padding: 0.45rem 0.5rem 0.45rem 1rem;
  }
  h2 {
    color: var(--accent);
  }
  @container (width < 28rem) {
    .waiting {
      display: none;
    }
  }
  .items {
    position: relative;
    padding-inline: 1rem;
    overflow-y: auto;
  }
  .folded {
    height: 0;
  }
  @container window (height < 36rem) {
    .tray {
      max-height: 35%;
    }
    header {
      padding-block: 0.25rem;
    }
  }
</style>
