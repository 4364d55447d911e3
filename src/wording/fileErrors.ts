import { isRecord } from '../core/values';
import { t } from '../l10n';

/** Node's error codes and VS Code's, which also wraps Node's in its messages. */
const CAUSES: [RegExp, () => string][] = [
  [/\b(ENOSPC|EDQUOT)\b/, () => t('the disk is full; free some space and try again')],
  [
    /\b(EACCES|EPERM|EROFS|NoPermissions)\b/,
    () => t('it is read-only or you lack permission; change that or use another file'),
  ],
  [/\b(EISDIR|FileIsADirectory)\b/, () => t('it is a folder, not a file; rename that folder')],
  [/\b(ENOENT|ENOTDIR|FileNotFound|FileNotADirectory)\b/, () => t('its folder does not exist; choose another place')],
  [/\bEBUSY\b/, () => t('another program is using it; close that program and try again')],
  [/\bELOOP\b/, () => t('it is a link that leads back to itself; delete the link')],
];

export function fileErrorCause(error: unknown): string {
  const { code, message } = isRecord(error) ? error : { code: undefined, message: error };
  const known =
    CAUSES.find(([pattern]) => pattern.test(String(code))) ?? CAUSES.find(([pattern]) => pattern.test(String(message)));
  return known ? known[1]() : t('{0}; check the file and try again', String(message));
}
