import { t } from '../../l10n';
import { JavaFailed } from '../javaFailed';
import type { Lab } from '../labDefinition';
import { outlineOf, type Build, type SourceLine } from './build';
import { JavaProcess, QUICK_START } from './javaProcess';
import type { Answerer, Run, Step, StepResult, Trouble } from './steps';

/** A small young generation is reused while it is still in the processor's cache. */
const OPTIONS = ['-Xmx256m', '-Xmn8m', '-XX:-OmitStackTraceInFastThrow', '-Djava.awt.headless=true'];

/** One project's JVM, in a folder of its own. Whenever the student's code has brought it down, the next run starts another. */
export class Runner {
  private running: JavaProcess | undefined;
  private build: Build | undefined;
  private isLoaded = false;

  constructor(
    private readonly launch: { readonly java: string; readonly kit: string },
    readonly folder: string,
    private readonly lab: Lab,
    private readonly signal: AbortSignal,
  ) {}

  /** It can start while the compiler is still at work. */
  start(): JavaProcess {
    // The console lab's millions of calls repay the optimising compiler.
    const tuning = this.lab.assignment.lab === 'console' ? [] : [QUICK_START];
    const args = [...OPTIONS, ...tuning, '-cp', this.launch.kit, 'labchecker.Runner'];
    return (this.running ??= new JavaProcess(this.launch.java, args, this.folder));
  }

  /** False once the student's code has brought it down, and with it all that it held. */
  get isRunning(): boolean {
    return this.running !== undefined;
  }

  load(build: Build): void {
    this.build = build;
    this.isLoaded = false;
  }

  async run(steps: readonly Step[], answer: Answerer): Promise<Run> {
    this.signal.throwIfAborted();
    const jvm = this.start();
    const loading: Step[] = this.isLoaded ? [] : [['load', ...Object.entries(this.build?.classes ?? {}).flat()]];
    this.isLoaded = true;
    const results: StepResult[] = [];
    let trouble: Trouble | undefined;
    const abort = (): void => void jvm.stop();
    this.signal.addEventListener('abort', abort);
    const end = await jvm
      .ask([...loading, ...steps], ([tag, ...fields]) => {
        const [first = '', second = '', third = '', fourth = '', answers = ''] = fields;
        if (tag === '=') results.push({ value: first, printed: second });
        else if (tag === '?') jvm.send(answer(fields));
        else if (tag === '!')
          trouble = {
            kind: first as Trouble['kind'],
            detail: second,
            ...this.placeIn(third, second.startsWith('StackOverflowError')),
            printed: fourth,
            answers,
          };
        return tag === '.'
          ? { called: Number(first), fuel: Number(second), survives: third === 'true', recording: fourth }
          : undefined;
      })
      .finally(() => this.signal.removeEventListener('abort', abort));

    if (!end?.survives) await this.stop();
    this.signal.throwIfAborted();
    if (!end && results.length === 0 && jvm.complaint)
      throw new JavaFailed(t('Java could not be started: {0}', jvm.complaint.trim()));
    if (!end) trouble ??= { kind: 'lost', detail: '', methods: [], printed: '', answers: '' };
    return {
      results: results.slice(loading.length),
      trouble,
      called: end?.called ?? 0,
      fuel: end?.fuel ?? 0,
      recording: end?.recording ?? '',
    };
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    this.isLoaded = false;
    await running?.stop();
  }

  /** The innermost line that the student wrote, of frames given as `class:method:line`. */
  private placeIn(frames: string, isOverflow: boolean): Pick<Trouble, 'where' | 'methods' | 'recursion'> {
    const { provided } = this.lab;
    const lines = frames.split(' ').flatMap((frame) => {
      const [type = '', method = '', line] = frame.split(':');
      const owner = this.build && outlineOf(this.build, type);
      return owner
        ? {
            file: owner.file,
            line: Number(line) - 1,
            method,
            isOwn: !provided.includes(owner.name) && !provided.includes(method),
          }
        : [];
    });
    // Where the stack ran out is chance, and may be in a method that is right.
    const isRepeated = ({ file, line }: SourceLine): boolean =>
      lines.filter((other) => other.file === file && other.line === line).length > 1;
    const recursion = isOverflow
      ? lines.filter(isRepeated).sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line)
      : [];
    const found = recursion[0] ?? lines.find(({ isOwn }) => isOwn) ?? lines[0];
    const where = found && { file: found.file, line: Math.max(0, found.line) };
    return { where, methods: lines.map(({ method }) => method), recursion };
  }
}
