import { ConfigurationTarget, env, Uri, window, workspace } from 'vscode';
import type { NoJdk } from '../../checker';
import { t } from '../../l10n';
import { Mendable } from '../refusal';

const DOWNLOAD_PAGE = 'https://adoptium.net/temurin/releases/';

async function chooseJdk(): Promise<boolean> {
  const title = t('The folder of your JDK');
  const [folder] = (await window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true })) ?? [];
  if (folder)
    await workspace.getConfiguration('mastermind').update('jdkPath', folder.fsPath, ConfigurationTarget.Global);
  return folder !== undefined;
}

export const offerJdk = ({ reason }: NoJdk): Mendable =>
  new Mendable(`${reason} ${t('Java code needs a JDK, version 11 or later.')}`, (tryAgain) => [
    { title: t('Get a JDK'), run: () => env.openExternal(Uri.parse(DOWNLOAD_PAGE)) },
    { title: t('Choose Its Folder…'), run: async () => (await chooseJdk()) && tryAgain() },
    { title: t('Try Again'), run: tryAgain },
  ]);
