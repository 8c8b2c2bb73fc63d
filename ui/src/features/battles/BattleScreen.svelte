<!-- @component One battle, from its draft to its report. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Calculator from '@lucide/svelte/icons/calculator';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import Swords from '@lucide/svelte/icons/swords';
  import VpChart from './VpChart.svelte';
  import type { Mission } from '../../generated/battles/Mission';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Empty from '../../kit/Empty.svelte';
  import { campaign, send } from '../../core/campaign.svelte';
  import { goBack, showDialog, showScreen } from '../../core/stage.svelte';
  import { addressOf } from '../../kit/links';
  import { asked } from '../../core/asked.svelte';
  import Briefing from './Briefing.svelte';
  import Ending from './Ending.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import { valueOf, type Facts } from './facts';
  import Fighting from './Fighting.svelte';
  import { unsavedOf } from './unsaved.svelte';
  import Log from './Log.svelte';
  import Printout from './Printout.svelte';
  import SuggestedChanges from './SuggestedChanges.svelte';
  import VpBreakdown from './VpBreakdown.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import SetUpDialog from './SetUpDialog.svelte';
  import TotalsDialog from './TotalsDialog.svelte';
  import { SIDES, withSign } from './words';

  let { id }: { id: string } = $props();
  const battle = $derived(campaign.overview.battles.find((it) => it.report.id === id));
  const past = asked('battles_fought', () => !battle && {});
  const report = $derived(battle?.report ?? past.current?.[0].find((it) => it.id === id));
  const copy = asked('battle_mission', () => !!battle && { battle: id });
  const mission = $derived(copy.current);
  const drafts = $derived(
    campaign.objectives.filter((it) => it.draft && battle?.plan.stakes?.includes(it.id)),
  );

  function resume() {
    unsavedOf(id).end = $state.snapshot(battle?.end as unknown) as Facts | undefined;
    return send({ do: 'resume_battle', battle: id });
  }

  function correct(at: number) {
    const line = report?.log[at];
    if (report && mission && line)
      showDialog(EntryDialog, {
        battle: report,
        mission,
        entry: line.id,
        start: { ...battle?.entries[at], round: line.round },
      });
  }
</script>

<div class="battle stack">
  <header class="row">
    <h1>{report?.title ?? 'Battle'}</h1>
    {#if battle?.plan.visibility === 'secret'}<Chip icon={EyeOff} tone="hidden">Secret</Chip>{/if}
    <span class="grow"></span>
    {#if battle}
      <Button
        variant="quiet"
        icon={Pencil}
        onclick={() => showDialog(SetUpDialog, { old: battle.plan, kept: mission })}
      >
        Set-up
      </Button>
      {#if mission}<Button
          variant="quiet"
          icon={Printer}
          onclick={() => showScreen(Printout, { mission, plan: battle.plan })}
        >
          Score sheet
        </Button>{/if}
      {#if !battle.plan.draft}<Button
          variant="quiet"
          icon={Calculator}
          onclick={() => showDialog(TotalsDialog, { battle })}
        >
          Enter totals
        </Button>{/if}
      <Button variant="quiet" onclick={() => send({ do: 'call_off_battle', battle: id }).then(goBack)}>
        {battle.plan.draft ? 'Discard' : 'Call off'}
      </Button>
    {/if}
  </header>
  {#if report}
    <div class="parts">
      <div class="stack main">
        <div class="score"><Scoreboard battle={report} latest={report.stage === 'fighting'} /></div>
        {#if battle?.plan.draft}
          <Button
            size="large"
            variant="primary"
            icon={Swords}
            onclick={() => send({ do: 'put_into_play', draft: id })}
          >
            Put into play
          </Button>
        {:else if battle}
          {#if mission && report.stage === 'fighting'}<Fighting {battle} {mission} />
          {:else if mission === null && report.stage === 'fighting'}
            <Button size="large" variant="primary" onclick={() => showDialog(TotalsDialog, { battle })}>
              Enter the final totals
            </Button>
          {/if}
          {#if mission && battle.questions.length}<Ending {battle} {mission} />{/if}
          {#if report.stage === 'decided'}<SuggestedChanges {battle} />{/if}
          {#if mission && (battle.end || battle.plan.totals)}
            <p>
              <Button variant="quiet" icon={ArrowLeft} onclick={resume}>Back to the fighting</Button>
            </p>
          {/if}
        {/if}
        {#if battle && mission}
          <details class="card">
            <summary>Briefing</summary>
            <Briefing
              {mission}
              only={SIDES.flatMap((side) => valueOf(battle.plan.setup ?? {}, side, 'secondary') ?? [])}
            />
          </details>
        {/if}
        {#if report.score.winner}<VpChart battle={report.id} />{/if}
      </div>
      <aside class="stack">
        {#if report.stakes.length || drafts.length}
          <section class="card" aria-label="At stake">
            <h3 class="eyebrow">{battle ? 'At stake' : 'What it changed'}</h3>
            {#each report.stakes as { objective, title, change } (objective)}
              <p>
                <a href={addressOf({ kind: 'objective', id: objective })}>{title}</a>
                {#if change}<b>{withSign(change.by)}</b>, to {change.to} / {change.segments}{/if}
              </p>
            {/each}
            {#each drafts as { id: draft, title } (draft)}
              <p class="row">
                <span class="grow muted">{title} (draft)</span>
                <Button size="small" onclick={() => send({ do: 'put_into_play', draft })}>
                  Put into play
                </Button>
              </p>
            {/each}
          </section>
        {/if}
        {#if report.has_vp && report.stage !== 'draft'}<VpBreakdown battle={report} />{/if}
        {#if report.log.length}<Log battle={report} oncorrect={battle && correct} />{/if}
      </aside>
    </div>
  {:else if past.current}
    <Empty icon={Swords} title="This scene has no scored battle">
      <p>It was called off, undone, or never set up. The Battles tab sets one up.</p>
    </Empty>
  {/if}
</div>

<style>
  .battle {
    max-width: 80rem;
    margin: 0 auto;
    padding: 1rem 1.5rem 2rem;
  }
  h1 {
    font-size: 1.6rem;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1.5rem;
  }
  .main {
    flex: 5 1 28rem;
    min-width: 0;
  }
  aside {
    flex: 2 1 16rem;
    min-width: 0;
  }
  .score {
    font-size: 1.1rem;
  }
  summary {
    cursor: pointer;
    font-weight: 600;
  }
  [open] summary {
    margin-bottom: 0.75rem;
  }
</style>
