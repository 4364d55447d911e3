/** Whose an entry is, where a person has named it and no learning system. */
import { classNameOf, isArchive, isSourceOrText, stemOf, textOf } from '../../checker';
import type { Entry } from './entries';
import type { UploadName } from './uploadNames';

const DECLARATION = /\b(?:class|interface|enum|record)\s+([A-Z][\w$]*)/g;
const SEPARATORS = /^[\s_.-]+|[\s_.-]+$/g;

const plain = (student: string, original: string): UploadName => ({
  system: undefined,
  student: student.normalize(),
  id: null,
  late: false,
  original,
});

/** Takes the class out of `yan_Game.java` or `Game-yan.java`, and what is left is the student. */
async function looseSourceNamed(entry: Entry): Promise<UploadName | undefined> {
  const asJava = entry.name.replace(/\.txt$/i, '');
  const stem = classNameOf(asJava);
  const ending = entry.name.slice(asJava.length - '.java'.length);
  const [file] = await entry.files();
  const text = file ? await textOf(file).catch(() => '') : '';
  const declared = [...text.matchAll(DECLARATION)].map(([, name = '']) => name);
  const named = (student: string, className: string): UploadName | undefined => {
    const name = student.replace(SEPARATORS, '');
    return name ? plain(name, `${className}${ending}`) : undefined;
  };
  for (const name of [...declared].sort((a, b) => b.length - a.length)) {
    if (stem.endsWith(name)) return named(stem.slice(0, -name.length), name);
    if (stem.startsWith(name) && !/^[a-z]/.test(stem.slice(name.length))) return named(stem.slice(name.length), name);
  }
  const [, student, className] = /^(.+)_([A-Z][^_]*)$/s.exec(stem) ?? [];
  if (student && className) return named(student, className);
  return declared[0] ? named(stem, declared[0]) : undefined;
}

export const wholeNamed = ({ name, isFolder }: Entry): UploadName =>
  isFolder ? plain(name, '') : plain(stemOf(name), name);

/** Undefined if it is no work, or does not say whose. */
export async function plainNamed(entry: Entry): Promise<UploadName | undefined> {
  if (entry.isFolder || isArchive(entry.name)) return wholeNamed(entry);
  return isSourceOrText(entry.name) ? looseSourceNamed(entry) : undefined;
}
