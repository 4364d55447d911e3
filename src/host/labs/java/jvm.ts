import type { Answerer, Machine, Run, Step, StepResult, Trouble } from '../../../labs/machine';
import { JavaProcess } from './javaProcess';

/** The Java side times each step. This is for code that is merely slow, over thousands of steps. */
const RUN_MILLISECONDS = 60_000;
const LINE_BREAK = '\x1e';
const OPTIONS = ['-Xmx256m', '-Djava.awt.headless=true', '-cp', '../../kit', 'labchecker.Runner'];

const encode = (steps: readonly Step[]): string =>
  `${steps.map((step) => `${step.join('\t').replaceAll('\n', LINE_BREAK)}\n`).join('')}\n`;

/** The runner's JVM. Whenever the student's code has brought it down, the next run starts another. */
export class Jvm implements Machine {
  private running: JavaProcess | undefined;

  constructor(
    private readonly java: string,
    private readonly folder: string,
    private readonly signal: AbortSignal,
  ) {}

  async run(steps: readonly Step[], answer: Answerer): Promise<Run> {
    this.signal.throwIfAborted();
    const runner = (this.running ??= new JavaProcess(this.java, OPTIONS, this.folder));
    const results: StepResult[] = [];
    const troubles: Trouble[] = [];
    const end = await runner.ask(encode(steps), this.signal, RUN_MILLISECONDS, (line) => {
      const [tag, ...fields] = line.replaceAll(LINE_BREAK, '\n').split('\t');
      const [first = '', second = '', file, number, printed = ''] = fields;
      if (tag === '=') results.push({ value: first, printed: second });
      else if (tag === '?') runner.write(encode(answer(fields)));
      else if (tag === '!') {
        const where = file ? { file, line: Number(number) - 1 } : null;
        troubles.push({ kind: first as Trouble['kind'], detail: second, where, printed });
      }
      return tag === '.' ? { called: Number(first), survived: second !== 'ended' } : undefined;
    });

    if (typeof end === 'string' || !end.survived) await this.stop();
    this.signal.throwIfAborted();
    const trouble = troubles.at(-1) ?? null;
    return typeof end === 'string'
      ? { results, trouble: trouble ?? { kind: end, detail: '', where: null, printed: '' }, called: 0 }
      : { results, trouble, called: end.called };
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }
}
