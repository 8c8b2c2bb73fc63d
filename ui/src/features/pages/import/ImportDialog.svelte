<!-- @component Shows what a folder's notes would become, imports them as chosen, and says what it did. -->
<script lang="ts">
  import FolderSearch from '@lucide/svelte/icons/folder-search';
  import { onDestroy, onMount } from 'svelte';
  import type { ImportChoice } from '../../../generated/ImportChoice';
  import type { ImportReport } from '../../../generated/ImportReport';
  import type { JobProgress } from '../../../generated/JobProgress';
  import type { SkippedFile } from '../../../generated/SkippedFile';
  import { Attempt, Cancelled, Refused } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import Empty from '../../../kit/Empty.svelte';
  import { counted } from '../../../kit/words';
  import { call, Job } from '../../../core/backend';
  import { campaign } from '../../../core/campaign.svelte';
  import ShowingQuestion from '../../../core/ShowingQuestion.svelte';
  import { askOver, notify } from '../../../core/stage.svelte';
  import { brought, byFolder, summed, type Row } from './choices';
  import FolderRows from './FolderRows.svelte';
  import SkippedList from './SkippedList.svelte';

  /** With no more notes than this, every folder starts open. */
  const FEW = 40;

  let { folder, onshow, onclose }: { folder: string; onshow: () => void; onclose: () => void } = $props();
  let rows = $state<Row[]>();
  let skipped = $state.raw<SkippedFile[]>([]);
  let report = $state.raw<ImportReport>();
  let job = $state.raw<Job>();
  let progress = $state.raw<JobProgress>();
  let closed = false;
  const attempt = new Attempt();

  const top = $derived(folder.split(/[/\\]/).findLast(Boolean) ?? folder);
  const groups = $derived(byFolder(rows ?? []));
  const choices = $derived(brought(rows ?? []));
  const sessions = $derived(choices.filter(({ becomes }) => becomes === 'session').length);
  const shown = $derived(choices.filter((it) => it.public).length);

  async function asJob<T>(work: (job: Job) => Promise<T>): Promise<T> {
    const started = new Job((told) => (progress = told));
    [job, progress] = [started, undefined];
    try {
      return await work(started);
    } catch (error) {
      throw started.cancelled.aborted ? new Cancelled() : error;
    } finally {
      job = undefined;
    }
  }

  function checked(choice: ImportChoice): ImportChoice {
    const { path, number, date } = choice;
    if (choice.becomes !== 'session') return { ...choice, number: null, date: null };
    if (number !== null && !/^\d{1,4}$/.test(String(number)))
      throw new Refused(`The number of “${path}” must be a whole number from 0 to 9999.`);
    if (date !== null && new Date(date).toJSON()?.slice(0, 10) !== date)
      throw new Refused(`The date of “${path}” is not a date. Write it as 2026-03-14.`);
    return { ...choice };
  }

  async function bringIn() {
    const chosen = choices.map(checked);
    if (shown)
      await askOver(ShowingQuestion, { words: `This would show players ${counted(shown, 'note')} at once.` });
    report = await asJob((job) => call('import_notes', { folder, choices: chosen, job }));
    await campaign.pull();
    // It was too far along to be cancelled.
    if (closed) notify(`Imported ${summed(report.pages, report.sessions, report.pictures)}.`, true);
  }

  onMount(() => {
    void attempt.run(async () => {
      const preview = await asJob((job) => call('preview_import', { folder, job }));
      rows = preview.notes.map((guess) => ({ ...guess, guessed: guess.choice.becomes }));
      skipped = preview.skipped;
    });
  });
  onDestroy(() => {
    closed = true;
    job?.cancel();
  });
</script>

<Dialog
  title={report ? 'Your notes are in' : 'Import notes'}
  description={report || !rows?.length
    ? undefined
    : 'These are guesses. Change any of them, for a whole folder or for one note. Your files stay as they are.'}
  width={report ? 38 : 56}
  lengthy={!report}
  {attempt}
  {onclose}
  onsubmit={() => {}}
>
  {#if report}
    <p role="status">
      Imported {summed(report.pages, report.sessions, report.pictures)}.
      {shown ? '' : 'All of it is secret until you reveal it.'} One Undo takes it all back.
    </p>
    <SkippedList skipped={report.skipped} />
  {:else if rows?.length}
    <div class="guesses" inert={!!job}>
      <p class="heads eyebrow" aria-hidden="true">
        <span class="grow">Note</span><span>Becomes</span><span>Public</span>
      </p>
      <ul class="plain-list">
        {#each groups as group (group.path)}<FolderRows {group} {top} unfolded={rows.length <= FEW} />{/each}
      </ul>
    </div>
    <SkippedList {skipped} />
  {:else if rows}
    <Empty icon={FolderSearch} title="There are no notes in {top}">
      <p>Choose the folder that holds your Markdown files, which end in .md.</p>
    </Empty>
    <SkippedList {skipped} />
  {:else if job}
    <p class="muted">Reading {top}…</p>
  {/if}
  {#snippet footer()}
    {#if job}
      <progress class="grow" aria-label="How far it is" value={progress?.done ?? 0} max={progress?.of ?? 1}
      ></progress>
    {/if}
    {#if report}
      <Button onclick={onclose}>Close</Button>
      <Button variant="primary" onclick={() => (onshow(), onclose())} {@attach (button) => button.focus()}>
        Show the pages
      </Button>
    {:else}
      <Button onclick={() => (job && rows ? job.cancel() : onclose())}>Cancel</Button>
      <Button variant="primary" disabled={!!job || !choices.length} onclick={() => attempt.run(bringIn)}>
        Import {summed(choices.length - sessions, sessions)}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .guesses {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  [inert] {
    opacity: 0.6;
  }
  .heads {
    display: flex;
    gap: 0.375rem;
    padding: 0.5rem;
  }
  .heads :nth-child(2) {
    width: 9rem;
  }
  .heads :last-child {
    width: 3.5rem;
    text-align: center;
  }
  progress {
    accent-color: var(--fill);
  }
</style>
