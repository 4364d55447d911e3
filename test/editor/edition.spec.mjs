import { expect, test } from './fixtures.mjs';
import { retry } from './workbench.mjs';

test('a teacher starts an edition, edits it with help, and makes its starter', async ({ editor }) => {
  const { page } = editor;
  const squiggles = page.locator('.monaco-editor .squiggly-warning, .monaco-editor .squiggly-error');
  const suggestions = page.locator('.suggest-widget.visible');
  await editor.lab('New Lab…');
  await editor.pick('An edition of your own…');
  await editor.quickInput.getByPlaceholder('An edition of which lab?').waitFor();
  await editor.pick('Greenfoot lab');
  await editor.pick('lesson');
  await expect(page.locator('.codelens-decoration')).toContainText('Make the Starter…');

  await page.locator('.view-line').getByText('"rows"').click();
  await retry(async (timeout) => {
    await editor.command('Show or Focus Hover');
    await expect(page.locator('.monaco-hover').getByText('How many rows there are')).toBeVisible({ timeout });
  });
  await editor.screenshot('edition-hover');
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await page.keyboard.type(' // Ours\n');
  await page.keyboard.press('Control+Space');
  await expect(suggestions).toContainText('demoRequired');
  await expect(suggestions).not.toContainText(/dialogue|schema/);
  await editor.screenshot('edition-completion');
  await page.keyboard.press('Escape');

  await page.keyboard.insertText('"demoRequired": 1,');
  await expect(squiggles).toHaveCount(1);
  await editor.screenshot('edition-squiggle');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('true,');
  await expect(squiggles).toHaveCount(0);
  await page.keyboard.press('Control+s');

  await editor.lab('New Lab…');
  await expect(editor.quickInput.locator('.monaco-list-row.focused')).toContainText('The starter of this edition');
  await page.keyboard.press('Enter');
  await editor.pick('greenfoot-lab');
  await expect(editor.board.getByText('once you have given a demo')).toBeAttached();
  const picture = editor.board.getByRole('img', { name: /^The board/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await editor.screenshot('edition-sheet');
  expect(editor.read('greenfoot-lab/mastermind.json')).toBe(editor.read('mastermind.json'));
});
