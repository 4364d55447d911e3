// The host suite's tests that need no real editor.
import { afterAll, afterEach, describe, it } from 'vitest';
import { tests, tidyUp } from '../host/harness';
import '../host/suite';
import { simulated } from '../simulated/vscode';

describe('in a simulated window', () => {
  afterEach(tidyUp);
  afterAll(() => simulated.close());
  for (const { name, body, needsEditor } of tests) if (!needsEditor) it(name, body);
});
