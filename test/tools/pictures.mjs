// Makes the PNG files: the README's screenshots, the icon, and the art for the Greenfoot starter.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { Workbench } from '../editor/workbench.mjs';
import { solution, writeFiles } from '../labs/solutions.mjs';
import { launchBrowser } from './obtain.mjs';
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

/** The README's first picture: a real editor, in the middle of a game. */
async function photographBoard() {
  const editor = await Workbench.start({
    settings: { 'workbench.colorTheme': 'Default Dark Modern' },
    context: { viewport: { width: 1400, height: 780 } },
  });
  try {
    editor.write('highscore.txt', '9 6 3');
    await editor.open();
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await editor.newGame('epw');
    await editor.button('Coach').click();
    await editor.play('wwd', 'ddp');
    await editor.button('Hint').click();
    await editor.button('Use This Guess').click();
    await editor.board.getByText(/be the secret: /).waitFor();
    await editor.page.mouse.move(0, 0);
    await editor.page.screenshot({ path: inRoot('docs/board.png'), animations: 'disabled' });
  } finally {
    await editor.stop();
  }
}

/** A student's world, with the debugger just past a balloon. */
async function photographLiveWorld() {
  const editor = await Workbench.start({
    settings: {
      'workbench.colorTheme': 'Default Dark Modern',
      'editor.minimap.enabled': false,
      'editor.fontSize': 13,
      'debug.toolBarLocation': 'docked',
    },
    context: { viewport: { width: 1500, height: 780 } },
  });
  try {
    const files = solution('greenfoot');
    files.set('NiceJudge.java', NICE_JUDGE);
    writeFiles(editor.folder, files);
    await editor.open();
    await editor.openFile('NiceJudge.java');
    await editor.lab('Run My Code');
    await editor.board.getByRole('button', { name: /^Secret/ }).click({ timeout: 60_000 });
    await editor.answer('MastermindWorld.secret', 'pwd');
    await editor.cell(0, 1).click();
    await editor.page.keyboard.type('eewnpdwns');
    await editor.board.getByRole('status').waitFor();
    await editor.command('View: Show Run and Debug');
    const press = (name) => editor.page.getByRole('button', { name }).click();
    await press(/^Continue/);
    await editor.board.getByText('The call ends here').waitFor();
    for (let step = 0; step < 2; step++) await press(/^Step Back/);
    await editor.page.locator('.debug-variables').getByText('placed').waitFor();
    await editor.page.mouse.move(0, 0);
    await editor.page.waitForTimeout(1000);
    await editor.page.screenshot({ path: inRoot('docs/live.png'), animations: 'disabled' });
  } finally {
    await editor.stop();
  }
}

export async function makePictures() {
  await renderArt();
  await photographBoard();
  await photographLiveWorld();
}

async function renderArt() {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const render = async (svg, size, path) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
    await page.screenshot({ path, omitBackground: true });
  };
  const art = (name) => readFileSync(inRoot('media/art', name), 'utf8');
  const images = inRoot('media/labs/images');
  mkdirSync(images, { recursive: true });
  for (const name of readdirSync(inRoot('media/art'))) {
    await render(art(name), name === 'block.svg' ? 78 : 70, `${images}/${name.replace('.svg', '.png')}`);
  }
  const place = (name, x, y, size) =>
    art(name).replace('<svg ', `<svg x="${x}" y="${y}" width="${size}" height="${size}" `);
  const icon = `<rect width="100" height="100" rx="22" fill="#cdeeb0"/>${place('exact.svg', 50, 1, 54)}${place('wombat.svg', 0, 20, 82)}`;
  await render(`<svg viewBox="0 0 100 100">${icon}</svg>`, 128, inRoot('media/icon.png'));
  await browser.close();
}
