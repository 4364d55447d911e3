import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Markup, markup } from '../../checker/render';
import { languageTag } from '../../l10n';

/** Built from webview/report, with the art inside the style sheet. */
export interface PageAssets {
  readonly style: string;
  readonly script: string;
}

export async function loadPageAssets(dist: string): Promise<PageAssets> {
  const [style = '', script = ''] = await Promise.all(
    ['css', 'js'].map((kind) => readFile(join(dist, `report.${kind}`), 'utf8')),
  );
  return { style, script };
}

/** One file that loads nothing and runs no script but the given one. */
export function page(title: string, body: Markup, style: string, script?: string): string {
  const allowed = script ? `'sha256-${createHash('sha256').update(script).digest('base64')}'` : `'none'`;
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${allowed}`;
  return markup`<!doctype html>
<html lang="${languageTag()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body><main>${body}</main>${script && markup`<script>${new Markup(script)}</script>`}</body>
</html>
`.source;
}
