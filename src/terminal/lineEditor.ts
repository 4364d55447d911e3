import { widthOf } from '../wording/width';

export interface LineEvents {
  echo(text: string): void;
  line(text: string): void;
  interrupt(): void;
}

/* eslint-disable no-control-regex -- a terminal speaks in control characters */
/** One key each: an escape sequence such as an arrow, a line end, or a character. */
const KEYS = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?|\r\n|[^]/gu;
const LONGEST_LINE = 60;

/** Cooks a terminal's raw input into lines. Only printable text is echoed, so a paste cannot steer the terminal. */
export class LineEditor {
  private typed: string[] = [];
  private previous = '';

  constructor(private readonly events: LineEvents) {}

  get text(): string {
    return this.typed.join('');
  }

  input(data: string): void {
    for (const [key] of data.matchAll(KEYS)) {
      // A CRLF may arrive in two pieces.
      if (key !== '\n' || this.previous !== '\r') this.press(key);
      this.previous = key;
    }
  }

  private press(key: string): void {
    if (key === '\x03' || (key === '\x04' && this.typed.length === 0)) this.events.interrupt();
    else if (key === '\x7f' || key === '\b') this.erase(1);
    else if (key === '\x15' || key === '\x17') this.erase(this.typed.length);
    else if (/^[\r\n]/.test(key)) {
      const { text } = this;
      this.typed = [];
      this.events.echo('\n');
      this.events.line(text);
    } else if (key === '\t') this.press(' ');
    else if (!/\p{C}/u.test(key) && this.typed.length < LONGEST_LINE) {
      this.typed.push(key);
      this.events.echo(key);
    }
  }

  private erase(count: number): void {
    for (const character of this.typed.splice(-count, count)) this.events.echo('\b \b'.repeat(widthOf(character)));
  }
}
