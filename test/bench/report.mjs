import { cpSync } from 'node:fs';
import { expect } from '@playwright/test';
import { median, ms, report } from './measure.mjs';
import { inNewEditor } from './newEditor.mjs';

/** `home` holds a download of 301 and, in the file `results`, its marking. */
export const benchReport = (home, results) =>
  inNewEditor({ context: { reducedMotion: 'reduce' } }, (editor) => measureOpening(editor, home, results));

async function measureOpening(editor, home, results) {
  cpSync(home, editor.folder, { recursive: true });
  await editor.open();
  const times = [];
  for (let round = 0; round < 5; round++) {
    await editor.lab('Open Report');
    await expect(editor.entry(results)).toBeVisible();
    const start = performance.now();
    await editor.entry(results).click();
    await editor.board.locator('table.grid tbody tr').nth(300).waitFor();
    times.push(performance.now() - start);
    await editor.command('View: Close All Editors');
  }
  report(
    'opening its report',
    `median ${ms(median(times))} of 5, the first ${ms(times[0])}`,
    'under 2 s',
    median(times) < 2000,
  );
}
