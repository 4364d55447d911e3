import { ms, report } from './measure.mjs';
import { inNewEditor } from './newEditor.mjs';

const RUNS = 3;
const SETTLE_MILLISECONDS = 2000;

export const benchBurst = () => inNewEditor({}, measureBursts);

async function measureBursts(editor) {
  await editor.open();
  const tools = await editor.context.newCDPSession(editor.page);
  await tools.send('Performance.enable');
  const metric = async (wanted) =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted).value;
  for (const [name, options] of [
    ['998 guesses, each awaited', {}],
    ['998 guesses, fired at once', { atOnce: true }],
    ['998 guesses with the coach open', { coach: true }],
  ]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await timeBurst(editor, { guesses: 998, ...options }, metric));
    const worst = (figure) => Math.max(...runs.map((run) => run[figure]));
    report(name, `${ms(worst('took'))}, worst of ${RUNS}`);
    report('  then the board is current after', ms(worst('drawn')), 'under 1 s', worst('drawn') < 1000);
    report('  and the game is stored after', ms(worst('stored')), 'under 1 s', worst('stored') < 1000);
    report('  longest hold on the host', ms(worst('longestHold')), 'under 50 ms', worst('longestHold') < 50);
  }
  for (const guesses of [30, 300, 998]) {
    const { work } = await timeBurst(editor, { guesses }, metric);
    report(`the window's work for ${guesses} guesses`, ms(work));
  }
  report("the window's JavaScript heap afterwards", `${((await metric('JSHeapUsedSize')) / 1e6).toFixed(0)} MB`);
}

async function timeBurst(editor, { coach = false, ...burst }, metric) {
  await editor.newGame('1234', 'classic');
  if ((await editor.button('Coach').getAttribute('aria-pressed')) !== String(coach))
    await editor.button('Coach').click();
  await editor.page.waitForTimeout(SETTLE_MILLISECONDS);
  await editor.board.locator('.message').evaluate((sign, wanted) => {
    window.drawn = new Promise((resolve) => {
      const look = () =>
        sign.textContent === wanted && requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      new MutationObserver(look).observe(sign, { subtree: true, characterData: true, childList: true });
    });
  }, `${burst.guesses} tries so far`);
  await editor.page.evaluate(watchStorage, `row ${burst.guesses} 1122`);
  const before = await metric('ThreadTime');
  const { began, ended, longestHold } = await editor.burst(burst);
  const drawn = await editor.board.locator('body').evaluate(() => window.drawn);
  const stored = await editor.page.evaluate(() => window.stored);
  const work = 1000 * ((await metric('ThreadTime')) - before);
  return { took: ended - began, drawn: drawn - ended, stored: stored - ended, longestHold, work };
}

/** In the page: when the browser's database has committed a game whose current step holds this row. */
function watchStorage(row) {
  const { put } = IDBObjectStore.prototype;
  window.stored = new Promise((resolve) => {
    IDBObjectStore.prototype.put = function (value, key) {
      const { steps, index } = key === 'local.mastermind' ? (JSON.parse(value).session ?? {}) : {};
      if (steps?.[index].save.includes(row)) {
        IDBObjectStore.prototype.put = put;
        this.transaction.addEventListener('complete', () => resolve(Date.now()));
      }
      return put.call(this, value, key);
    };
  });
}
