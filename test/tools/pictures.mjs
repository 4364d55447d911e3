// Makes the PNG files: the icon, and the art for the Greenfoot starter.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { launchBrowser } from './obtain.mjs';
import { inRoot } from './shell.mjs';

export async function renderArt() {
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
