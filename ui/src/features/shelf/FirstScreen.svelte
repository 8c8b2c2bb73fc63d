<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Plus from '@lucide/svelte/icons/plus';
  import Settings from '@lucide/svelte/icons/settings';
  import { restore } from './backups/backups';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Mark from '../../kit/Mark.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { call } from '../../core/backend';
  import SettingsDialog from '../../core/SettingsDialog.svelte';
  import { orNotify, showDialog } from '../../core/stage.svelte';
  import { showManual } from '../help/feature';
  import CampaignList from './CampaignList.svelte';
  import { newCampaign, openCampaign, shelf } from './shelf.svelte';

  const attempt = new Attempt();
  void orNotify(() => shelf.read());

  async function openSample() {
    await openCampaign(await call('create_sample'));
  }
</script>

<main>
  <div class="page">
    <header>
      <span class="mark"><Mark /></span>
      <h1>Throughline</h1>
      <p class="motto">Every objective, every roll, and the story that runs through them.</p>
    </header>
    <div class="row start">
      <Button variant="primary" size="large" icon={Plus} onclick={newCampaign}>New campaign</Button>
      <Button size="large" icon={BookOpen} onclick={() => attempt.run(openSample)}>Open the sample</Button>
    </div>
    <Refusal message={attempt.refusal} />
    {#if shelf.kept}<CampaignList kept={shelf.kept} deleted={shelf.deleted} />{/if}
    <div class="row start">
      <Button variant="quiet" icon={ArchiveRestore} onclick={() => attempt.run(() => restore())}>
        Restore a backup
      </Button>
      <Button variant="quiet" icon={Settings} onclick={() => showDialog(SettingsDialog)}>Settings</Button>
      <Button variant="quiet" icon={CircleHelp} onclick={() => orNotify(showManual)}>Manual</Button>
    </div>
  </div>
  <p class="small muted credit">An unofficial aid to <i>Legendary</i>, a game by Mortarwork Studios.</p>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 2rem 1.5rem 1rem;
    overflow-y: auto;
    background: radial-gradient(
      55rem 26rem at 50% 0,
      color-mix(in srgb, var(--fill) 14%, transparent),
      transparent
    );
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
    width: min(36rem, 100%);
    margin: auto;
    padding-bottom: 2rem;
  }
  header,
  .credit {
    text-align: center;
  }
  /* The mark's thread runs on to both sides. */
  .mark {
    display: flex;
    align-items: center;
    font-size: 3.5rem;
  }
  .mark::before,
  .mark::after {
    flex: 1;
    height: 0.0625em;
    margin-inline: -0.05em;
    background: linear-gradient(to right, transparent, var(--fill));
    content: '';
  }
  .mark::after {
    scale: -1 1;
  }
  h1 {
    margin-top: 0.75rem;
    font-size: 3.5rem;
    letter-spacing: -0.02em;
  }
  .motto {
    margin-top: 0.375rem;
    color: var(--muted);
    font-size: 1.0625rem;
  }
  .start {
    justify-content: center;
    gap: 0.75rem;
  }
</style>
