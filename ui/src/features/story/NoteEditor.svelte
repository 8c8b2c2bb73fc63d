<!-- @component A Markdown box that completes names after `[[`, and says what players will not get of its text. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { tick } from 'svelte';
  import { messageOf } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { choosePictures, embedPicture, expectPictures, takingFiles } from '../../core/pictures';
  import type { Completion } from '../../generated/Completion';
  import type { Withheld } from '../../generated/Withheld';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { makePage } from '../../core/writing';
  import LinkHints from './LinkHints.svelte';

  interface Props {
    text: string;
    rows: number;
    label?: string;
    placeholder?: string;
    /** Players get none of the text anyway. */
    secret?: boolean;
    /** The journal entry whose text this replaces. */
    entry?: string;
    /** With this, a new line takes Shift. */
    onenter?: () => void;
  }

  let {
    text = $bindable(),
    rows,
    label = 'Note',
    placeholder = 'Write a note. [[ links, and %% hides words from the players.',
    secret = false,
    entry,
    onenter,
  }: Props = $props();
  const id = $props.id();
  let box = $state<HTMLTextAreaElement>();
  /** Unset while nothing is to be completed. */
  let caret = $state<number>();
  let chosen = $state(0);
  /** The name of the picture that is being stored. */
  let adding = $state<string>();
  let refusal = $state<string>();
  let found = $state.raw<Completion[]>([]);
  let withheld = $state.raw<Withheld>();
  /** A key waits for these, so that a quick hand gets what a slow one would. */
  let finding: Promise<unknown> | undefined;
  let reading: Promise<unknown> | undefined;

  const before = $derived(caret === undefined ? '' : text.slice(0, caret));
  const typed = $derived(/\[\[([^[\]\n|]*)$/.exec(before)?.[1]);
  const listed = $derived(typed === undefined ? [] : found);
  /** The link that has just been closed. */
  const closed = $derived(/\[\[([^[\]\n|]+)[^[\]\n]*]]$/.exec(before)?.[1]);
  const offered = $derived(withheld?.unknown.findLast((name) => closed?.includes(name)));
  const marked = $derived(/\[|%%|<!|^\s*---/.test(text));

  $effect(() => {
    const asked = typed;
    if (asked === undefined) return void (found = []);
    const asking = call('completions', { typed: asked })
      .catch(() => [])
      .then((names) => {
        if (asked === typed) found = names;
        if (finding === asking) finding = undefined;
      });
    finding = asking;
  });

  $effect(() => {
    if (!marked) return void (withheld = undefined);
    const asked = text;
    void campaign.revision;
    const asking = call('withheld', { text: asked, entry: entry ?? null })
      // Sending the text gives the refusal in words.
      .catch(() => undefined)
      .then((answer) => {
        if (asked === text) withheld = answer;
        if (reading === asking) reading = undefined;
      });
    reading = asking;
  });

  async function complete({ link }: Completion) {
    if (caret === undefined || typed === undefined) return;
    const completed = before.slice(0, -typed.length - 2) + link;
    text = completed + text.slice(caret).replace(/^]]/, '');
    caret = undefined;
    await tick();
    box?.setSelectionRange(completed.length, completed.length);
  }

  /** Each goes where the caret is once it is stored, on a line of its own. */
  async function insert(files: File[]) {
    for (const file of files) {
      try {
        [adding, refusal] = [file.name, undefined];
        const embed = await embedPicture(file);
        const at = box?.selectionEnd ?? text.length;
        const start = `${text.slice(0, at).replace(/[^\n]$/, '$&\n')}${embed}\n`;
        text = start + text.slice(at);
        await tick();
        box?.focus();
        box?.setSelectionRange(start.length, start.length);
      } catch (error) {
        refusal = messageOf(error);
        return false;
      } finally {
        adding = undefined;
      }
    }
    return true;
  }

  const take = (files: File[]) => expectPictures(insert(files));

  /** Gives whether the key was the editor's own. */
  function act({ key, shiftKey }: KeyboardEvent) {
    const name = listed[chosen];
    const step = { ArrowDown: 1, ArrowUp: listed.length - 1 }[key];
    if (name && step !== undefined) chosen = (chosen + step) % listed.length;
    else if (name && (key === 'Enter' || key === 'Tab')) void complete(name);
    else if (name && key === 'Escape') caret = undefined;
    else if (offered && key === 'Tab' && !shiftKey) void makePage(offered);
    else if (onenter && key === 'Enter' && !shiftKey) onenter();
    else return false;
    return true;
  }

  function pressed(event: KeyboardEvent) {
    const plain = !event.shiftKey && !event.ctrlKey && !event.metaKey;
    const awaited =
      plain &&
      ((typed !== undefined && ['Enter', 'Tab'].includes(event.key) && finding) ||
        (closed && event.key === 'Tab' && reading));
    if (awaited) void awaited.then(() => act(event));
    else if (!act(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div>
  <div class="editor" {@attach takingFiles(take)}>
    {#if listed.length}
      <div {id} class={['names', { above: onenter || rows < 5 }]} role="listbox" aria-label="Link to">
        {#each listed as name, index (index)}
          <button
            type="button"
            role="option"
            id="{id}-{index}"
            tabindex="-1"
            aria-selected={index === chosen}
            onmousedown={(event) => event.preventDefault()}
            onclick={() => complete(name)}
          >
            <span class="grow ellipsis">{name.name}</span>
            {#if name.hidden}<EyeOff color="var(--hidden)" aria-label="Hidden from players" />{/if}
            <span class="eyebrow">{name.target.kind}</span>
          </button>
        {/each}
      </div>
    {/if}
    <textarea
      bind:this={box}
      bind:value={text}
      {rows}
      {placeholder}
      aria-label={label}
      aria-autocomplete="list"
      aria-controls={listed.length ? id : undefined}
      aria-activedescendant={listed.length ? `${id}-${chosen}` : undefined}
      oninput={({ currentTarget }) =>
        ([caret, chosen, refusal] = [currentTarget.selectionStart, 0, undefined])}
      onpointerdown={() => (caret = undefined)}
      onblur={() => (caret = undefined)}
      onkeydown={pressed}></textarea>
    <Button
      variant="quiet"
      size="small"
      class="add-picture"
      icon={ImagePlus}
      label="Add a picture"
      tabindex={-1}
      onclick={() => choosePictures(take, true)}
    />
  </div>
  {#if adding !== undefined}<p class="small muted" role="status">Reading “{adding}”…</p>{/if}
  <Refusal message={refusal} />
  <LinkHints {withheld} {secret} {offered} />
</div>

<style>
  .editor {
    position: relative;
  }
  textarea {
    padding-right: 2.25rem;
    resize: none;
  }
  .editor > :global(.add-picture) {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
  }
  .names {
    position: absolute;
    inset: auto 0.25rem 0.25rem;
    z-index: 1;
    padding: 0.25rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .above {
    inset: auto 0 calc(100% + 0.25rem);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    padding: 0.25rem 0.5rem;
    border-radius: 0.375rem;
  }
  button:hover,
  [aria-selected='true'] {
    background: var(--raised);
  }
</style>
