import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { existsSync } from 'node:fs';
import ts from 'typescript-eslint';

const ENGINE = ['core', 'solver', 'formats'];
const WORDS = ['wording', 'l10n'];
const GAME = [...ENGINE, ...WORDS, 'session'];

/** What each part of src may import besides itself: other parts, then packages. docs/architecture.md draws this. */
const BORDERS = {
  core: [[]],
  l10n: [[]],
  commandIds: [[]],
  disk: [[], ['node:.+', 'proper-lockfile']],
  solver: [['core']],
  formats: [
    ['core', 'solver'],
    ['@exodus/bytes/.+', 'chardet', 'fastest-levenshtein', 'valibot'],
  ],
  wording: [[...ENGINE, 'l10n'], ['get-east-asian-width']],
  protocol: [[...ENGINE, 'l10n', 'commandIds'], ['valibot']],
  session: [ENGINE],
  terminal: [GAME],
  board: [[...GAME, 'protocol']],
  coach: [[...GAME, 'protocol', 'board']],
  assignment: [
    ['core', 'formats', ...WORDS],
    ['@jscad/modeling/.+', 'fast-png', 'jsonc-parser', 'valibot', '@valibot/to-json-schema'],
  ],
  checker: [
    [...ENGINE, ...WORDS, 'assignment', 'disk'],
    ['node:.+', '@lezer/java', '@zip.js/.+', 'iconv-lite', 'p-limit', 'valibot', 'yauzl', 'yazl'],
  ],
  marking: [
    [...ENGINE, ...WORDS, 'assignment', 'checker', 'disk'],
    ['node:.+', 'p-limit', 'papaparse', 'valibot'],
  ],
  cli: [
    [...ENGINE, ...WORDS, 'assignment', 'checker', 'marking', 'disk'],
    ['node:.+', 'commander'],
  ],
};
const PARTS = [...Object.keys(BORDERS), 'host', 'webview', 'extension', 'startInNode'];

/** Activation loads markers and cannotCheck alone, since it has to stay small. */
const PAST_AN_ENTRY_POINT = {
  regex: '^(\\.\\.?/)+(assignment/(?!(starter|markers|cannotCheck)$)|checker/(?!(live|render)$)|marking/)',
  message: 'Import an entry point: assignment, assignment/starter, checker, checker/live, checker/render or marking.',
};

const forbidImports = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

const borders = Object.entries(BORDERS).map(([part, [parts, packages = []]]) => ({
  files: [`src/${part}.ts`, `src/${part}/**/*.ts`],
  rules: forbidImports(
    {
      regex: `^${existsSync(`${import.meta.dirname}/src/${part}`) ? '(\\.\\./)+' : '\\./'}(${PARTS.filter((other) => other !== part && !parts.includes(other)).join('|')})\\b`,
      message: `src/${part} may import only: ${parts.join(', ') || 'itself'}.`,
    },
    {
      regex: `^(?!\\.${packages.map((name) => `|${name}$`).join('')})`,
      message: `src/${part} may not use this package.`,
    },
    PAST_AN_ENTRY_POINT,
  ),
}));

export default defineConfig(
  { ignores: ['dist', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**/*.mjs'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts', 'webview/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/{host,checker,marking,cli,disk}/**', 'src/extension*.ts', 'src/startInNode.ts'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'window', 'document', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a Random argument.' }],
    },
  },
  ...borders,
  {
    files: ['src/host/**/*.ts', 'src/extension*.ts', 'src/startInNode.ts'],
    rules: forbidImports(
      { regex: '^lit|/(cli|webview)/', message: 'The host knows the webview by its protocol alone.' },
      PAST_AN_ENTRY_POINT,
    ),
  },
  {
    // Its inner loops index typed arrays within bounds that the types cannot express.
    files: ['src/solver/**/*.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['webview/**/*.ts'],
    rules: {
      ...forbidImports({
        regex: '^(?!\\.|lit\\b)|/src/(?!protocol$|protocol/(patches|report)$|l10n$|wording/names$)',
        message: 'The webview knows no rules.',
      }),
      // Lit calls template listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
);
