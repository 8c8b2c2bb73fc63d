<!-- @component Sets a battle up, changes its set-up, or with `quick` logs one that has been fought. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattlePlan } from '../../generated/BattlePlan';
  import type { Mission } from '../../generated/battles/Mission';
  import type { Side } from '../../generated/battles/Side';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import { visibilityLooks } from '../../core/visibility';
  import { asked } from '../../core/asked.svelte';
  import type { Facts } from './facts';
  import Fields from './Fields.svelte';
  import { showBattle } from './screens';
  import Secondaries from './Secondaries.svelte';
  import TotalsFields from './TotalsFields.svelte';
  import { SIDES } from './words';
  import Worth from './Worth.svelte';

  interface Props {
    missionId?: string;
    old?: BattlePlan;
    kept?: Mission | null;
    quick?: boolean;
    onclose: () => void;
  }

  let { missionId, old, kept, quick = false, onclose }: Props = $props();
  const first = untrack(() => $state.snapshot(old as unknown) as BattlePlan | undefined);
  const library = asked('mission_library');
  const attempt = new Attempt();

  let chosen = $state(untrack(() => (first?.game ? '' : (first?.mission ?? missionId))));
  let other = $state({ game: first?.game ?? '', mission: first?.game ? first.mission : '' });
  let title = $state(first?.title ?? '');
  let typed = $state(first?.armies ?? { a: '', b: '' });
  let rounds = $state<number | null>(first?.rounds ?? 5);
  let side = $state<Side | ''>(first ? (first.legends_side ?? '') : 'a');
  let stakes = $state(first?.stakes ?? []);
  let setup = $state.raw<Facts>(first?.setup ?? {});
  let pool = $state(first?.pool ?? false);
  let visibility = $state(first?.visibility ?? 'public');
  let totals = $state.raw({ a: 0, b: 0 });

  const begun = first?.draft === false;
  const missions = $derived(library.current?.packs.flatMap((pack) => pack.mission) ?? []);
  const id = $derived(chosen ?? (quick ? '' : (missions[0]?.id ?? '')));
  const mission = $derived(begun ? kept : missions.find((it) => it.id === id));
  const sides = $derived(mission?.sides ?? { a: 'Side A', b: 'Side B' });
  const armies = $derived({ a: typed.a.trim() || sides.a, b: typed.b.trim() || sides.b });
  const open = $derived(campaign.objectives.filter((it) => !it.ending || stakes.includes(it.id)));

  async function submit(draft?: boolean) {
    const plan: BattlePlan = {
      ...(mission ? { mission: mission.id, setup } : other),
      id: first?.id,
      title: title.trim() || undefined,
      armies,
      rounds: rounds ?? undefined,
      legends_side: side || undefined,
      stakes: side ? stakes : [],
      totals: quick ? totals : undefined,
      pool,
      visibility,
      draft,
    };
    await attempt.run(async () => {
      const played = await campaign.play(
        first ? { do: 'edit_battle', ...plan } : { do: 'set_up_battle', ...plan },
      );
      onclose();
      if (played.id) showBattle(played.id);
    });
  }
</script>

<Dialog
  title={quick ? 'Log a finished battle' : first ? 'Change the set-up' : 'Set up a battle'}
  width={44}
  lengthy
  refusal={attempt.refusal}
  {onclose}
  onsubmit={() => submit()}
>
  <div class="columns">
    <Field label="Mission">
      <select disabled={begun} bind:value={() => id, (next) => ([chosen, setup] = [next, {}])}>
        {#each library.current?.packs ?? [] as pack (pack.id)}
          <optgroup label={pack.game}>
            {#each pack.mission as it (it.id)}<option value={it.id}>{it.name}</option>{/each}
          </optgroup>
        {/each}
        <option value="">A mission of another game</option>
      </select>
    </Field>
    <Field label="Scene title">
      <input bind:value={title} placeholder={mission?.name ?? other.mission} />
    </Field>
  </div>
  {#if !id}
    <div class="columns">
      <Field label="Game"><input bind:value={other.game} /></Field>
      <Field label="Mission's name"><input bind:value={other.mission} /></Field>
    </div>
  {/if}
  <div class="columns">
    {#each SIDES as key (key)}
      <Field label="{sides[key]} army">
        <input bind:value={typed[key]} list="armies" placeholder={sides[key]} />
      </Field>
    {/each}
    {#if !quick}<Field label="Round limit"><input type="number" min="1" bind:value={rounds} /></Field>{/if}
  </div>
  <datalist id="armies">
    {#each library.current?.armies ?? [] as { name } (name)}<option value={name}></option>{/each}
  </datalist>
  {#if quick}
    <TotalsFields bind:totals {armies} />
  {:else if mission}
    {#if mission.secondary.length}<Secondaries
        {mission}
        {armies}
        known={library.current?.armies ?? []}
        bind:setup
        bind:pool
      />{/if}
    <Fields fields={mission.setup} bind:facts={setup} {armies} calculators={mission.calculator} />
    <Worth {mission} {setup} />
  {/if}
  <Choice
    label="The Legends fight"
    bind:value={side}
    options={[
      ...SIDES.map((key) => ({ value: key, label: `With ${armies[key]}` })),
      { value: '', label: 'With neither' },
    ]}
  />
  {#if side && open.length}
    <Choice
      label="Objectives at stake"
      bind:value={stakes}
      hint={open.some((it) => it.draft && stakes.includes(it.id))
        ? 'A draft is at stake once you put it into play, which the scoreboard offers.'
        : undefined}
      options={open.map((it) => ({
        value: it.id,
        label: it.draft ? `${it.title} (draft)` : it.title,
        icon: it.visibility === 'public' ? undefined : visibilityLooks[it.visibility].icon,
      }))}
    />
  {/if}
  <SecretBox bind:visibility />
  {#snippet footer()}
    {#if !first && !quick}<Button onclick={() => submit(true)}>Keep as a draft</Button>{/if}
    <Button variant="primary" type="submit">
      {quick ? 'See the result' : first ? 'Save' : 'Begin the battle'}
    </Button>
  {/snippet}
</Dialog>
