import { EventEmitter, ThemeIcon, Uri, window, type Pseudoterminal, type Terminal } from 'vscode';
import { className } from '../../assignment';
import type { PlayedGame, Sighting } from '../../checker/live';
import { pathOutsideSentence, troubleSentence, withoutControls } from '../../checker/render';
import { t } from '../../l10n';
import { LineEditor } from '../../terminal/lineEditor';
import { reportRefusal } from '../commands/run';
import { encode, writeBytes } from '../files/disk';
import type { FilePlatform } from '../files/filePlatform';
import { reveal } from '../files/reveal';
import type { LabFolder } from '../labs/folders';
import { notify } from '../notify';

/** Of output with no line typed in between. The launcher stops at half of it, unless the program writes past it. */
const FLOOD_CHARACTERS = 2 << 20;

/** A student's main in a terminal, which keeps what was shown and typed as a script. */
export class ConsoleRun implements Pseudoterminal {
  private readonly written = new EventEmitter<string>();
  readonly onDidWrite = this.written.event;
  private readonly closed = new EventEmitter<void>();
  readonly onDidClose = this.closed.event;
  private terminal: Terminal | undefined;
  private script = '';
  private sinceInput = 0;
  private seen: Sighting | undefined;
  /** It waits for the end, where it is not in the game's way. */
  private pathRemark: string | undefined;
  private isInterrupted = false;
  private state: 'running' | 'ended' | 'closed' = 'running';
  private readonly editor = new LineEditor({
    echo: (text) => this.write(text),
    interrupt: () => {
      this.isInterrupted = true;
      void this.java.stop();
    },
    line: (text) => {
      this.script += `${text}\n`;
      this.sinceInput = 0;
      this.seen = undefined;
      this.java.type(text);
    },
  });

  constructor(
    private readonly java: PlayedGame,
    private readonly main: string,
    private readonly lab: LabFolder,
    private readonly platform: FilePlatform,
  ) {
    java.listen(
      (text) => this.print(text),
      (sighting) => this.notice(sighting),
    );
  }

  show(): Terminal {
    const name = t('Your Code: {0}', this.main);
    this.terminal = window.createTerminal({ name, iconPath: new ThemeIcon('play'), isTransient: true, pty: this });
    this.terminal.show();
    return this.terminal;
  }

  open(): void {
    // On a busy machine a webview gets the focus back after the terminal was first shown.
    this.terminal?.show();
    this.write(this.script);
    void this.java.ended.then(() => this.end());
  }

  handleInput(data: string): void {
    if (this.state === 'running') this.editor.input(data);
    else if (data.toLowerCase() === 's') this.saveScript().catch(reportRefusal);
    else if (data === '\x1b' || data === '\x03') this.closed.fire();
  }

  close(): void {
    this.state = 'closed';
    void this.java.stop();
  }

  private print(text: string): void {
    this.script += text;
    this.write(text);
    if ((this.sinceInput += text.length) > FLOOD_CHARACTERS) void this.java.stop();
  }

  private notice(sighting: Sighting): void {
    const { what, where, detail } = sighting;
    if (what === 'outside') this.pathRemark = `${pathOutsideSentence(detail)} (${where})`;
    else this.seen = sighting;
    if (what === 'busy')
      this.remark(t('It is still busy at {0}; look for a loop that never ends. Ctrl+C stops it.', where));
  }

  private remark(text: string): void {
    this.write(`\n\x1b[33m${withoutControls(text)}\x1b[0m\n`);
  }

  /** Undefined after a good run. */
  private get trouble(): string | undefined {
    const { what, where, detail = '' } = this.seen ?? {};
    const wrong = (how: string): string => t('It went wrong: {0}.', how) + (where ? ` (${where})` : '');
    if (what === 'flood' || this.sinceInput > FLOOD_CHARACTERS)
      return wrong(t('it printed over a megabyte; look for a loop that never ends'));
    if (what === 'files' || what === 'refused')
      return troubleSentence({ kind: what, detail }) + (where ? ` (${where})` : '');
    if (this.isInterrupted) return t('You stopped it.') + (where ? ` (${where})` : '');
    if (what === 'crash') return wrong(t('it threw the exception that is shown above'));
    const code = this.java.exitCode;
    return code === 0 ? undefined : wrong(t('it ended with the error code {0}', code ?? '?'));
  }

  private write(text: string): void {
    this.written.fire(text.replace(/\r?\n/g, '\r\n'));
  }

  private end(): void {
    if (this.state === 'closed') return;
    this.state = 'ended';
    const { trouble, pathRemark } = this;
    if (pathRemark) this.remark(pathRemark);
    const how = trouble ?? t('{0} has ended.', `${this.main}.main`);
    this.write(`\x1b[0m\n${how} ${t('S saves this run as a script, and Escape closes it.')}\n`);
    if (trouble) return;
    const save = { title: t('Save as Script…'), run: () => this.saveScript().catch(reportRefusal) };
    if (this.main !== className(this.lab.assignment, 'RowOfColors')) notify('info', how, save);
  }

  private async saveScript(): Promise<void> {
    const uri = await window.showSaveDialog({ defaultUri: Uri.joinPath(this.lab.uri, 'script.txt') });
    if (!uri) return;
    await writeBytes(this.platform, uri, encode(withoutControls(this.script)));
    await reveal(uri);
  }
}
