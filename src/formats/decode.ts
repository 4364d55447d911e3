/** Files above this size are refused unread. */
export const MAX_FILE_BYTES = 1024 * 1024;

const LINE_ENDS = [0x0a, 0x0d];

/** Turns a file's bytes into text, whichever way Notepad, a spreadsheet or a Java program saved it. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Kind(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

/** Java source keeps its comments and strings whole in GBK, which Windows in China saves by default. */
export function decodeSource(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Kind(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    try {
      return new TextDecoder('gb18030', { fatal: true }).decode(bytes);
    } catch {
      return new TextDecoder('windows-1252').decode(bytes);
    }
  }
}

function utf16Kind(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, the zero halves of ASCII characters give it away.
  const zerosAt = (parity: number): number => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (!bytes.includes(0)) return undefined;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) < bytes.length / 16) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * A legacy code page matters only where it spells fields: full-width letters in GBK, no-break spaces in
 * Windows-1252. Each line is decoded alone, so a comment in an unknown encoding cannot spoil the next line.
 */
function decodeLegacy(bytes: Uint8Array): string {
  const utf8 = new TextDecoder();
  const decoders = [utf8, new TextDecoder('gb18030'), new TextDecoder('windows-1252')];
  const lines: string[] = [];
  for (let start = 0, end = 1; end <= bytes.length; end++) {
    if (end < bytes.length && !LINE_ENDS.includes(bytes[end - 1] ?? 0)) continue;
    const ending = LINE_ENDS.includes(bytes[end - 1] ?? 0) ? 1 : 0;
    const line = bytes.subarray(start, end - ending);
    const fitting = decoders.find((decoder) => hasPlainFields(decoder.decode(line))) ?? utf8;
    lines.push(fitting.decode(line), utf8.decode(bytes.subarray(end - ending, end)));
    start = end;
  }
  return lines.join('');
}

const hasPlainFields = (line: string): boolean => /^[\t -~、。]*(#|$)/.test(line.normalize('NFKC'));
