import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { inRoot } from './shell.mjs';

/** The first argument of every call to t() in the source. One that is not a literal comes back as null. */
export function sourceMessages() {
  const messages = new Set();
  const visit = (node) => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 't') {
      messages.add(ts.isStringLiteralLike(node.arguments[0]) ? node.arguments[0].text : null);
    }
    ts.forEachChild(node, visit);
  };
  for (const folder of ['src', 'webview']) {
    for (const file of readdirSync(inRoot(folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .sort()) {
      visit(ts.createSourceFile(file, readFileSync(inRoot(folder, file), 'utf8'), ts.ScriptTarget.Latest));
    }
  }
  return [...messages];
}
