import { createHash } from 'node:crypto';

export const hashOf = (contents: string | Uint8Array): string =>
  createHash('sha256').update(contents).digest('hex').slice(0, 20);
