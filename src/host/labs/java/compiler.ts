import { t } from '../../../l10n';
import { Refusal } from '../../refusal';
import { JavaProcess } from './javaProcess';

const COMPILE_MILLISECONDS = 60_000;
const OPTIONS = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-XDstringConcat=inline', '-cp', 'kit'];

export const compilerFailed = (output: string): Refusal =>
  new Refusal(t('The Java compiler failed: {0}', output.trim().slice(0, 300)));

/** javac, kept running: starting it takes ten times as long as compiling a lab. `folder` holds Compiler.java. */
export class Compiler {
  private running: JavaProcess | undefined;

  constructor(
    private readonly java: string,
    private readonly folder: string,
  ) {}

  /** Null if the files compile, else what javac said. Paths are relative to the folder. */
  async compile(files: readonly string[], into: string, signal: AbortSignal): Promise<string | null> {
    signal.throwIfAborted();
    const javac = (this.running ??= new JavaProcess(this.java, ['-Xmx512m', 'Compiler.java'], this.folder));
    const output: string[] = [];
    const request = `${[...OPTIONS, '-d', into, ...files].join('\t')}\n`;
    const end = await javac.ask(request, signal, COMPILE_MILLISECONDS, (line) => {
      const found = /^\fstatus (\d+)$/.exec(line);
      if (!found) output.push(line);
      return found ? { status: Number(found[1]) } : undefined;
    });
    if (typeof end === 'object') return end.status === 0 ? null : output.join('\n');
    await this.stop();
    signal.throwIfAborted();
    throw compilerFailed(end === 'timeout' ? t('it did not finish in time.') : javac.complaint + output.join(' '));
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }
}
