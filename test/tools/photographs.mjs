// The manual's pictures, taken in a real editor.
import { readFileSync } from 'node:fs';
import { Workbench } from '../editor/workbench.mjs';
import { ROW_SEVEN, zipOf } from '../labs/downloads.mjs';
import { solution, writeFiles } from '../labs/solutions.mjs';
import { inRoot } from './shell.mjs';

const NICE_JUDGE = `/** Gives yellow balloons too. */
public class NiceJudge extends Judge {
    public void judgeRow(int row) {
        super.judgeRow(row);
        int shared = getNumberOfYellowBalloons(row);
        int placed = 0;
        while (placed < shared) {
            int x = 4 + placed;
            if (MastermindWorld.getObjectChar(x, row) == 'x') {
                MastermindWorld.addObject('y', x, row);
            }
            placed++;
        }
    }
}
`;

const SETTINGS = {
  'workbench.colorTheme': 'Default Dark Modern',
  'editor.minimap.enabled': false,
  'editor.fontSize': 13,
  'debug.toolBarLocation': 'docked',
};

/** By the picture's name: what sets its scene. */
const SCENES = {
  async board(editor) {
    editor.write('highscore.txt', '9 6 3');
    await editor.open();
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await editor.newGame('epw');
    await editor.play('wwd', 'pew');
    await editor.page.keyboard.type('e');
  },

  async preview(editor) {
    editor.write('save.txt', readFileSync(inRoot('test/fixtures/appendix-save.txt')));
    await editor.open();
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await editor.mastermind('Edit save.txt');
    await editor.cell(0, 1).click();
  },

  async lab(editor) {
    const oneTooMany = NICE_JUDGE.replace('placed < shared', 'placed <= shared');
    writeFiles(editor.folder, solution('greenfoot').set('NiceJudge.java', oneTooMany));
    await editor.open();
    await editor.openFile('NiceJudge.java');
    await editor.lab('Check My Code');
    await editor.button('Show on Board', editor.sideBar).click();
    await editor.cell(0, 1).first().waitFor();
    await editor.command('Notifications: Clear All Notifications');
  },

  /** The debugger is just past a balloon. */
  async live(editor) {
    writeFiles(editor.folder, solution('greenfoot').set('NiceJudge.java', NICE_JUDGE));
    await editor.open();
    await editor.openFile('NiceJudge.java');
    await editor.lab('Run My Code');
    await editor.board.getByRole('button', { name: /^Secret/ }).click();
    await editor.answer('MastermindWorld.secret', 'pwd');
    await editor.cell(0, 1).click();
    await editor.page.keyboard.type('eewnpdwns');
    await editor.board.getByText(/^Step 1 of/).waitFor();
    const press = (name) => editor.page.getByRole('button', { name }).click();
    await press(/^Continue/);
    await editor.board.getByText('The call ends here').waitFor();
    for (let step = 0; step < 2; step++) await press(/^Step Back/);
    await editor.page.locator('.debug-variables').getByText('placed').waitFor();
  },

  async report(editor) {
    const projects = [solution('greenfoot'), solution('greenfoot', ROW_SEVEN), solution('greenfoot', ROW_SEVEN)];
    const zips = await Promise.all(projects.map(zipOf));
    editor.write('submissions.zip', await zipOf(zips.map((zip, at) => [`student_${at + 1}_90${at}_lab.zip`, zip])));
    await editor.open();
    await editor.lab('Check Submissions');
    await editor.pick('The zip from Canvas or Moodle');
    await editor.saveDialog('submissions.zip', 'submissions.zip');
    for (const answer of ['The standard labs', 'Both parts', 'One each']) await editor.pick(answer);
    await editor.board.getByText('What the class got wrong').waitFor();
    await editor.command('Notifications: Clear All Notifications');
  },
};

export async function photographAll(names = Object.keys(SCENES)) {
  for (const name of names) {
    const editor = await Workbench.start({ settings: SETTINGS, context: { viewport: { width: 1366, height: 768 } } });
    try {
      await SCENES[name](editor);
      await editor.page.mouse.move(0, 0);
      await editor.page.waitForTimeout(1000);
      await editor.page.screenshot({ path: inRoot(`docs/${name}.png`), animations: 'disabled' });
    } finally {
      await editor.stop();
    }
  }
}
