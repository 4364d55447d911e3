import { availableParallelism } from 'node:os';
import type { LabId } from '../../assignment';
import { JavaProcess, QUICK_START } from './javaProcess';

/** A small young generation is reused while it is in the processor's cache, and a small heap is collected before it grows. */
const OPTIONS = ['-Xms32m', '-Xmn8m', '-XX:-OmitStackTraceInFastThrow'];
/** For every JVM that runs a student's code. What Java caches on its own, such as its fonts, stays in our folder. */
export const FOR_STUDENTS_CODE = ['-Xmx256m', '-Djava.awt.headless=true', '-Duser.home=.', '-Djava.io.tmpdir=.'];

export interface JavaSetup {
  readonly java: string;
  /** The folder of our compiled classes, as seen from `folder`. */
  readonly kit: string;
  /** Where a JVM is started. The student's code cannot reach it. */
  readonly folder: string;
}

/** The JVMs that run students' code. One that is warm from an earlier project does a check in half the time. */
export class JvmPool {
  /** The most recent comes last. */
  private idle: { readonly lab: LabId; readonly jvm: JavaProcess }[] = [];
  private readonly all = new Set<JavaProcess>();

  constructor(private readonly setup: JavaSetup) {}

  startNew(lab: LabId): JavaProcess {
    const { java, kit, folder } = this.setup;
    // The console lab's millions of calls repay the optimising compiler.
    const tuning = lab === 'console' ? [] : [QUICK_START];
    const jvm = new JavaProcess(
      java,
      [...FOR_STUDENTS_CODE, ...OPTIONS, ...tuning, '-cp', kit, 'labchecker.Runner'],
      folder,
    );
    this.all.add(jvm);
    void jvm.ended.then(() => {
      this.all.delete(jvm);
      this.idle = this.idle.filter((other) => other.jvm !== jvm);
    });
    return jvm;
  }

  takeUsed(lab: LabId): JavaProcess | undefined {
    const at = this.idle.findLastIndex((other) => other.lab === lab);
    return at < 0 ? undefined : this.idle.splice(at, 1)[0]?.jvm;
  }

  async giveBack(lab: LabId, jvm: JavaProcess): Promise<void> {
    if (this.idle.push({ lab, jvm }) > availableParallelism()) await this.idle.shift()?.jvm.stop();
  }

  /** Also those that are in use. */
  async stopAll(): Promise<void> {
    await Promise.all([...this.all].map((jvm) => jvm.stop()));
  }
}
