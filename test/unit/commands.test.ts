// The host suite's tests that need no real editor.
import { afterAll, afterEach, describe, it } from 'vitest';
import { tests, tidyUp } from '../host/harness';
import '../host/suite';
import { closeWindows } from '../simulated/window';

describe('in a simulated window', () => {
  afterEach(tidyUp);
  afterAll(closeWindows);
  for (const { name, body, needsEditor } of tests) if (!needsEditor) it(name, body);
});
