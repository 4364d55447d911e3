import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as pause } from 'node:timers/promises';
import { openChecker, projectOf } from './projects';
import { stalling } from './solutions.mjs';

/** A new checker in the middle of a call that waits, with its folder and the ids of its processes. */
export async function stalledCheck(signal?) {
  const [checker, project, children] = [await openChecker(), await projectOf(stalling()), []];
  const note = ({ process }) => children.push(process);
  subscribe('child_process', note);
  let running;
  await new Promise((onProgress) => (running = checker.check(project, { signal, onProgress })));
  await pause(300);
  unsubscribe('child_process', note);
  return { checker, running, folder: checker.java.folder, pids: children.map(({ pid }) => pid) };
}
