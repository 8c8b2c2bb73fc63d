<!-- @component An Activity test toward one objective. It moves nothing until the Monitor accepts it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { SeenObjective } from '../../../generated/SeenObjective';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Field from '../../../kit/Field.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import Fold from '../Fold.svelte';
  import type { Outbox } from './outbox.svelte';
  import { typedNumber } from './typed';

  let { objective, outbox }: { objective: SeenObjective; outbox: Outbox } = $props();

  const attempt = new Attempt();
  let open = $state(false);
  let target = $state('');
  let roll = $state('');

  function test(event: Event) {
    event.preventDefault();
    void attempt.run(async () => {
      const numbers = { target: typedNumber(target, 'target') ?? 0, roll: typedNumber(roll, 'roll', 100) };
      await outbox.send({ kind: 'activity_test', objective: objective.id, ...numbers }, 'your Activity test');
      [roll, open] = ['', false];
    });
  }
</script>

<Fold title="Make an Activity test" icon={Dices} bind:open>
  <form class="stack" aria-label="Activity test" autocomplete="off" onsubmit={test} {@attach attempt.marks}>
    <div class="pair">
      <Field label="Your target" field="target">
        <input bind:value={target} inputmode="numeric" pattern=".*\S.*" required />
      </Field>
      <Field label="Real d100" field="roll">
        <input bind:value={roll} inputmode="numeric" placeholder="Optional" />
      </Field>
    </div>
    <Refusal message={attempt.refusal} />
    <Button type="submit" size="large" variant="primary" icon={Dices}>
      {roll.trim() ? 'Enter the test' : 'Roll the test'}
    </Button>
  </form>
</Fold>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
