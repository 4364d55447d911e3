import { t } from '../../l10n';
import type { Commands } from '../commands/run';
import { Refusal } from '../refusal';

const NEED_JAVA = ['checkCode', 'showOnBoard', 'checkSubmissions', 'runMyCode', 'callMyMethod'];

function refuse(): never {
  throw new Refusal(
    t('Java cannot run in the browser; open this folder in desktop VS Code or a codespace to check it.'),
  );
}

/** What the browser host has in place of the lab commands. */
export const noJava = (): Commands => Object.fromEntries(NEED_JAVA.map((id) => [id, refuse]));
