<!-- @component What can be done while a battle is being fought. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flag from '@lucide/svelte/icons/flag';
  import { untrack } from 'svelte';
  import type { Mission } from '../../generated/battles/Mission';
  import type { Side } from '../../generated/battles/Side';
  import type { MonitorBattle } from '../../generated/MonitorBattle';
  import Button from '../../kit/Button.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import ConfirmDialog from '../../core/ConfirmDialog.svelte';
  import { orNotify, showDialog } from '../../core/stage.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import EventControls from './EventControls.svelte';
  import type { Facts } from './facts';
  import { eventKey, unsavedOf } from './unsaved.svelte';
  import { SIDES } from './words';

  let { battle, mission }: { battle: MonitorBattle; mission: Mission } = $props();
  const report = $derived(battle.report);
  const isOver = $derived(!battle.open || report.round >= report.round_limit);
  const add = (event: string) =>
    showDialog(EntryDialog, { battle: report, mission, start: { event, side: 'a' } });
  const unsaved = untrack(() => unsavedOf(report.id));

  /** Goes on at once, unless that would lose what is typed or tell a secret early. */
  function moveOn(verb: string, step: () => Promise<unknown>, warnings: string[] = []) {
    const typed = battle.actions.filter((action) =>
      Object.values(unsaved.events.get(eventKey(action)) ?? {}).some((value) => value !== undefined),
    );
    const dropped = typed.map(({ side, event }) => {
      const label = mission.event.find(({ name }) => name === event)?.label;
      return `“${label}”${side ? ` for ${report.armies[side]}` : ''} is filled in but was not pressed, so it will not count.`;
    });
    const words = [...dropped, ...warnings].join(' ');
    const apply = () => step().then(() => unsaved.events.clear());
    if (words) showDialog(ConfirmDialog, { title: `${verb}?`, words, verb, apply });
    else void orNotify(apply);
  }

  function go(by: 1 | -1) {
    const step = () => campaign.play({ do: 'set_round', battle: report.id, round: report.round + by });
    moveOn(by > 0 ? 'Go to the next round' : 'Go back a round', step);
  }

  function end() {
    const play = (facts?: Facts) => campaign.play({ do: 'end_battle', battle: report.id, facts });
    const tells =
      !isOver && battle.plan.visibility !== 'secret' && report.details.some(({ secret }) => secret);
    const early = `It is round ${report.round} of ${report.round_limit}. Ending shows the players the secrets of the set-up.`;
    // Earlier answers come back, unless the fighting since contradicts them.
    moveOn('End the battle', () => play(unsaved.end).catch(() => play()), tells ? [early] : []);
  }
</script>

{#snippet events(side: Side | null)}
  {#each battle.actions.filter((action) => action.side === side) as action (action.event)}
    {const event = $derived(mission.event.find(({ name }) => name === action.event))}
    {#if event}<EventControls battle={report} {mission} {event} {action} />{/if}
  {/each}
{/snippet}

{#if battle.actions.some((action) => action.side)}
  <div class="sides">
    {#each SIDES as side (side)}
      <section class={['stack', side]} aria-label={report.armies[side]}>{@render events(side)}</section>
    {/each}
  </div>
{/if}
{#if battle.actions.some((action) => !action.side)}<div class="stack a">{@render events(null)}</div>{/if}
{#if !mission.event.length}<p class="muted">
    This mission is scored at the end. Play on, and end the battle after the last round.
  </p>{/if}
<div class="row rounds">
  {#if battle.open}
    <Button variant="quiet" onclick={() => add('adjust')}>Adjust VP</Button>
    <Button variant="quiet" onclick={() => add('concede')}>Concede</Button>
  {/if}
  <span class="grow"></span>
  {#if report.round > (report.log.at(-1)?.round ?? 1)}<Button
      size="large"
      icon={ChevronLeft}
      label="Previous round"
      onclick={() => go(-1)}
    />{/if}
  <Button size="large" icon={ChevronRight} disabled={isOver} onclick={() => go(1)}>Next round</Button>
  <Button size="large" variant={isOver ? 'primary' : 'plain'} icon={Flag} onclick={end}>
    End the battle
  </Button>
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.875rem;
  }
  .a {
    --army: var(--accent);
  }
  .b {
    --army: var(--crit);
  }
  .rounds {
    padding-top: 0.875rem;
    border-top: 1px solid var(--line);
  }
</style>
