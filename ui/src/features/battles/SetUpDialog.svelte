<!-- @component Sets up a battle or an engagement of several, changes a set-up, or logs a battle that has been fought. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { halfTyped } from '../../core/half-typed.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import { visibilityLooks } from '../../core/visibility';
  import type { BattlePlan } from '../../generated/BattlePlan';
  import type { Mission } from '../../generated/battles/Mission';
  import type { Command } from '../../generated/Command';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { ThreatIcon } from '../threats/looks';
  import PairingFields from './PairingFields.svelte';
  import { typedNumber } from './scoring/numbers';
  import TotalsFields from './scoring/TotalsFields.svelte';
  import { SIDES } from './scoring/words';
  import { showBattle } from './screens';
  import { blankPairing, repeated, setUpFrom, warnings, type Pairing, type SetUp } from './set-up';

  interface Props {
    /** What the form starts with. */
    start?: SetUp;
    /** The battle whose set-up is changed, and its own copy of its mission. */
    old?: BattlePlan;
    kept?: Mission | null;
    /** The engagement that this is one more table of. */
    joining?: string;
    /** It has been fought, and only its totals are entered. */
    quick?: boolean;
    /** It is being prepared, so Enter keeps it as a draft. This takes the place of opening it. */
    ondrafted?: () => void;
    onclose: () => void;
  }

  let { start, old, kept, joining, quick = false, ondrafted, onclose }: Props = $props();
  const library = asked('mission_library');
  const attempt = new Attempt();
  const typed = untrack(() =>
    halfTyped(`battle/set-up/${old?.id ?? joining ?? quick}`, start ?? setUpFrom(old)),
  );
  const form = typed.value;
  let list = $state<HTMLElement>();

  const begun = $derived(old?.draft === false);
  const engagement = $derived(joining ?? old?.engagement);
  const isMany = $derived(form.tables.length > 1);
  const known = $derived(library.current?.armies ?? []);
  const missions = $derived(library.current?.packs.flatMap((pack) => pack.mission) ?? []);
  const id = $derived(form.mission ?? (quick ? '' : (missions[0]?.id ?? '')));
  const listed = $derived(missions.find((it) => it.id === id));
  const mission = $derived(begun || (!listed && kept?.id === id) ? kept : listed);
  const sides = $derived(mission?.sides ?? { a: 'Side A', b: 'Side B' });
  const pool = $derived(!quick && (form.pool ?? library.current?.pool ?? false));
  const armies = $derived(isMany ? sides : namesAt(form.tables[0] ?? blankPairing()));
  const open = $derived(campaign.objectives.filter((it) => !it.ending || form.stakes.includes(it.id)));
  const looming = $derived(
    campaign.threats.filter((it) => it.status === 'active' || form.stakes.includes(it.id)),
  );
  const stakeable = $derived([...open, ...looming]);
  const neighbours = $derived(
    campaign.overview.battles
      .filter(({ plan }) => engagement && plan.engagement === engagement && plan.id !== old?.id)
      .map(({ plan }) => plan.armies),
  );
  const heading = $derived.by(() => {
    if (quick || old) return quick ? 'Log a finished battle' : 'Change the set-up';
    return joining ? 'Add a table' : isMany ? 'Set up an engagement' : 'Set up a battle';
  });

  /** Standings need real names, so only a lone battle falls back on the names of the sides. */
  function namesAt({ armies: { a, b } }: Pairing) {
    return isMany ? { a, b } : { a: a.trim() || sides.a, b: b.trim() || sides.b };
  }

  function warningsAt(pairing: Pairing) {
    const others = form.tables.filter((it) => it !== pairing).map((it) => it.armies);
    return warnings(pairing, [...others, ...neighbours], old || quick ? [] : known);
  }

  function choose(next: string) {
    form.mission = next;
    for (const table of form.tables) table.setup = {};
  }

  async function addTable() {
    form.tables.push({ ...blankPairing(), setup: repeated(form.tables.at(-1)?.setup ?? {}, mission) });
    await tick();
    list?.querySelector<HTMLElement>(':scope > :last-child input')?.focus();
  }

  /** Each army of side B moves on a table, with what is set up for it. */
  function rotate() {
    const moving = form.tables.map(({ armies, setup }) => [armies.b, setup.b] as const);
    form.tables.forEach(
      (table, at) => ([table.armies.b, table.setup.b] = moving.at(at - 1) ?? ['', undefined]),
    );
  }

  function commandFor(draft?: boolean): Command {
    const { side, stakes, visibility } = form;
    const title = form.title.trim() || undefined;
    const tables = form.tables.map((pairing) => ({
      ...(id ? { mission: id, setup: pairing.setup } : form.other),
      armies: namesAt(pairing),
      // What is no number goes as it is, so that the refusal can quote it.
      rounds: typedNumber(form.rounds) as number | undefined,
      legends_side: side || undefined,
      stakes: side
        ? stakes.filter((it) => old?.stakes?.includes(it) || stakeable.some(({ id }) => id === it))
        : [],
      pool: pool && !!mission?.secondary.length,
    }));
    const [only] = tables;
    if (isMany || !only)
      return {
        do: 'start_engagement',
        title: title ?? mission?.name ?? form.other.mission,
        visibility,
        tables,
      };
    const plan = {
      ...only,
      id: old?.id,
      title,
      visibility,
      draft,
      engagement,
      totals: quick ? form.totals : undefined,
    };
    return old ? { do: 'edit_battle', ...plan } : { do: 'set_up_battle', ...plan };
  }

  function close() {
    onclose();
    typed.clear();
  }

  function submit(draft?: boolean) {
    const isNew = !joining && !old;
    return attempt.run(async () => {
      const played = await campaign.play(commandFor(draft));
      close();
      if (ondrafted) ondrafted();
      else if (played.id && isNew) showBattle(played.id);
    });
  }
