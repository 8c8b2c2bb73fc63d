<!-- @component A place for one picture, which is chosen, dropped on its form, or pasted there. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import { messageOf } from '../kit/attempt.svelte';
  import Button from '../kit/Button.svelte';
  import { pictureAddress } from '../kit/pictures';
  import Refusal from '../kit/Refusal.svelte';
  import { choosePictures, storePicture, takingFiles } from './pictures';

  interface Props {
    picture: string | null;
    /** Such as "portrait". */
    what?: string;
    round?: boolean;
    /** Settles once the picture that was last given is stored, or refused. A form waits for it. */
    stored?: Promise<unknown>;
  }

  let { picture = $bindable(), what = 'picture', round = false, stored = $bindable() }: Props = $props();
  let refusal = $state<string>();
  let busy = $state(false);

  function take([file]: File[]) {
    if (!file) return;
    [busy, refusal] = [true, undefined];
    stored = storePicture(file)
      .then(
        (id) => (picture = id),
        (error) => (refusal = messageOf(error)),
      )
      .finally(() => (busy = false));
  }
</script>

<div class="picture-field" {@attach (field) => takingFiles(take)(field.closest('form') ?? field)}>
  <button
    type="button"
    class={['frame', { round, filled: picture }]}
    aria-label={picture ? `Choose another ${what}` : `Choose a ${what}`}
    onclick={() => choosePictures(take)}
  >
    {#if picture}<img src={pictureAddress(picture, 'small')} alt="" />{:else}<ImagePlus />{/if}
  </button>
  <div class="grow">
    <p class="eyebrow">{what}</p>
    <p class="small muted" role="status">{busy ? 'Reading it…' : 'Choose one, drop it here or paste it.'}</p>
    <Refusal message={refusal} />
  </div>
  {#if picture}
    <Button variant="quiet" icon={X} label="Remove the {what}" onclick={() => (picture = null)} />
  {/if}
</div>

<style>
  .picture-field {
    display: flex;
    align-items: center;
    gap: 0.875rem;
  }
  .frame {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: 4rem;
    height: 4rem;
    overflow: hidden;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 1.25rem;
  }
  .frame:hover {
    border-color: var(--accent);
    color: var(--accent);
  }
  .filled {
    border-style: solid;
  }
  .round {
    border-radius: 50%;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
