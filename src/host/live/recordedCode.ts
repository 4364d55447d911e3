import type { SourceLine } from '../../checker';
import { followLines } from '../labs/followEdits';

/** The text of each file of a project, with LF line ends. */
export type Sources = ReadonlyMap<string, string>;

/** The code that a recording was made with, and where its lines are after the student's edits. */
export class RecordedCode {
  constructor(
    readonly recorded: Sources,
    public now: Sources = recorded,
  ) {}

  get isOlder(): boolean {
    return [...this.recorded].some(([file, text]) => this.now.get(file) !== text);
  }

  /** Undefined if that line has been changed or removed. */
  lineNow({ file, line }: SourceLine): number | undefined {
    const now = this.now.get(file);
    return now === undefined ? now : followLines(this.recorded.get(file) ?? '', now)(line);
  }

  /** The recorded line for a line of another text of that file. One that was changed in its place is still that line. */
  recordedLine({ file, line }: SourceLine, text: string): number | undefined {
    const recorded = this.recorded.get(file) ?? '';
    const isAsLong = text.split('\n').length === recorded.split('\n').length;
    return followLines(text, recorded)(line) ?? (isAsLong ? line : undefined);
  }
}
