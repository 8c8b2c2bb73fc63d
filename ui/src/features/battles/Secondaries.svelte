<!-- @component Gives each army its secondary objective: assigned, rolled, or picked from two, from the pool or not. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import type { Army } from '../../generated/Army';
  import type { Mission } from '../../generated/battles/Mission';
  import type { Side } from '../../generated/battles/Side';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Field from '../../kit/Field.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { valueOf, withValue, type Facts } from './scoring/facts';
  import FieldInput from './scoring/FieldInput.svelte';
  import { SIDES } from './scoring/words';
  import { knownAs } from './set-up';

  interface Props {
    mission: Mission;
    armies: Record<Side, string>;
    known: Army[];
    setup: Facts;
    pool: boolean;
    /** The battle whose own copy of the mission this is. */
    battle?: string;
    path: string;
  }

  let { mission, armies, known, setup = $bindable(), pool, battle, path }: Props = $props();
  let offers = $state<Record<Side, string[]>>({ a: [], b: [] });
  const attempt = new Attempt();
  const secondary = (id: unknown) => mission.secondary.find((it) => it.id === id);
  const had = (side: Side) => knownAs(known, armies[side])?.drawn ?? [];

  /** Drops what was entered for the side's last secondary. */
  function take(side: Side, id: string | undefined) {
    for (const { name } of secondary(valueOf(setup, side, 'secondary'))?.setup ?? [])
      setup = withValue(setup, side, name, undefined);
    setup = withValue(setup, side, 'secondary', id);
    offers[side] = [];
    attempt.clear();
  }

  function draw(side: Side, count: number) {
    return attempt.run(async () => {
      const drawn = await call('offer_secondaries', {
        battle: battle ?? null,
        mission: mission.id,
        army: pool ? armies[side] : null,
        count,
      });
      take(side, drawn.length === 1 ? drawn[0] : undefined);
      if (drawn.length > 1) offers[side] = drawn;
    });
  }
</script>

<div class="columns">
  {#each SIDES as side (side)}
    {const taken = $derived(secondary(valueOf(setup, side, 'secondary')))}
    <div class="stack" role="group" aria-label="Secondary {side}">
      <Field label="Secondary for {armies[side]}" hint={taken?.summary} field="{path}.{side}.secondary">
        <select
          value={taken?.id ?? ''}
          onchange={(event) => take(side, event.currentTarget.value || undefined)}
        >
          <option value="">{pool ? 'Draw' : 'Roll'} at the start</option>
          {#each mission.secondary as { id, name }, at (id)}
            <option value={id} disabled={pool && had(side).includes(name) && id !== taken?.id}>
              {at + 1} · {name}
            </option>
          {/each}
        </select>
      </Field>
      <div class="row">
        {#each offers[side] as id (id)}
          <Button
            size="small"
            variant="primary"
            title={secondary(id)?.summary}
            onclick={() => take(side, id)}
          >
            {secondary(id)?.name}
          </Button>
        {:else}
          <Button size="small" icon={Dices} onclick={() => draw(side, 1)}>
            {pool ? 'Draw' : `Roll d${mission.secondary.length}`}
          </Button>
          <Button size="small" onclick={() => draw(side, 2)}>Offer two</Button>
          {#if taken}<Button size="small" onclick={() => take(side === 'a' ? 'b' : 'a', taken.id)}>
              Give to both
            </Button>{/if}
        {/each}
      </div>
      {#if pool && had(side).length}
        <p class="small muted">
          Has had {had(side).join(', ')}.
          <Button
            size="small"
            variant="quiet"
            onclick={() => attempt.run(() => campaign.play({ do: 'reset_pool', army: armies[side] }))}
          >
            Reset its pool
          </Button>
        </p>
      {/if}
      {#each taken?.setup ?? [] as field (field.name)}
        <FieldInput
          {field}
          path="{path}.{side}.{field.name}"
          calculators={mission.calculator}
          value={valueOf(setup, side, field.name)}
          onchange={(value) => (setup = withValue(setup, side, field.name, value))}
        />
      {/each}
    </div>
  {/each}
</div>
<Refusal message={attempt.refusal} />
