import { APPENDIX, expect, test } from './fixtures.mjs';

test('the walkthrough draws its pictures and knows what has been done', async ({ editor }) => {
  const step = (id) => editor.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
  editor.write('save.txt', APPENDIX);
  await editor.newGame('wde');
  await editor.play('ppp');
  await editor.cell(2, 0).click();
  await editor.cell(3, 0).click();
  await editor.button('Cheat').click();
  await editor.button('Coach').click();
  await editor.button('Load').click();
  await editor.cell(1, 0).click();
  await editor.mastermind('Get Started');
  for (const id of ['row', 'judges', 'cheat', 'load', 'coach'])
    await expect(step(id).locator('.codicon.complete')).toBeVisible();
  await step('judges').click();
  const picture = editor.page.locator('iframe.webview:visible').contentFrame().frameLocator('#active-frame');
  await expect(picture.locator('symbol#friend')).toBeAttached();
  await editor.screenshot('walkthrough');

  await step('load').click();
  await step('load').getByRole('button', { name: 'Edit save.txt' }).click();
  await expect(editor.page.locator('.tab', { hasText: 'Preview save.txt' })).toBeVisible();
});
