<!-- @component The outcome strip before the roll, and what follows after it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { tick, untrack } from 'svelte';
  import Result from '../dice/Result.svelte';
  import { typedRoll } from '../dice/typed';
  import type { Entry } from '../../generated/Entry';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import OutcomeStrip from '../../kit/OutcomeStrip.svelte';
  import { capitalised } from '../../kit/words';
  import { campaign } from '../../core/campaign.svelte';
  import { rollable, rollOwed } from '../owed/owed';
  import Prospects from './Prospects.svelte';

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  /** As it stood when the die was picked up. */
  const before = untrack(() => $state.snapshot(campaign.objective(id)));
  const now = $derived(campaign.objective(id));
  const owed = $derived(rollable(id));
  let result = $state.raw<Entry>();
  let typed = $state('');
  let words = $state('');
  let body = $state<HTMLElement>();
  const attempt = new Attempt();

  function roll(face: () => number | undefined) {
    void attempt.run(async () => {
      await campaign.play({ do: 'progress_test', objective: id, roll: face() });
      result = campaign.written.find(({ kind }) => kind === 'progress_test');
      await tick();
      body?.closest('form')?.querySelector<HTMLElement>('input, [type=submit]')?.focus();
    });
  }

  /** Tells the twist if one was typed, then does the rest and closes. */
  function finish(rest?: () => Promise<unknown>) {
    void attempt.run(async () => {
      if (now?.can.twist && !now.can.give_up && words.trim())
        await campaign.play({ do: 'twist', objective: id, text: words });
      await rest?.();
      onclose();
    });
  }

  function submit() {
    if (!before) return;
    if (!result) roll(() => typedRoll(typed, before.die));
    else if (now?.can.double_down)
      finish(() => campaign.play({ do: 'double_down', objective: id, title: words.trim() || before.title }));
    else finish(owed.length ? () => rollOwed(id) : undefined);
  }

  function pressed(event: KeyboardEvent) {
    if (!before || result || before.die > 10 || !/^\d$/.test(event.key) || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    roll(() => typedRoll(event.key, before.die));
  }
</script>

<svelte:window onkeydown={pressed} />

{#if before}
  <Dialog
    title={before.title}
    description="Progress Test: a d{before.die} against {before.progress} of {before.segments} filled"
    width={40}
    {attempt}
    onsubmit={submit}
    {onclose}
  >
    <div class="strip" bind:this={body}>
      <OutcomeStrip
        faces={before.strip}
        rolled={result?.roll?.total}
        onpick={result ? undefined : (face) => roll(() => face)}
      />
    </div>
    {#if !result}
      <Prospects objective={before} />
    {:else}
      <Result entry={result} />
      {#if now?.can.double_down}
        <p>
          The Legends choose. Double Down, and it lives on under a new name as <b>
            {capitalised(now.can.double_down)}
          </b>. Give Up, and it fails.
        </p>
        {#if now.can.twist}
          <p>Either way, the Fumble brings its Stability losses and a harmful twist.</p>
        {/if}
        <input bind:value={words} aria-label="New name" placeholder="Its new name" />
      {:else if now?.can.give_up}
        <p>There is no harder step to Double Down to.</p>
      {:else}
        <p>
          {#if now?.status === 'failed'}<b>It fails.</b> {before.consequence}{:else}<b>
              It is completed.
            </b>{/if}
        </p>
        {#if now?.can.twist}
          <input
            bind:value={words}
            aria-label="Twist"
            placeholder="A {now.can.twist === 'crit' ? 'helpful' : 'harmful'} twist, if you have one"
          />
        {/if}
      {/if}
    {/if}
    {#snippet footer()}
      {#if !result}
        {#if before.die > 10}
          <input
            class="grow"
            bind:value={typed}
            inputmode="numeric"
            aria-label="Real die"
            placeholder="What a real d{before.die} showed"
          />
        {:else}
          <p class="small muted grow">Rolled a real die? Click or type its face.</p>
        {/if}
        <Button type="submit" variant="primary" icon={Dices} key="Enter">
          {typed ? 'Enter it' : `Roll the d${before.die}`}
        </Button>
      {:else if now?.can.give_up}
        <Button variant="quiet" type={now.can.double_down ? 'button' : 'submit'} onclick={onclose}>
          Decide later
        </Button>
        <Button
          variant="danger"
          onclick={() => finish(() => campaign.play({ do: 'give_up', objective: id }))}
        >
          Give Up
        </Button>
        {#if now.can.double_down}<Button type="submit" variant="primary" key="Enter">Double Down</Button>{/if}
      {:else if owed.length}
        <Button onclick={() => finish()}>Leave it in the tray</Button>
        <Button type="submit" variant="primary" icon={Dices} key="Enter">Roll what it owes</Button>
      {:else}
        <Button type="submit" variant="primary" key="Enter">Done</Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .strip {
    font-size: 1.25rem;
  }
  .strip :global(.shares) {
    font-size: 0.9375rem;
  }
</style>
