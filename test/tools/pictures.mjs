// Makes the PNG files: the README's screenshot, the icon, and the art for the Greenfoot starter.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { Workbench } from '../editor/workbench.mjs';
import { launchBrowser } from './obtain.mjs';
import { inRoot } from './shell.mjs';

/** The README's picture: a real editor, in the middle of a game. */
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

export async function makePictures() {
  await renderArt();
  await photographBoard();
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
  const images = inRoot('media/labs/starters/greenfoot/images');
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
