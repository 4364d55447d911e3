// A test runner small enough to run in the browser's extension host as well as in Node's.
import { expect } from 'chai';
import { commands, Uri, workspace } from 'vscode';
import APPENDIX from '../fixtures/appendix-save.txt?raw';

export { APPENDIX, expect };

/** Set by the runner. */
declare const RUNS_EVERY_TEST: boolean;

export const tests = [];

/** A test of commands and files alone. The unit suite runs it, in a simulated window. */
export const test = (name, body) => tests.push({ name, body, needsEditor: false });

/** A test of what only a real editor has, or of what differs between the Node host and the browser's. */
export const editorTest = (name, body) => tests.push({ name, body, needsEditor: true });

export const inFolder = (name) => Uri.joinPath(workspace.workspaceFolders[0].uri, name);
export const write = (name, text) =>
  workspace.fs.writeFile(inFolder(name), typeof text === 'string' ? new TextEncoder().encode(text) : text);
export const read = async (name) => new TextDecoder().decode(await workspace.fs.readFile(inFolder(name)));
export const files = async () => (await workspace.fs.readDirectory(inFolder(''))).map(([name]) => name).sort();

export const call = (id, ...args) => commands.executeCommand(`mastermind.${id}`, ...args);

export async function succeed(id, ...args) {
  const { ok, ...rest } = await call(id, ...args);
  expect(ok, `${id}: ${rest.message}`).to.equal(true);
  return rest;
}

/** The game as Save writes it. */
export async function snapshot() {
  await succeed('save', inFolder('snapshot.txt'));
  const text = await read('snapshot.txt');
  await workspace.fs.delete(inFolder('snapshot.txt'));
  return text;
}

/** Asserts that a command is refused with this message and changes nothing. */
export async function refuse(id, argument, message) {
  const before = await snapshot();
  const result = await call(id, argument);
  expect(result, id).to.have.all.keys('ok', 'message');
  expect(result.ok, id).to.equal(false);
  expect(result.message).to.match(message);
  expect(await snapshot()).to.equal(before);
}

/** Retries an assertion that waits on the editor's own events. */
export async function eventually(assertion) {
  for (let attempts = 1800; ; attempts--) {
    try {
      return await assertion();
    } catch (error) {
      if (attempts === 0) throw error;
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }
}

export async function tidyUp() {
  await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  await commands.executeCommand('notifications.clearAll');
  for (const file of await files()) await workspace.fs.delete(inFolder(file), { recursive: true });
}

export async function runInEditor() {
  const chosen = tests.filter(({ needsEditor }) => needsEditor || RUNS_EVERY_TEST);
  const failures = [];
  for (const { name, body } of chosen) {
    try {
      await body();
      console.log(`[suite] ok     ${name}`);
    } catch (error) {
      failures.push(name);
      console.log(`[suite] FAILED ${name}: ${error.message}`);
    }
    await tidyUp();
  }
  console.log(`[suite] ${chosen.length - failures.length} passed, ${failures.length} failed`);
  if (failures.length > 0) throw new Error(`Failed: ${failures.join('; ')}`);
}
