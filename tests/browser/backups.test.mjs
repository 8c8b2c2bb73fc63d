import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Key, launch } from './harness/app.mjs';
import { objective, party } from './harness/seeds.mjs';

const campaigns = { Siege: [...party, objective('gate', 'Hold the gate')] };

test('a backup is restored beside its campaign, and a cut one is refused', async (t) => {
  const app = await launch(t, { campaigns });
  const file = join(app.home, 'siege.jsonl');
  await app.click('Siege');
  await app.click('Fill segment 2');
  await app.click('Siege', 'h1');
  await app.click('Back up to a file');
  await app.answerFileDialog('Back up', file);
  await app.see('Backed up to');
  await app.click('Fill segment 5');
  await app.click('Siege', 'h1');
  await app.click('All campaigns');

  const cut = join(app.home, 'cut.jsonl');
  writeFileSync(cut, readFileSync(file, 'utf8').split('\n').slice(0, -3).join('\n'));
  await app.click('Restore a backup');
  await app.answerFileDialog('Restore', cut);
  await app.find('[role=alert]');

  await app.click('Restore a backup');
  await app.answerFileDialog('Restore', file);
  await app.fill('Name', `Siege again${Key.ENTER}`);
  await app.seeMeter('Hold the gate', '2 of 6 segments');
  assert.equal(JSON.parse(app.cli(['show', 'Siege', '--json'])).objectives[0].progress, 5);
});

test('closing backs up to the chosen folder, from which a damaged campaign goes on', async (t) => {
  const app = await launch(t, { campaigns });
  const folder = join(app.home, 'safe');
  mkdirSync(folder);
  await app.click('Settings');
  await app.click('Choose a folder');
  await app.answerFileDialog('Choose the backup folder', folder);
  await app.see(folder);
  assert.equal(readdirSync(folder).length, 1);
  await app.click('Close');
  await app.click('Siege');
  await app.click('Fill segment 3');
  await app.seeMeter('Hold the gate', '3 of 6 segments');
  await app.quit();
  assert.equal(readdirSync(folder).length, 2);

  const kept = join(app.data, 'campaigns');
  truncateSync(join(kept, readdirSync(kept)[0], 'store/db'), 100);
  await app.start();
  await app.see('“Siege” is damaged', '[role=dialog]');
  await app.click('Go on from the backup');
  await app.seeMeter('Hold the gate', '3 of 6 segments');
});

test('on a full disk a tick is refused and not shown, and play resumes once there is room', async (t) => {
  const app = await launch(t, { campaigns });
  const room = (bytes) => execFileSync('prlimit', [`--pid=${app.pid()}`, `--fsize=${bytes}:`]);
  await app.click('Siege');
  await app.click('Fill segment 1');
  await app.seeMeter('Hold the gate', '1 of 6 segments');

  room(100);
  await app.click('Fill segment 3');
  await app.see(/not saved.*the disk is full/, '.objective [role=alert]');
  await app.seeMeter('Hold the gate', '1 of 6 segments');
  await app.screenshot('full disk');

  room('unlimited');
  await app.click('Fill segment 2');
  await app.seeMeter('Hold the gate', '2 of 6 segments');
  await app.restart();
  await app.seeMeter('Hold the gate', '2 of 6 segments');
});

test('a failed automatic backup is said plainly, and play goes on', async (t) => {
  const prepare = (app) => {
    writeFileSync(join(app.home, 'a file'), '');
    writeFileSync(
      join(app.data, 'settings.json'),
      JSON.stringify({ backup_folder: join(app.home, 'a file/backups') }),
    );
  };
  const app = await launch(t, {
    campaigns: { Siege: [...campaigns.Siege, { do: 'start_session' }] },
    prepare,
  });
  await app.click('Siege');
  await app.click('Game session and scene');
  await app.click('End the game session');
  await app.see('the last automatic backup failed', '[role=alert]');
  await app.click('Fill segment 1');
  await app.seeMeter('Hold the gate', '1 of 6 segments');
});

test('a campaign is renamed, deleted and brought back', async (t) => {
  const app = await launch(t, { campaigns });
  await app.click('More for Siege');
  await app.click('Rename');
  await app.fill('Name', `Old Siege${Key.ENTER}`);
  await app.click('More for Old Siege');
  await app.click('Delete');
  await app.see('Delete “Old Siege”?');
  await app.click('Delete');
  await app.click('Deleted campaigns (1)');
  assert.doesNotMatch(app.cli(['list']), /Siege/);
  await app.click('Bring back');
  await app.click('Old Siege');
  await app.seeMeter('Hold the gate', '0 of 6 segments');
});

test('a backup that failed on quitting is told at the next start, until another folder mends it', async (t) => {
  const app = await launch(t, { campaigns });
  const [drive, safe] = [join(app.home, 'drive'), join(app.home, 'safe')];
  writeFileSync(drive, '');
  writeFileSync(join(app.data, 'settings.json'), JSON.stringify({ backup_folder: drive }));
  await app.click('Siege');
  await app.click('Fill segment 1');
  await app.seeMeter('Hold the gate', '1 of 6 segments');
  await app.restart();
  await app.see('the last automatic backup failed', '[role=alert]');

  await app.click('Siege', 'h1');
  await app.click('All campaigns');
  await app.see('Backup failed');
  await app.screenshot('backup failed on the first screen');
  await app.click('Backup failed');
  await app.see('the last automatic backup failed', '[role=dialog]');
  await app.screenshot('backup failed');
  mkdirSync(safe);
  await app.click('Choose a folder');
  await app.answerFileDialog('Choose the backup folder', safe);
  await app.see(safe);
  await app.page.getByText('Backup failed').first().waitFor({ state: 'detached' });
  assert.equal(readdirSync(safe).length, 1);
});

test('lists say which game session each is, and keep play that was left behind apart', async (t) => {
  const play = (app, ...names) => {
    const script = join(app.home, 'script.jsonl');
    writeFileSync(script, names.map((name) => JSON.stringify({ do: name })).join('\n'));
    app.cli(['play', 'Siege', script]);
  };
  const prepare = (app) => {
    const [kept, older] = [join(app.data, 'campaigns'), join(app.home, 'older')];
    play(app, 'start_session', 'end_session');
    cpSync(kept, older, { recursive: true });
    play(app, 'start_session', 'end_session', 'start_session');
    rmSync(kept, { recursive: true });
    cpSync(older, kept, { recursive: true });
    play(app, 'start_session');
  };
  const app = await launch(t, { campaigns, prepare });
  await app.see('Game session 2 · Last played');
  await app.click('More for Siege');
  await app.click('Automatic backups');
  await app.see('Game session 2', '[aria-label=Backups]');
  await app.see('Game session 3', '[aria-label="Backups of other play"]');
  await app.screenshot('automatic backups');
  await app.click('Close');
  await app.click('More for Siege');
  await app.click('Delete');
  await app.see('links stop working for good');
  await app.click('Delete');
  await app.click('Deleted campaigns (1)');
  await app.see('Game session 2 · Last played', 'details');
  await app.screenshot('deleted campaigns');
});
