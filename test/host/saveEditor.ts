import { commands, languages, Position, Range, window, workspace } from 'vscode';
import CLASSIC_SAVE from '../fixtures/classic-v1.txt?raw';
import { APPENDIX, editorTest, eventually, expect, inFolder, write } from './harness';

async function openSave(name, text) {
  await write(name, text);
  const { document } = await window.showTextDocument(inFolder(name));
  await eventually(() => expect(document.languageId).to.equal('mastermind-save'));
  return document;
}

const provide = (what, ...args) => commands.executeCommand(`vscode.execute${what}Provider`, ...args);
const underlined = (document) => languages.getDiagnostics(document.uri).map(({ range }) => document.getText(range));

editorTest('only our own files get the language', async () => {
  await write('other/save.txt', 'level 3 4\nhp 20');
  await write('word.txt', 'pew');
  const others = [
    await workspace.openTextDocument(inFolder('other/save.txt')),
    await workspace.openTextDocument(inFolder('word.txt')),
  ];
  const ours = await openSave('trap.txt', CLASSIC_SAVE.replace('1331', '1381'));
  await eventually(() => expect(underlined(ours)).to.deep.equal(['8']));
  await eventually(() => expect(others.map(({ languageId }) => languageId)).to.deep.equal(['plaintext', 'plaintext']));
  expect(others.flatMap(underlined)).to.deep.equal([]);
});

editorTest('an empty save.txt gets the language once a secret is typed', async () => {
  await write('new/save.txt', '');
  const editor = await window.showTextDocument(inFolder('new/save.txt'));
  await eventually(() => expect(editor.document.languageId).to.equal('plaintext'));
  await editor.edit((edit) => edit.insert(new Position(0, 0), 'wde\n'));
  await eventually(() => expect(editor.document.languageId).to.equal('mastermind-save'));
});

editorTest('hints, hovers, completion and the CodeLens', async () => {
  const { uri } = await openSave('hints.txt', APPENDIX);
  const hints = await provide('InlayHint', uri, new Range(0, 0, 57, 0));
  expect(hints).to.have.length(57 - APPENDIX.match(/^x/gm).length);
  expect(hints.find(({ position }) => position.line === 5).label).to.equal('pig · row 4, first peg');
  const [hover] = await provide('Hover', uri, new Position(34, 0));
  expect(hover.contents[0].value.replaceAll('&nbsp;', ' ')).to.equal('orange balloon · row 1, first balloon');
  const { items } = await provide('CompletionItem', uri, new Position(34, 1));
  expect(items.map(({ label }) => label.label).join('')).to.equal('oyxjnfc');
  expect((await provide('CodeLens', uri)).map(({ command }) => command.title)).to.deep.equal(['Load', 'Preview']);
});

editorTest('the first quick fix keeps a row’s judge', async () => {
  const { uri } = await openSave('judge.txt', 'mastermind format 1\nsecret 1234\nrow 1 1122 bbbb friend\n');
  const [first] = await provide('CodeAction', uri, new Range(2, 12, 2, 12));
  expect(first.title).to.equal('Re-judge row 1 with FriendJudge');
  const { items } = await provide('CompletionItem', uri, new Position(2, 16));
  expect(items.map(({ label }) => label)).to.include.members(['judge', 'nice', 'friend']);
});

editorTest('quick fixes and Format Document lead back to the clean file', async () => {
  const messy = `Week 3\n${APPENDIX.replace('y 5 2', 'O,5,2').replace('x 6 7\n', '')}w 0 1\n`;
  const document = await openSave('messy.txt', messy.replaceAll('\n', '\r\n'));
  for (const title of [
    'Make it a comment',
    'Remove the duplicate',
    'Re-judge row 2 with NiceJudge',
    'Add the missing cells',
  ]) {
    const actions = await provide('CodeAction', document.uri, new Range(0, 0, document.lineCount, 0));
    await workspace.applyEdit(actions.find((action) => action.title === title).edit);
  }
  await eventually(() => expect(underlined(document)).to.deep.equal([]));
  const edits = await provide('FormatDocument', document.uri, { tabSize: 2, insertSpaces: true });
  await window.activeTextEditor.edit((builder) =>
    edits.forEach(({ range, newText }) => builder.replace(range, newText)),
  );
  expect(document.getText()).to.equal(`# Week 3\n${APPENDIX}`.replaceAll('\n', '\r\n'));
});

editorTest('a misspelt keyword gets one squiggle and its fix', async () => {
  const document = await openSave('slip.txt', CLASSIC_SAVE.replace('format', 'fromat'));
  await eventually(() => expect(underlined(document)).to.deep.equal(['fromat']));
  const [fix] = await provide('CodeAction', document.uri, new Range(0, 12, 0, 12));
  await workspace.applyEdit(fix.edit);
  expect([fix.title, document.getText()]).to.deep.equal(['Change to “format”', CLASSIC_SAVE]);
});

editorTest('of 100,000 problems the first 100 are shown', async () => {
  const { uri } = await openSave('hopeless.txt', APPENDIX + 'w 0 1\n'.repeat(200) + 'k 0 1\n'.repeat(100_000));
  await eventually(() => expect(languages.getDiagnostics(uri)).to.have.length(101));
  expect(languages.getDiagnostics(uri).at(-1).message).to.match(/only the first 100 are shown/);
});
