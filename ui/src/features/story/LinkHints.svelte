<!-- @component Says, before a text is sent, what the players will not get of it. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import type { Withheld } from '../../generated/Withheld';
  import { makePage } from '../../core/writing';

  const MOST = 3;

  /** `offered` is the name whose page Tab would make. */
  let { withheld, secret, offered }: { withheld?: Withheld; secret: boolean; offered?: string } = $props();

  const lines = $derived.by(() => {
    if (!withheld || secret) return [];
    if (withheld.everything) return ['Players get none of this: it is all in a hidden passage.'];
    return [
      ...withheld.links.map(({ name, words }) =>
        name === words
          ? `Players read “${words}” with no link, as it is hidden.`
          : `Players read “${words}” for the hidden “${name}”.`,
      ),
      ...withheld.passages.filter(Boolean).map((words) => `Players do not get “${shortened(words)}”`),
    ];
  });
  const unknown = $derived(
    [...(withheld?.unknown ?? [])].sort((a, b) => Number(b === offered) - Number(a === offered)),
  );

  /** Its end is shown too, since that tells how far a passage reaches. */
  function shortened(passage: string) {
    const letters = [...passage.replace(/^[>\s]*(\[![^\]]*][+-]?)?/gm, ' ').trim()];
    return letters.length > 60
      ? [...letters.slice(0, 32), ' … ', ...letters.slice(-22)].join('')
      : letters.join('');
  }
</script>

<div class="hints small" role="status">
  {#each lines as line, index (index)}<p class="withheld"><EyeOff /><span>{line}</span></p>{/each}
  {#each unknown.slice(0, MOST) as name (name)}
    <p class="muted">
      <FilePlus />
      <span>
        Nothing is called “<bdi>{name}</bdi>” yet.
        <button type="button" onmousedown={(event) => event.preventDefault()} onclick={() => makePage(name)}>
          Make the page
        </button>
        {#if name === offered}<kbd>Tab</kbd>{/if}
      </span>
    </p>
  {/each}
  {#if unknown.length > MOST}<p class="muted">{unknown.length - MOST} more links name nothing yet.</p>{/if}
</div>

<style>
  .hints {
    display: grid;
    gap: 0.15rem;
    max-height: 7.5rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  p {
    display: flex;
    gap: 0.4em;
  }
  p:first-child {
    margin-top: 0.4rem;
  }
  p > :global(.lucide) {
    margin-top: 0.2em;
  }
  .withheld {
    color: var(--hidden);
  }
  button {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
</style>
