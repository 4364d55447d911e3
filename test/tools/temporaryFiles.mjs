import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest ends its workers without notice, so their temporary files go into one folder that is removed afterwards. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-tests-'));
  process.env[process.platform === 'win32' ? 'TEMP' : 'TMPDIR'] = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
