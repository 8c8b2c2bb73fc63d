<!-- @component A Markdown box that completes names after `[[`. With `onenter`, a new line takes Shift. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Target } from '../../generated/Target';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { matching } from '../../kit/matching';

  interface Name {
    text: string;
    link: Target | null;
  }

  let { text = $bindable(), rows, onenter }: { text: string; rows: number; onenter?: () => void } = $props();
  const id = $props.id();
  let box = $state<HTMLTextAreaElement>();
  /** Unset while nothing is to be completed. */
  let caret = $state<number>();
  let chosen = $state(0);
  let found = $state.raw<Name[]>([]);

  const typed = $derived(
    caret === undefined ? undefined : /\[\[([^[\]\n]*)$/.exec(text.slice(0, caret))?.[1],
  );
  const names = $derived.by(() => {
    if (typed === undefined) return [];
    const near: Name[] = [
      ...campaign.legends.map(({ id, name }) => ({ text: name, link: { kind: 'legend' as const, id } })),
      ...campaign.objectives.map(({ id, title }) => ({
        text: title,
        link: { kind: 'objective' as const, id },
      })),
    ];
    const archived = found.filter(({ link }) => link?.kind === 'objective' && !campaign.objective(link.id));
    return matching([...near, ...archived], typed, (name) => name.text);
  });
  const listed = $derived(names.slice(0, 6));

  $effect(() => {
    if (typed) void call('search', { query: typed }).then(({ names }) => (found = names));
  });

  async function complete(name: Name) {
    if (caret === undefined || typed === undefined) return;
    const plain = name.text.replace(/[[\]|`]/g, ' ');
    const unclear = plain !== name.text || names.filter((other) => other.text === name.text).length > 1;
    const before = `${text.slice(0, caret - typed.length)}${plain}${unclear ? `|${name.link?.id}` : ''}]]`;
    text = before + text.slice(caret).replace(/^]]/, '');
    caret = undefined;
    await tick();
    box?.setSelectionRange(before.length, before.length);
  }

  function pressed(event: KeyboardEvent) {
    if (event.isComposing) return;
    const name = listed[chosen];
    const step = { ArrowDown: 1, ArrowUp: listed.length - 1 }[event.key];
    if (name && step !== undefined) chosen = (chosen + step) % listed.length;
    else if (name && (event.key === 'Enter' || event.key === 'Tab')) void complete(name);
    else if (name && event.key === 'Escape') caret = undefined;
    else if (onenter && event.key === 'Enter' && !event.shiftKey) onenter();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="editor">
  {#if listed.length}
    <div {id} class={['names', { above: onenter }]} role="listbox" aria-label="Link to">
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
          <span class="grow ellipsis">{name.text}</span><span class="eyebrow">{name.link?.kind}</span>
        </button>
      {/each}
    </div>
  {/if}
  <textarea
    bind:this={box}
    bind:value={text}
    {rows}
    aria-label="Note"
    aria-autocomplete="list"
    aria-controls={listed.length ? id : undefined}
    aria-activedescendant={listed.length ? `${id}-${chosen}` : undefined}
    placeholder="Write a note. [[ links to a Legend or an objective."
    oninput={({ currentTarget }) => ([caret, chosen] = [currentTarget.selectionStart, 0])}
    onblur={() => (caret = undefined)}
    onkeydown={pressed}></textarea>
</div>

<style>
  .editor {
    position: relative;
  }
  textarea {
    resize: none;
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
