import { t } from '../../l10n';
import type { LabFeatures } from '../platform';
import { Refusal } from '../refusal';

function refuse(): never {
  throw new Refusal(
    t('Java cannot run in the browser; open this folder in desktop VS Code or a codespace to check it.'),
  );
}

/** What the browser host has in place of the lab commands. */
export const noJava = (): LabFeatures => ({
  reviveReport: (panel) => void panel.dispose(),
  reviveLiveWorld: (panel) => void panel.dispose(),
  fillSideBar: () => undefined,
  showLab: () => Promise.resolve(),
  starterChecks: refuse,
  commands: {
    handIn: refuse,
    checkCode: refuse,
    showOnBoard: refuse,
    checkSubmissions: refuse,
    openReport: refuse,
    runMyCode: refuse,
    callMyMethod: refuse,
  },
});
