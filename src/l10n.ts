/**
 * Looks messages up in VS Code's l10n bundle. The host and the webview each hand the bundle in,
 * which lets wording be shared between them and tested without an editor.
 */
export type Bundle = Readonly<Record<string, string>>;

let bundle: Bundle = {};

export function useBundle(translations: Bundle | undefined): void {
  bundle = translations ?? {};
}

/** `message` must be a literal: the translation test finds messages by reading the source. */
export const t = (message: string, ...values: (string | number)[]): string =>
  (bundle[message] ?? message).replace(/\{(\d+)\}/g, (_, index: string) => String(values[Number(index)]));

/** For a page's `lang`. There is one translation. */
export const languageTag = (): string => (Object.keys(bundle).length > 0 ? 'zh-CN' : 'en');
