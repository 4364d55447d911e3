import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function isRefused(filePath, source) {
  const [{ messages }] = await eslint.lintText(`export type { A } from '${source}';`, { filePath });
  return messages.some(({ ruleId }) => ruleId.endsWith('no-restricted-imports'));
}

it.each([
  ['src/core/a.ts', './rules', ['../formats/lines', '../solver/space', '../l10n', 'valibot', 'node:fs']],
  ['src/solver/a.ts', '../core/rules', ['../formats/lines', '../wording/names']],
  ['src/formats/save/a.ts', '../../core/rules', ['../../session', '../../wording/names', 'fs']],
  ['src/l10n.ts', './unknown', ['./core/rules', 'vscode']],
  ['src/session/a.ts', '../formats/lines', ['../board/view', '../protocol', '../wording/names']],
  ['src/protocol/a.ts', 'valibot', ['../coach/coach', '../board/view', '../session']],
  ['src/board/a.ts', '../session', ['../coach/coach', '../host/notify', '../terminal/lineEditor', 'vscode']],
  ['src/coach/a.ts', '../board/view', ['../checker', '../host/notify', 'node:os']],
  ['src/checker/live/a.ts', 'node:fs', ['../../protocol', '../../board/view', '../../cli/check', 'vscode']],
  ['src/cli/a.ts', '../checker', ['../host/notify', '../session', 'vscode']],
  ['src/assignment/a.ts', 'valibot', ['../checker', '../marking', 'node:fs']],
  ['src/checker/a.ts', '../assignment', ['../marking', '../assignment/handouts']],
  ['src/marking/a.ts', '../checker/render', ['../checker/result', '../checker/render/summary', '../host/notify']],
  ['src/host/labs/a.ts', '../../checker/live', ['../../checker/live/replay', '../../marking/sheets']],
  ['src/host/a.ts', 'vscode', ['../cli/check', '../../webview/app', 'lit']],
  ['webview/play/a.ts', '../../src/protocol', ['../../src/core/judges', '../../src/protocol/intents', 'vscode']],
])('the linter holds the border of %s', async (file, allowed, refused) => {
  expect(await isRefused(file, allowed)).toBe(false);
  for (const source of refused) expect(await isRefused(file, source), source).toBe(true);
});
