import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { cleanEnvironment } from './jdk';

const JVM_OPTIONS = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Xshare:auto',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Dfile.encoding=UTF-8',
];
/** For work that is over before the optimising compiler would pay off. */
export const QUICK_START = '-XX:TieredStopAtLevel=1';
/** On Linux, Java reads the names of files by the locale, and in a plain one it cannot work in a folder such as 王. */
const FILE_NAMES_IN_UTF8 = process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};
const KEPT_COMPLAINT = 300;

/** Starts each of the Java side's lines. */
const MARK = '\x01';

type Fields = readonly (string | number)[];

const ESCAPES: Readonly<Record<string, string>> = { '\t': '\x1f', '\n': '\x1e', '\r': '\x1d' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain]));

const escape = (field: string | number): string => String(field).replace(/[\t\n\r]/g, (sign) => ESCAPES[sign] ?? sign);
// eslint-disable-next-line no-control-regex -- they are what stands for a tab and a line's end
const unescape = (field: string): string => field.replace(/[\x1d-\x1f]/g, (sign) => UNESCAPES[sign] ?? sign);

export const requestText = (request: readonly Fields[]): string =>
  `${request.map((fields) => `${fields.map(escape).join('\t')}\n`).join('')}\n`;

/** A JVM of ours. */
export class JavaChild {
  /** Never rejects: a JVM that could not be started has ended too. */
  readonly ended: Promise<void>;
  readonly process: ChildProcessWithoutNullStreams;

  constructor(java: string, args: readonly string[], cwd: string) {
    this.process = spawn(java, [...JVM_OPTIONS, ...args], {
      cwd,
      env: { ...cleanEnvironment(), ...FILE_NAMES_IN_UTF8 },
      windowsHide: true,
      // A process group of its own, so that Ctrl+C cannot end it in a way that looks like the student's doing.
      detached: process.platform !== 'win32',
    });
    this.process.stdin.on('error', () => undefined);
    this.ended = new Promise((resolve) => {
      this.process.on('error', () => resolve()).on('close', () => resolve());
    });
  }

  async stop(): Promise<void> {
    const { stdin, stdout, stderr } = this.process;
    this.process.kill('SIGKILL');
    // On Windows, `java` may be a program that only starts the JVM, which then ends with its input.
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    await this.ended;
  }
}

/** A JVM that is spoken to in lines of fields. */
export class JavaProcess extends JavaChild {
  /** The start of its other output, which says why a JVM would not run. */
  complaint = '';
  private onMessage: ((fields: string[]) => void) | undefined;
  private onEnd: (() => void) | undefined;
  private hasEnded = false;

  constructor(java: string, args: readonly string[], cwd: string) {
    super(java, args, cwd);
    const complain = (text: unknown): void => {
      this.complaint = (this.complaint + String(text)).slice(0, KEPT_COMPLAINT);
    };
    this.process.on('error', complain).stderr.on('data', complain);
    createInterface({ input: this.process.stdout }).on('line', (line) => {
      const start = line.lastIndexOf(MARK) + 1;
      if (start > 0) this.onMessage?.(line.slice(start).split('\t').map(unescape));
      else complain(line);
    });
    void this.ended.then(() => {
      this.hasEnded = true;
      this.onEnd?.();
    });
  }

  /** Sends a request and hands each message to `read`, until that gives a result. Undefined if the JVM ends first. */
  ask<T>(request: readonly Fields[], read: (fields: string[]) => T | undefined): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      this.onEnd = () => resolve(undefined);
      this.onMessage = (fields) => {
        try {
          const result = read(fields);
          if (result !== undefined) resolve(result);
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
      };
      if (this.hasEnded) resolve(undefined);
      else this.send(request);
    });
  }

  send(request: readonly Fields[]): void {
    this.process.stdin.write(requestText(request));
  }
}
