import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (regex, message) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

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
    ignores: ['src/{host,checker,cli}/**', 'src/extension*.ts', 'src/startInNode.ts'],
    rules: {
      ...forbidImports('^(vscode$|node:|lit)|/host/', 'Only the host, the checker and the command line may use Node.'),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'window', 'document', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a Random argument.' }],
    },
  },
  {
    files: ['src/{core,formats,solver}/**/*.ts'],
    rules: forbidImports(
      '^(?!\\.|chardet$|fastest-levenshtein$)|/(host|wording|board|coach|checker)/|/(session|protocol|l10n)$',
      'The engine depends on itself and two pure libraries alone.',
    ),
  },
  {
    files: ['src/{checker,cli}/**/*.ts'],
    rules: forbidImports(
      '^(vscode$|lit)|/(host|board|coach|terminal)/|/(session|protocol)$',
      'The checker knows nothing of the editor or the board.',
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
      ...forbidImports('/src/(?!protocol$|l10n$|wording/names$)', 'The webview knows no rules.'),
      // Lit calls template listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
);
