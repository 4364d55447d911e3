/** Console games in which a first player types the secret. */
import type { ConsoleAssignment } from './assignment';

const SECRET = '{secret}';

export const isSecretTyped = ({ dialogue }: ConsoleAssignment): boolean =>
  dialogue?.opening?.some((line) => line.includes(SECRET)) ?? false;

/** The lines before the first guess. `secret` is spelt as a guess is, so it may take several. */
export const openingWith = (opening: readonly string[], secret: string): string[] =>
  opening.flatMap((line) => line.split(SECRET).join(secret).split('\n'));
