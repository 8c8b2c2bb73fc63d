<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderTree from '@lucide/svelte/icons/folder-tree';
  import { chooseFolder, chooseWhereToSave } from '../../core/native';
  import type { Audience } from '../../generated/Audience';
  import type { ExportChoice } from '../../generated/ExportChoice';
  import type { ExportFormat } from '../../generated/ExportFormat';
  import type { ExportPreview } from '../../generated/ExportPreview';
  import { Attempt, messageOf } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { call, Job } from '../../core/backend';
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { Remembered } from '../../core/preferences.svelte';
  import { notify } from '../../core/stage.svelte';
  import Preview from './Preview.svelte';

  const TITLE = 'Export the journal';
  const FORMATS = {
    markdown: {
      value: 'markdown',
      label: 'Markdown',
      icon: FileText,
      title: 'One file, with a table of contents.',
    },
    book: {
      value: 'book',
      label: 'Book',
      icon: BookOpen,
      title: 'One HTML file with trackers and charts, to print.',
    },
    vault: {
      value: 'vault',
      label: 'Obsidian vault',
      icon: FolderTree,
      title: 'A folder of linked notes. Export again to update it: notes edited by hand are spared.',
    },
  } as const;
  const PLAYERS: Audience = { kind: 'players' };
  const HINTS = {
    monitor: 'Holds every secret and your private notes.',
    players: 'Holds only what the whole table may see today.',
    legend: 'The players’ edition, with all that is personal to this Legend.',
  };

  let { onclose }: { onclose: () => void } = $props();

  const editions: [Audience, string][] = [
    [{ kind: 'monitor' }, 'The Monitor’s'],
    [PLAYERS, 'The players’'],
    ...campaign.legends.map(({ id, name }): [Audience, string] => [{ kind: 'legend', id }, `${name}’s`]),
  ];
  const sessions = asked('sessions');
  const attempt = new Attempt();

  // Starting on the Monitor's edition unasked would make it easy to send secrets.
  const lastEdition = new Remembered(`edition/${campaign.id}`, '');
  let audience = $state.raw<Audience>(
    editions.find(([edition]) => JSON.stringify(edition) === lastEdition.value)?.[0] ?? PLAYERS,
  );
  let session = $state<number | null>(null);
  let format = $state<ExportFormat>('markdown');
  let shown = $state.raw<{ format: ExportFormat; preview: ExportPreview }>();
  let spared = $state.raw<string[]>([]);
  const choice: ExportChoice = $derived({ audience, session, format });

  $effect(() => {
    const asked = choice;
    call('preview_export', { choice: asked }).then(
      // A slow preview of one edition must never stand under the name of another.
      (preview) => asked === choice && (shown = { format: asked.format, preview }),
      (error) => (attempt.refusal = messageOf(error)),
    );
  });

  /** Starts where this edition went last time, since a vault is exported again and again. */
  async function vaultFolder() {
    const last = new Remembered<string | null>(`vault:${campaign.id}:${JSON.stringify(choice)}`, null);
    const folder = await chooseFolder({ title: TITLE, defaultPath: last.value ?? undefined });
    if (folder) last.value = folder;
    return folder;
  }

  async function destination() {
    if (format === 'vault') return vaultFolder();
    const { file_name } = await call('preview_export', { choice });
    const [name, ending] = format === 'book' ? ['HTML', 'html'] : ['Markdown', 'md'];
    return chooseWhereToSave({
      title: TITLE,
      defaultPath: `${file_name}.${ending}`,
      filters: [{ name, extensions: [ending] }],
    });
  }

  async function write() {
    const path = await destination();
    if (!path) return;
    spared = await call('export_journal', { choice, path, job: new Job() });
    lastEdition.value = JSON.stringify(audience);
    notify(`Exported to ${path}`);
    if (!spared.length) onclose();
  }
</script>

<Dialog title={TITLE} width={66} {attempt} {onclose} onsubmit={() => attempt.run(write)}>
  <div class="halves">
    <div class="stack">
      <Choice
        label="Format"
        options={Object.values(FORMATS)}
        bind:value={format}
        hint={FORMATS[format].title}
      />
      <Field label="Edition" hint={HINTS[audience.kind]}>
        <select bind:value={audience}>
          {#each editions as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
      </Field>
      <Field label="Part">
        <select bind:value={session}>
          <option value={null}>The whole campaign</option>
          {#each sessions.current?.toReversed() ?? [] as { number } (number)}
            <option value={number}>Game session {number}</option>
          {/each}
        </select>
      </Field>
      {#if spared.length}
        <div class="card small" role="status">
          <p>
            <b>The vault is up to date,</b> but for these files, which were edited by hand and so were spared:
          </p>
          <ul>
            {#each spared as path (path)}<li>{path}</li>{/each}
          </ul>
          <p class="muted">Delete one to have it written afresh.</p>
        </div>
      {/if}
    </div>
    <Preview {shown} />
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{spared.length ? 'Done' : 'Cancel'}</Button>
    <Button type="submit" variant="primary" icon={Download} disabled={attempt.busy}>Export…</Button>
  {/snippet}
</Dialog>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25rem;
  }
  .stack {
    flex: 1 1 21rem;
  }
  ul {
    margin: 0.4rem 0;
    padding-left: 1.1rem;
  }
</style>
