import { readFile } from 'node:fs/promises';
import { commands, extensions, Uri, workspace, type Disposable, type ExtensionContext } from 'vscode';
import { readJavaSources } from '../../assignment';
import { Checker, NoJdk } from '../../checker';
import { t } from '../../l10n';
import { Refusal } from '../refusal';
import { setting } from '../settings';
import { offerJdk } from './noJdk';

const IDLE_MILLISECONDS = 5 * 60_000;

export interface Lease {
  readonly checker: Checker;
  /** `isDone` says that no further check is likely, so that the compiler need not wait for one. */
  release(isDone?: boolean): Promise<void>;
}

interface Open {
  readonly jdkPath: string;
  readonly checker: Promise<Checker>;
  users: number;
  idle?: NodeJS.Timeout;
}

export function requireTrust(): void {
  if (workspace.isTrusted) return;
  const manage = { title: t('Manage Trust'), run: () => commands.executeCommand('workbench.trust.manage') };
  throw new Refusal(t('The labs compile and run Java, so they need a trusted workspace.'), manage);
}

/** The window's checker. It stays warm for a while after use, which makes the next check twice as fast. */
export class SharedChecker implements Disposable {
  private readonly open = new Set<Open>();

  constructor(private readonly context: ExtensionContext) {}

  async lease(): Promise<Lease> {
    requireTrust();
    const open = this.current();
    clearTimeout(open.idle);
    open.users++;
    const release = async (isDone = false): Promise<void> => {
      if (--open.users > 0) return;
      if (isDone) await this.close(open);
      else open.idle = setTimeout(() => void this.close(open), IDLE_MILLISECONDS);
    };
    try {
      return { checker: await open.checker, release };
    } catch (error) {
      await release(true);
      throw error instanceof NoJdk ? offerJdk(error) : error;
    }
  }

  /** After a failure or a cancelled run, nothing is left behind. */
  async use<T>(work: (checker: Checker) => Promise<T>): Promise<T> {
    const lease = await this.lease();
    let isDone = true;
    try {
      const result = await work(lease.checker);
      isDone = false;
      return result;
    } finally {
      await lease.release(isDone);
    }
  }

  dispose(): void {
    for (const open of this.open) void this.close(open);
  }

  private current(): Open {
    const chosen = setting('jdkPath');
    const jdkPath = typeof chosen === 'string' ? chosen.trim() : '';
    const known = [...this.open].find((open) => open.jdkPath === jdkPath);
    if (known) return known;
    const open = { jdkPath, checker: this.openChecker(jdkPath), users: 0 };
    this.open.add(open);
    return open;
  }

  private async openChecker(jdkPath: string): Promise<Checker> {
    const redHat = extensions.getExtension('redhat.java')?.extensionUri;
    return Checker.open({
      javaSources: await readJavaSources((path) => readFile(this.context.asAbsolutePath(path))),
      cache: Uri.joinPath(this.context.globalStorageUri, 'java').fsPath,
      jdk: { chosen: jdkPath, homes: redHat ? [Uri.joinPath(redHat, 'jre/*').fsPath] : [] },
    });
  }

  private async close(open: Open): Promise<void> {
    clearTimeout(open.idle);
    this.open.delete(open);
    await (await open.checker.catch(() => undefined))?.close();
  }
}
