<!-- @component A reward or a Stability Test. The app rolls whichever of its dice are left empty. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Brain from '@lucide/svelte/icons/brain';
  import { typedNumber, typedRoll } from '../dice/typed';
  import type { Command } from '../../generated/Command';
  import type { Outcome } from '../../generated/Outcome';
  import type { OwedView } from '../../generated/OwedView';
  import type { RealDice } from '../../generated/RealDice';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { typedDice } from './owed';
  import TrayItem from '../../core/TrayItem.svelte';

  let { owed }: { owed: OwedView } = $props();
  const legend = $derived(campaign.legend(owed.legend));
  let roll = $state('');
  let loss = $state('');
  /** What the typed d100 would mean, which settles the dice for the loss. */
  let reading = $state.raw<{ outcome: Outcome | null; why: string } | null>();
  const attempt = new Attempt();

  const lossDice = $derived.by(() => {
    const outcome = owed.automatic_failure ? 'failure' : reading?.outcome;
    const dice = outcome === 'failure' ? owed.failure_loss : outcome === 'success' ? owed.success_loss : null;
    return dice && dice.min < dice.max ? dice : undefined;
  });

  const terms = $derived.by(() => {
    if (owed.waits) return 'waits until they are back';
    if (owed.die) return `adds d${owed.die} to Legend skill`;
    if (lossDice && /[+-]/.test(lossDice.dice) && loss)
      return `losing ${loss} in all, with the modifier of ${lossDice.dice}`;
    if (owed.automatic_failure) return `an automatic Failure, losing ${owed.failure_loss?.dice}`;
    return (
      reading?.why ??
      `against ${legend?.stability}, losing ${owed.success_loss?.dice} / ${owed.failure_loss?.dice}`
    );
  });

  function shown(withLoss: boolean): RealDice {
    const lost = withLoss && lossDice ? loss : '';
    return {
      owed: owed.id,
      roll: typedRoll(roll, owed.die ?? 100),
      loss: /^1?d10$/.test(lossDice?.dice ?? '') ? typedRoll(lost, 10) : typedNumber(lost),
    };
  }

  function command(withLoss: boolean): Command {
    const [objective, dice] = [owed.objective ?? undefined, shown(withLoss)];
    return owed.die && objective
      ? { do: 'reward', objective, legend: owed.legend, roll: dice.roll }
      : { do: 'stability_test', objective, legend: owed.legend, ...dice };
  }

  $effect(() => {
    const { id } = owed;
    typedDice.set(id, () => shown(true));
    return () => typedDice.delete(id);
  });

  async function read() {
    try {
      reading =
        roll.trim() && !owed.die ? (await call('preview', { command: command(false) }))[0]?.roll : null;
    } catch {
      // Half a number. It is refused in words if it is entered.
      reading = null;
    }
  }
</script>

<TrayItem
  icon={owed.die ? Award : Brain}
  tone={owed.die ? 'success' : 'fumble'}
  title="{legend?.name}: {owed.die ? 'reward' : 'Stability Test'}"
  cause={owed.cause}
  hidden={owed.hidden}
  detail={terms}
  {attempt}
  onsubmit={() => attempt.run(() => campaign.play(command(true)))}
>
  {#if !owed.waits}
    {#if !owed.automatic_failure}
      <input
        bind:value={roll}
        oninput={read}
        inputmode="numeric"
        aria-label="Real d{owed.die ?? 100}"
        placeholder="d{owed.die ?? 100}"
        title="What a real die showed"
      />
    {/if}
    {#if lossDice}
      <input
        bind:value={loss}
        inputmode="numeric"
        aria-label="Real loss"
        placeholder={lossDice.dice}
        title="What the real loss dice came to, with any modifier"
      />
    {/if}
    <Button type="submit" size="small">{roll || loss ? 'Enter' : 'Roll'}</Button>
  {/if}
  <Button
    variant="quiet"
    size="small"
    onclick={() => attempt.run(() => campaign.play({ do: 'waive', owed: owed.id }))}
  >
    Waive
  </Button>
</TrayItem>
