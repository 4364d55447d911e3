/** The browser's extension host has no `process`. */
const SYSTEM = (globalThis as { process?: NodeJS.Process }).process?.platform;

/** The same for two addresses of one file. Like VS Code, it takes Windows and macOS to ignore case. */
export function fileKey(uri: { readonly scheme: string; toString(): string }, system = SYSTEM): string {
  const ignoresCase = uri.scheme === 'file' && (system === 'win32' || system === 'darwin');
  return ignoresCase ? decodeURIComponent(uri.toString()).normalize().toLowerCase() : uri.toString();
}

/** The key that a file has once `from`, which may be a folder above it, is renamed. */
export const renamedKey = (key: string, from: string, to: string): string =>
  key === from || key.startsWith(`${from}/`) ? to + key.slice(from.length) : key;
