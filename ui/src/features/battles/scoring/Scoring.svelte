<!-- @component All that can be done to a battle's score now. Nothing in this folder knows the Monitor's window. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import type { Mission } from '../../../generated/battles/Mission';
  import type { BattleScoring } from '../../../generated/BattleScoring';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import Ending from './Ending.svelte';
  import type { Presets } from './EventControls.svelte';
  import Fighting from './Fighting.svelte';
  import type { Send, Typed } from './scorer';
  import TotalsDialog from './TotalsDialog.svelte';

  interface Props {
    battle: BattleScoring;
    /** `null` for a mission of another game. */
    mission: Mission | null;
    send: Send;
    typed: Typed;
    presets?: Presets;
    /** What comes of the result. */
    children?: Snippet;
  }

  let { battle, mission, send, typed = $bindable(), presets, children }: Props = $props();
  const { id, stage } = $derived(battle.report);
  const attempt = new Attempt();
  let entering = $state(false);
</script>

{#if battle.needs_totals}
  {#if mission}<p class="muted">{battle.report.score.decided_by}.</p>{/if}
  <Button size="large" variant="primary" onclick={() => (entering = true)}>Enter the final totals</Button>
{:else if mission && stage === 'fighting'}
  <Fighting {battle} {mission} {send} {presets} bind:typed />
{:else if mission && battle.questions.length}
  <Ending {battle} {mission} {send} bind:typed />
{/if}
{@render children?.()}
{#if mission && (battle.end || battle.totals)}
  <div>
    <Button
      variant="quiet"
      icon={ArrowLeft}
      onclick={() => attempt.run(() => send({ do: 'resume_battle', battle: id }))}
    >
      Back to the fighting
    </Button>
    <Refusal message={attempt.refusal} />
  </div>
{/if}
{#if entering}<TotalsDialog {battle} {send} onclose={() => (entering = false)} />{/if}
