<!-- @component Takes a picture that is dropped or pasted anywhere in the window, and opens one that is clicked. -->
<script lang="ts">
  import { takingFiles } from '../../core/pictures';
  import { notify, showDialog, stage } from '../../core/stage.svelte';
  import PictureDialog from './PictureDialog.svelte';
  import { receive } from './receiving';

  function take(files: File[]) {
    if (stage.dialog) notify('This form takes no picture. Close it first.');
    else receive(files);
  }

  function open({ target }: MouseEvent) {
    if (stage.dialog || !(target instanceof HTMLImageElement) || target.closest('a, button')) return;
    const { picture } = target.dataset;
    if (picture) showDialog(PictureDialog, { picture, title: target.alt });
  }
</script>

<svelte:document onclick={open} {@attach takingFiles(take)} />

<style>
  :global(.window img[data-picture]:not(a *, button *)) {
    cursor: zoom-in;
  }
</style>
