import { EventEmitter, FileSystemError, FileType, Uri, workspace } from 'vscode';
import { APPENDIX, editorTest, expect, refuse, snapshot, succeed } from './harness';

/** A file system with one save.txt, like a remote repository. It can be told to run out of room once. */
function virtualSave(scheme, isReadonly) {
  const disk = { bytes: new TextEncoder().encode(APPENDIX), full: false, uri: Uri.parse(`${scheme}:/save.txt`) };
  const provider = {
    onDidChangeFile: new EventEmitter().event,
    watch: () => ({ dispose() {} }),
    stat: ({ path }) => ({
      type: path === '/' ? FileType.Directory : FileType.File,
      ctime: 0,
      mtime: 0,
      size: disk.bytes.length,
    }),
    ...Object.fromEntries(
      ['readDirectory', 'createDirectory', 'delete', 'rename'].map((name) => [name, () => expect.fail(name)]),
    ),
    readFile: () => disk.bytes,
    async writeFile(_, bytes) {
      disk.bytes = disk.full ? bytes.slice(0, 5) : bytes;
      if (!disk.full) return;
      disk.full = false;
      throw new FileSystemError('ENOSPC: no space left on device');
    },
  };
  workspace.registerFileSystemProvider(scheme, provider, { isReadonly });
  return disk;
}

editorTest('a virtual file is saved, and survives a write that fails half way', async () => {
  const disk = virtualSave('lesson', false);
  const text = () => new TextDecoder().decode(disk.bytes);
  await succeed('newGame', { secret: 'ppp' });
  disk.full = true;
  await refuse('save', disk.uri, /^Cannot write save.txt: the disk is full/);
  expect(text()).to.equal(APPENDIX);
  await succeed('save', disk.uri);
  expect(text()).to.equal(await snapshot());
});

editorTest('a read-only file system loads, and says why it cannot save', async () => {
  const { uri } = virtualSave('handout', true);
  await succeed('load', uri);
  expect(await snapshot()).to.equal(APPENDIX);
  await refuse('save', uri, /^Cannot write save.txt: it is read-only/);
});