</script>

<Dialog
  title={heading}
  width={44}
  lengthy
  {attempt}
  onclose={close}
  onsubmit={() => submit(ondrafted && true)}
>
  <div class="columns top">
    <Field label="Mission" field={id ? 'mission' : undefined}>
      <select disabled={begun} bind:value={() => id, choose}>
        {#if kept && !missions.some((it) => it.id === kept.id)}<option value={kept.id}>
            {kept.name}
          </option>{/if}
        {#each library.current?.packs ?? [] as pack (pack.id)}
          <optgroup label={pack.game}>
            {#each pack.mission as it (it.id)}<option value={it.id}>{it.name}</option>{/each}
          </optgroup>
        {/each}
        <option value="">A mission of another game</option>
      </select>
    </Field>
    <Field label={engagement ? 'Title' : 'Scene title'} field="title">
      <input
        bind:value={form.title}
        placeholder={engagement ? `${armies.a} against ${armies.b}` : (mission?.name ?? form.other.mission)}
      />
    </Field>
    {#if !quick}
      <Field label="Round limit" field={isMany ? 'tables[0].rounds' : 'rounds'}>
        <input inputmode="numeric" bind:value={form.rounds} />
      </Field>
    {/if}
  </div>
  {#if !id}
    <div class="columns">
      <Field label="Game" field="game"><input bind:value={form.other.game} /></Field>
      <Field label="Mission's name" field="mission"><input bind:value={form.other.mission} /></Field>
    </div>
  {/if}
  <div class="stack" bind:this={list}>
    {#each form.tables as pairing, at (pairing)}
      <div
        class={['stack', { table: isMany }]}
        role="group"
        aria-label={isMany ? `Table ${at + 1}` : undefined}
      >
        {#if isMany}<b class="number" aria-hidden="true">{at + 1}</b>{/if}
        <PairingFields
          bind:pairing={() => pairing, (next) => (form.tables[at] = next)}
          mission={quick ? null : mission}
          {sides}
          {known}
          {pool}
          brief={isMany}
          battle={begun || !listed ? old?.id : undefined}
          warnings={warningsAt(pairing)}
          path={isMany ? `tables[${at}].` : ''}
        />
        {#if isMany}
          <span class="remove">
            <Button
              variant="quiet"
              size="small"
              icon={X}
              label="Remove table {at + 1}"
              onclick={() => form.tables.splice(at, 1)}
            />
          </span>
        {/if}
      </div>
    {/each}
  </div>
  <datalist id="armies">
    {#each known as { name } (name)}<option value={name}></option>{/each}
  </datalist>
  {#if !old && !quick && !joining && !ondrafted}
    <div class="row">
      <Button size="small" icon={Plus} onclick={addTable}>Add a table</Button>
      {#if isMany}<Button size="small" icon={RefreshCw} onclick={rotate}>Rotate the opponents</Button>
      {:else}<span class="small muted">Battles fought at the same time make one scene.</span>{/if}
    </div>
  {/if}
  {#if quick}
    <TotalsFields bind:totals={form.totals} {armies} />
  {:else if mission?.secondary.length}
    <label class="row">
      <input type="checkbox" bind:checked={() => pool, (next) => (form.pool = next)} />
      Use the pool: no army gets the same secondary twice
    </label>
  {/if}
  <Choice
    label="The Legends fight"
    bind:value={form.side}
    options={[
      ...SIDES.map((key) => ({ value: key, label: `With ${armies[key]}` })),
      { value: '', label: 'With neither' },
    ]}
  />
  {#if form.side && open.length}
    <Choice
      label="Objectives at stake"
      field="stakes"
      bind:value={form.stakes}
      hint={open.some((it) => it.draft && form.stakes.includes(it.id))
        ? 'A draft is at stake once you put it into play, which the scoreboard offers.'
        : undefined}
      options={open.map((it) => ({
        value: it.id,
        label: it.draft ? `${it.title} (draft)` : it.title,
        icon: it.visibility === 'public' ? undefined : visibilityLooks[it.visibility].icon,
      }))}
    />
  {/if}
  {#if form.side && looming.length}
    <Choice
      label="Threats at stake"
      field="stakes"
      bind:value={form.stakes}
      hint="A defeat fills a threat’s segments, and a victory erases them."
      options={looming.map((it) => ({
        value: it.id,
        label: it.draft ? `${it.title} (draft)` : it.title,
        icon: it.visibility === 'public' ? ThreatIcon : visibilityLooks[it.visibility].icon,
      }))}
    />
  {/if}
  <SecretBox bind:visibility={form.visibility} />
  {#snippet footer()}
    {#if !old && !quick && !isMany && !joining && !ondrafted}<Button onclick={() => submit(true)}>
        Keep as a draft
      </Button>{/if}
    <Button variant="primary" type="submit" disabled={!library.current}>
      {#if ondrafted}Keep as a draft{:else if quick}See the result{:else if old}Save{:else if isMany}Begin {form
          .tables.length} battles{:else}Begin the battle{/if}
    </Button>
  {/snippet}
</Dialog>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
  }
  .top > :global(*) {
    flex: 1 1 12rem;
  }
  .top > :global(:first-child) {
    flex-basis: 15rem;
  }
  .top > :global(:nth-child(3)) {
    flex: 0 1 6.5rem;
  }
  .table {
    position: relative;
    gap: 0.5rem;
    padding: 0.625rem 2.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .number,
  .remove {
    position: absolute;
    top: 2.2rem;
  }
  .number {
    left: 0;
    width: 2.5rem;
    color: var(--accent);
    font: 600 1.25rem var(--display);
    text-align: center;
  }
  .remove {
    right: 0.3rem;
  }
</style>
