import { commands, languages, window, workspace } from 'vscode';
import { call, editorTest, expect, inFolder, read, refuse, succeed, write } from './harness';

/** Set by the runner, which names these tests as not run if it is false. */
declare const HAS_JAVA: boolean;

const inBrowser = typeof process === 'undefined';

editorTest('New Lab writes a starter, and never overwrites', async () => {
  await write('lab/desktop.ini', '');
  await write('lab/Thumbs.db', '');
  await succeed('newLab', { lab: 'greenfoot', folder: inFolder('lab') });
  expect(await read('lab/Judge.java')).to.contain('// TODO');
  expect(await read('lab/TASKS.md')).to.contain('Write the 17 methods');
  expect(JSON.parse(await read('lab/.vscode/settings.json'))['java.project.sourcePaths']).to.contain('.vscode/api');
  expect(await read('lab/.vscode/api/greenfoot/Actor.java')).to.contain('package greenfoot');
  await write('lab/Judge.java', 'mine');
  await refuse('newLab', { lab: 'console', folder: inFolder('lab') }, /lab is not empty/);
  expect(await read('lab/Judge.java')).to.equal('mine');
});

if (inBrowser) {
  editorTest('checking code says why it cannot run here', async () => {
    await refuse('checkCode', inFolder(''), /Java cannot run in the browser/);
    await refuse('checkSubmissions', inFolder(''), /Java cannot run in the browser/);
    await refuse('runMyCode', inFolder(''), /Java cannot run in the browser/);
    await refuse('handIn', inFolder(''), /Java cannot run in the browser/);
  });
} else if (HAS_JAVA) {
  editorTest('with both labs open, Check My Code takes the one being worked in, and names it', async () => {
    await succeed('newLab', { lab: 'greenfoot', folder: inFolder('week 9/animals') });
    await succeed('newLab', { lab: 'console', folder: inFolder('console') });
    await window.showTextDocument(inFolder('week 9/animals/Judge.java'));
    expect((await succeed('checkCode')).message).to.match(/^Greenfoot lab in week 9\/animals. Part 1: not started/);
    const { results } = await succeed('checkCode', { folder: inFolder('console'), part: 2 });
    expect(results).to.deep.equal([
      { name: 'Game.main', part: 2, status: 'notStarted', passed: false, message: 'Not started yet.', bonus: false },
    ]);
    await refuse('checkCode', { folder: inFolder('console'), part: 3 }, /“3” is not a part/);
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  editorTest('a command acts on the lab whose file was last edited, and no zip holds another lab', async () => {
    await succeed('newLab', { lab: 'greenfoot', folder: inFolder('outer') });
    await succeed('newLab', { lab: 'console', folder: inFolder('outer/inner') });
    const zipped = async () => {
      const { zip, message } = await succeed('handIn', { part: 1 });
      const names = new TextDecoder().decode(await workspace.fs.readFile(zip));
      return [names.includes('Judge.java'), names.includes('Game.java'), message.includes('It leaves out inner')];
    };
    await window.showTextDocument(inFolder('outer/Judge.java'));
    expect(await zipped()).to.deep.equal([true, false, true]);
    await window.showTextDocument(inFolder('outer/inner/Game.java'));
    expect(await zipped()).to.deep.equal([false, true, false]);
    await commands.executeCommand('workbench.action.closeAllEditors');
    expect((await succeed('checkCode')).lab).to.equal('console');
  });

  editorTest('Hand In saves, zips and checks, and a failing part does not stop it', async () => {
    await succeed('newLab', { lab: 'console', folder: inFolder('mine') });
    const editor = await window.showTextDocument(inFolder('mine/Game.java'));
    await editor.edit((edit) => edit.insert(editor.document.positionAt(0), 'unsaved '));
    const first = await succeed('handIn', { folder: inFolder('mine') });
    expect(first.zip.path).to.match(/mine\/mine-hand-in\.zip$/);
    expect(first.message).to.match(/does not compile[^]*The zip has no script.*Hand In again/);
    expect(first.results).to.have.length(4);
    expect(await read('mine/Game.java')).to.match(/^unsaved /);
    await write('mine/script.txt', 'a game');
    const second = await succeed('handIn', { folder: inFolder('mine'), part: 2 });
    expect([second.results.length, second.message]).to.satisfy(
      ([count, text]) => count === 1 && text.includes('script.txt'),
    );
    expect(new TextDecoder().decode(await workspace.fs.readFile(second.zip))).not.to.contain('hand-in');
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  editorTest('the board outlives a constructor that throws, and initialize starts from an empty world', async () => {
    const file = 'kept/MastermindWorld.java';
    const initialize = () => succeed('callMyMethod', { name: 'MastermindWorld.initialize' });
    await succeed('newLab', { lab: 'greenfoot', folder: inFolder('kept') });
    const working = (await read(file)).replace('// TODO', "addObject('j', 0, 0);");
    await write(file, working);
    await succeed('runMyCode', { folder: inFolder('kept'), position: 'pwd\ne 0 3' });
    await write(file, working.replace('generateSecret();', '"".charAt(0);'));
    await succeed('runMyCode', inFolder(file));
    await write(file, working);
    expect((await succeed('runMyCode', inFolder(file))).board).to.match(/^pwd\n[^]*e 0 3/);
    await initialize();
    expect((await initialize()).board.match(/^[je] /gm)).to.deep.equal(['j ']);
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  editorTest('a live world takes a position, runs new code on it, and its writes can be restored', async () => {
    const edit = async (file, from, to) => write(`live/${file}`, (await read(`live/${file}`)).replace(from, to));
    const invoke = (name, ...args) => succeed('callMyMethod', { name, args });
    await succeed('newLab', { lab: 'greenfoot', folder: inFolder('live') });
    await workspace.fs.delete(inFolder('live/save.txt'));
    await write('live/Save.txt', 'mine');
    await edit('MastermindWorld.java', /(saveGame.*\s+)\/\/ TODO/, '$1new PrintWriter("save.txt").close();');
    const { board } = await succeed('runMyCode', { folder: inFolder('live'), position: 'pwd\np 0 1\ne 1 1\ne 2 1' });
    expect(board.trim().split('\n')).to.have.length(57).and.to.include.members(['pwd', 'p 0 1', 'j 0 0']);
    expect(await invoke('Judge.judgeRow', 1)).to.include({ board, returned: null, error: null, agrees: false });

    await edit('Judge.java', '// TODO', 'System.out.print("row " + row); MastermindWorld.addObject(\'o\', 4, row);');
    expect(await succeed('callMyMethod', { again: true })).to.include({ printed: 'row 1', agrees: true });
    await edit('MastermindWorld.java', '// TODO', 'addObject(JUDGE, 0, 0); addObject(BLOCK, 6, 0);');
    expect((await invoke('Judge.getY')).board)
      .to.contain('p 0 1')
      .and.not.to.contain('n 1 0');
    await edit('Judge.java', 'System', 'Sistem');
    expect(await invoke('Judge.getX')).to.include({ returned: '0', agrees: null });
    expect(languages.getDiagnostics(inFolder('live/Judge.java'))).to.have.length(1);
    await refuse('callMyMethod', { name: 'Judge.judgRow', args: [1] }, /It has judgeRow/);
    await refuse('callMyMethod', { name: 'Judge.judgeRow', args: ['one'] }, /“one” is not a value for int row/);
    await refuse('runMyCode', { folder: inFolder('live'), position: 'nonsense' }, /Cannot load/);

    expect(await invoke('MastermindWorld.saveGame')).to.include({ agrees: false });
    expect(await read('live/Save.txt')).to.equal('');
    await succeed('restorePreviousSave');
    expect(await read('live/Save.txt')).to.equal('mine');
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  editorTest('a compile error becomes a diagnostic, and submissions become one sheet', async () => {
    await refuse('checkCode', inFolder(''), /No lab was found/);
    await succeed('newLab', { lab: 'console', folder: inFolder('班级 1/=陈 大文/unzipped') });
    await write(
      '班级 1/broken/RowOfColors.java',
      'class RowOfColors {\n  int colorCount(int color) { return "x"; }\n}',
    );
    await write('班级 1/empty/notes.txt', '');
    await write('班级 1/results.csv', 'marks');
    const { results } = await succeed('checkCode', inFolder('班级 1/broken'));
    expect(results.map(({ name, passed }) => `${name} ${passed}`)).to.include('RowOfColors.numCodeWhite false');
    const [{ range, message }] = languages.getDiagnostics(inFolder('班级 1/broken/RowOfColors.java'));
    expect([range.start.line, range.start.character, message]).to.deep.equal([
      1,
      37,
      'incompatible types: String cannot be converted to int',
    ]);

    expect((await call('checkSubmissions', inFolder('班级 1'))).csv.path).to.match(
      /\/Console lab Both parts\/results\.csv$/,
    );
    const lines = (await read('Console lab Both parts/results.csv')).split('\r\n');
    expect(lines[1]).to.match(/^"'=陈 大文","Console lab",0,4,0,0,0,0,"RowOfColors.colorCount: Not started/);
    expect(lines.slice(2, 4).join()).to.match(/^"broken".*does not compile.*"empty".*No lab was found/s);
    expect([
      await read('班级 1/results.csv'),
      (await workspace.fs.readDirectory(inFolder('班级 1/broken'))).length,
    ]).to.deep.equal(['marks', 1]);
  });
}
