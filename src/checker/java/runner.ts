import type { Assignment } from '../../assignment';
import { t } from '../../l10n';
import { JavaFailed } from '../javaFailed';
import type { HandedInFiles } from '../projects/handedInFiles';
import type { Ending } from '../studentCode';
import type { Trouble } from '../trouble';
import type { Build } from './build';
import type { JavaProcess } from './javaProcess';
import type { JvmPool } from './jvmPool';
import { loadingSteps } from './loading';
import { placeIn } from './stackFrames';
import type { Answerer, Step, StepResult } from './steps';

/** As a game usually ends. */
const HARMLESS: readonly Trouble['kind'][] = ['input', 'exit'];
/** A class of the library whose initialiser has once run out of stack or memory stays broken in that JVM. */
const BROKEN_LIBRARY = /Could not initialize class (java|jdk|sun|labchecker|greenfoot)\./;

export interface Run extends Ending {
  /** One for each step before the trouble. */
  readonly results: readonly StepResult[];
  /** What a step of many calls had gathered until the trouble. */
  readonly answersSoFar: string;
}

/** What the runner has to know of a lab. */
export interface LabShape {
  readonly assignment: Assignment;
  readonly methods: readonly { readonly id: string }[];
  readonly provided: readonly string[];
}

/** Sends one project's steps to a JVM. Whenever the student's code has brought that down, the next run gets another. */
export class Runner {
  private mayBeSpoilt = false;
  private wantsNewJvm = false;
  private running: JavaProcess | undefined;
  private isSecondHand = false;
  private mayBePassedOn = true;
  private project: { readonly build: Build; readonly steps: readonly Step[] } | undefined;
  private loaded: typeof this.project;

  constructor(
    private readonly pool: JvmPool,
    private readonly lab: LabShape,
    private readonly signal: AbortSignal,
  ) {}

  start(): JavaProcess {
    if (this.running) return this.running;
    const { lab } = this.lab.assignment;
    const used = this.wantsNewJvm ? undefined : this.pool.takeUsed(lab);
    this.isSecondHand = used !== undefined;
    this.mayBePassedOn = true;
    return (this.running = used ?? this.pool.startNew(lab));
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  load(build: Build, files: HandedInFiles): void {
    this.project = { build, steps: loadingSteps(build, files) };
  }

  async run(steps: readonly Step[], answer: Answerer): Promise<Run> {
    this.signal.throwIfAborted();
    const jvm = this.start();
    const loading = this.loadInto(jvm);
    const results: StepResult[] = [];
    let trouble: Trouble | undefined;
    let answersSoFar = '';
    const abort = (): void => void jvm.stop();
    this.signal.addEventListener('abort', abort);
    const failures: unknown[] = [];
    const reply = (steps: ReturnType<Answerer>): void => {
      if (Array.isArray(steps)) jvm.send(steps);
      else
        steps.then(reply, (error: unknown) => {
          failures.push(error);
          abort();
        });
    };
    const wasClean = this.mayBePassedOn;
    this.mayBePassedOn = false;
    const end = await jvm
      .ask([...loading, ...steps], ([tag, ...fields]) => {
        const [first = '', second = '', frames = '', printed = '', answers = ''] = fields;
        if (tag === '=') results.push({ value: first, printed: second });
        else if (tag === '?') reply(answer(fields));
        else if (tag === '!') {
          const place = this.placeIn(frames, second.startsWith('StackOverflowError'));
          trouble = { kind: first as Trouble['kind'], detail: second, ...place, printed };
          answersSoFar = answers;
        }
        return tag === '.' ? fields : undefined;
      })
      .finally(() => this.signal.removeEventListener('abort', abort));

    const [called = '', fuel = '0', survives, recording, path, pathFrames = ''] = end ?? [];
    if (survives !== 'true') await this.stop();
    this.signal.throwIfAborted();
    if (failures.length > 0) throw failures[0];
    if (!end && results.length === 0 && jvm.complaint)
      throw new JavaFailed(t('Java could not be started: {0}', jvm.complaint.trim()));
    if (!end) trouble ??= { kind: 'lost', detail: '', methods: [], printed: '' };
    const entered = called.split(' ');
    const isLasting = steps[0]?.[0] === 'fresh' && steps[0][5] === 'kept';
    this.mayBePassedOn = wasClean && !isLasting && (!trouble || HARMLESS.includes(trouble.kind));
    this.mayBeSpoilt ||= this.isSecondHand && (!end || BROKEN_LIBRARY.test(trouble?.detail ?? ''));
    return {
      results: results.slice(loading.length),
      answersSoFar,
      trouble,
      printed: (trouble ?? results.at(-1))?.printed ?? '',
      called: this.lab.methods.flatMap(({ id }, index) => (entered.includes(String(index)) ? id : [])),
      fuel: Number(fuel),
      pathOutside: path ? { path, where: this.placeIn(pathFrames).where } : undefined,
      recording: recording === '' ? undefined : recording,
    };
  }

  async stop(): Promise<void> {
    await this.letGo()?.stop();
  }

  async renewIfSpoilt(): Promise<boolean> {
    this.wantsNewJvm = this.mayBeSpoilt;
    if (this.mayBeSpoilt) await this.stop();
    return this.mayBeSpoilt;
  }

  /** Hands its JVM to the next project, unless it has had trouble or a lasting world, whose threads may still run. */
  async passOn(): Promise<void> {
    const jvm = this.letGo();
    if (!jvm || !this.mayBePassedOn || this.signal.aborted) return jvm?.stop();
    jvm.send([['leave']]);
    await this.pool.giveBack(this.lab.assignment.lab, jvm);
  }

  private letGo(): JavaProcess | undefined {
    const { running } = this;
    this.running = this.loaded = undefined;
    return running;
  }

  /** The steps that have to go before the others. */
  private loadInto(jvm: JavaProcess): readonly Step[] {
    if (this.loaded === this.project) return [];
    if (this.loaded) jvm.send([['leave']]);
    this.loaded = this.project;
    return this.project?.steps ?? [];
  }

  private placeIn(frames: string, isOverflow = false): ReturnType<typeof placeIn> {
    return placeIn(frames, this.project?.build.outlines ?? [], this.lab.provided, isOverflow);
  }
}
