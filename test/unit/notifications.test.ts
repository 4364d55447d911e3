import { readFileSync } from 'node:fs';
import { setImmediate as settled } from 'node:timers/promises';
import { afterEach, describe, expect, it } from 'vitest';
import { closeWindows, SimulatedWindow } from '../simulated/window';

afterEach(closeWindows);

async function windowWithToast() {
  const window = new SimulatedWindow();
  window.write('lesson/save.txt', readFileSync('test/fixtures/appendix-save.txt'));
  await window.run('save');
  await window.toast('No game had been started');
  return window;
}

describe('a notification', () => {
  it('logs and shows the error of its button', async () => {
    const window = await windowWithToast();
    const fault = new Error('The editor is busy.');
    window.vscode.commands.executeCommand = () => Promise.reject(fault);
    await window.pressInToast('No game had been started', 'Restore Previous Save');
    await window.toast('The editor is busy.');
    expect(window.shown.faults.splice(0)).toEqual([fault]);
  });

  // A closed window refuses each further notification too, so showing that as an error would never end.
  it('is followed by no other when its window closes', async () => {
    const window = await windowWithToast();
    window.close();
    await settled();
    expect([window.shown.toasts, window.shown.faults]).toEqual([[], []]);
  });
});
