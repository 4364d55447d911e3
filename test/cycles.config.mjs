// ESLint sees one file at a time, so cycles are dependency-cruiser's job. Imports of types count too.
export default {
  forbidden: [{ name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } }],
  options: { includeOnly: '^(src|webview)/', tsPreCompilationDeps: true },
};
