import { createInterface } from 'node:readline';
import type { HandedInFiles } from '../projects/handedInFiles';
import type { Build } from './build';
import { JavaChild, requestText } from './javaProcess';
import { FOR_STUDENTS_CODE, type JavaSetup } from './jvmPool';
import { loadingSteps } from './loading';

/** What the launcher has noticed in a game. */
export interface Sighting {
  readonly what: 'busy' | 'flood' | 'crash' | 'files' | 'refused' | 'outside';
  /** Such as "Game.java:12", or empty. */
  readonly where: string;
  /** What was refused, or the path that led outside. */
  readonly detail: string;
}

/** As LoopWatch.java writes it. */
// eslint-disable-next-line no-control-regex -- the mark that starts our own lines
const SIGHTING = /^\x01(\w+)\t(.*)\t(.*)$/s;

/** A class's main on real streams, for a person to play. It is confined as a check is, but has real chance and time. */
export class PlayedGame {
  readonly ended: Promise<void>;
  private readonly child: JavaChild;

  constructor({ java, kit, folder }: JavaSetup, build: Build, files: HandedInFiles, owner: string) {
    const request = Buffer.from(requestText([...loadingSteps(build, files), ['main', owner]]));
    const options = [...FOR_STUDENTS_CODE, '-cp', kit];
    this.child = new JavaChild(java, [...options, 'labchecker.Launcher', String(request.length)], folder);
    this.child.process.stdin.write(request);
    this.ended = this.child.ended;
  }

  /** Null while it runs, and if it was stopped. */
  get exitCode(): number | null {
    return this.child.process.exitCode;
  }

  /** Call it at once: Node throws away what nobody is listening for when a process ends. */
  listen(onPrinted: (text: string) => void, onSighting: (sighting: Sighting) => void): void {
    const { stdout, stderr } = this.child.process;
    stdout.setEncoding('utf8').on('data', onPrinted);
    createInterface({ input: stderr }).on('line', (line) => {
      const [, what, where = '', detail = ''] = SIGHTING.exec(line) ?? [];
      if (what) onSighting({ what: what as Sighting['what'], where, detail });
      else onPrinted(`${line}\n`);
    });
  }

  type(line: string): void {
    this.child.process.stdin.write(`${line}\n`);
  }

  stop(): Promise<void> {
    return this.child.stop();
  }
}
