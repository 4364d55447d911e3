import { cpSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Workbench } from '../editor/workbench.mjs';
import { median, ms, report } from './measure.mjs';

/** `home` holds a download of 301 and, in the file `results`, its marking. */
export async function benchReport(home, results) {
  const editor = await Workbench.start();
  try {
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
  } finally {
    await editor.stop();
  }
}
