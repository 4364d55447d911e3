/** The slip of a beginner's that most likely lies behind a compile error. It goes by javac's code for the error. */
import { nearWord } from '../../formats/nearWord';
import { codeAlone } from '../javaText';
import type { Build, CompileError } from './build';
import type { PlainSlip, Slip } from './slip';

/** The end of javac's code, and what its message has to say besides. The first that fits counts. */
const BY_CODE: readonly [code: RegExp, kind: PlainSlip, message?: RegExp][] = [
  [/prob\.found\.req|cant\.apply\.symbol/, 'textForLetter', /String cannot be converted to char\b/],
  [/operator\.cant\.be\.applied|incomparable/, 'textForLetter', /\bchar\b[^]*String\b|String\b[^]*\bchar\b/],
  [/prob\.found\.req|cant\.apply\.symbol/, 'letterForText', /char cannot be converted to (java\.lang\.)?String/],
  [/unclosed\.char\.lit/, 'letterForText'],
  [/unclosed\.str\.lit/, 'openText'],
  [/premature\.eof/, 'openClass'],
  [/expected[34]$|class\.method\.or\.field\.expected/, 'spareBrace', /class, /],
  [/expected$/, 'semicolon', /';' expected/],
  [/expected2?$/, 'bracket', /'[()\]]'/],
  [/missing\.ret\.stmt/, 'noReturn'],
  [/var\.might\.not\.have\.been\.initialized/, 'noValue'],
  [/already\.defined$/, 'declaredTwice', /^variable/],
  [/unreachable\.stmt/, 'unreachable'],
  [/non-static\.cant\.be\.ref/, 'needsObject'],
  [/unreported\.exception/, 'uncaught'],
  [/else\.without\.if/, 'loneElse'],
  [/illegal\.char/, 'oddCharacter'],
];

/** Names of Java's own that beginners misspell, and that may be nowhere else in their code. */
const COMMON_NAMES = ['String', 'System', 'Math', 'Scanner', 'println', 'charAt', 'equals', 'length', 'random'];
const ASSIGNS_IN_TEST = /\b(if|while)\s*\(.*[^=!<>+\-*/]=[^=]/;

/** The method that is still open where the next one begins, or where the file ends. */
function openMethodIn(code: string): { name: string; line: number } | undefined {
  let open: { name: string; line: number; depth: number } | undefined;
  let depth = 0;
  for (const [line, text] of code.split('\n').entries()) {
    const name = /^\s*(?:public|private|protected|static)\s[^=(]{0,200}?([\w$]+)\s*\(/.exec(text)?.[1];
    // Deeper down and further in, it is a method of an anonymous class.
    if (name && open && depth > open.depth && !/\bnew\b.*\{/.test(code.split('\n', line).slice(open.line).join('\n')))
      return open;
    if (name && (!open || depth <= open.depth)) open = { name, line, depth };
    depth += text.split('{').length - text.split('}').length;
  }
  // A last brace at the margin is the class's own, so the one that is missing belongs to its last method.
  return depth > 1 || code.trimEnd().endsWith('\n}') ? open : undefined;
}

function unknownName(error: CompileError, code: string, { outlines }: Build): Slip | undefined {
  const [, sort, name] = /symbol:\s*(variable|method|class) ([\w$]+)/.exec(error.message) ?? [];
  if (!name) return undefined;
  const line = code.split('\n')[error.line] ?? '';
  const isAfterDot = line[error.column] === '.';
  const methods = outlines.flatMap((outline) => outline.methods.map((method) => ({ ...method, outline })));
  const home =
    sort === 'method'
      ? methods.find((method) => method.name === name && method.isStatic && method.outline.file !== error.file)?.outline
      : undefined;
  if (home && !isAfterDot) return { kind: 'noClassName', name, meant: home.name };
  if (sort === 'variable' && (name === 'length' ? isAfterDot : methods.some((method) => method.name === name)))
    return { kind: 'noBrackets', name };
  const known = [...methods.map((method) => method.name), ...outlines.map((outline) => outline.name), ...COMMON_NAMES];
  const words = [...new Set([...known, ...(code.match(/[A-Za-z_$][\w$]*/g) ?? [])])].filter((word) => word !== name);
  const meant =
    words.find((word) => word.toLowerCase() === name.toLowerCase()) ?? (name.length > 3 && nearWord(name, words));
  return meant ? { kind: 'misspelt', name, meant } : { kind: 'unknownName', name };
}

/** The class of another file that has a static field of the name that javac cannot find. */
function classWithField(error: CompileError, sources: ReadonlyMap<string, string>, build: Build): Slip | undefined {
  const name = /symbol:\s*variable (\w+)\W+location: class/.exec(error.message)?.[1];
  if (!name || sources.get(error.file)?.split('\n')[error.line]?.[error.column] === '.') return undefined;
  const declaration = new RegExp(`\\bstatic\\s[^(=;]{0,100}\\b${name}\\s*[=;]`);
  const home = build.outlines.find(({ file }) => file !== error.file && declaration.test(sources.get(file) ?? ''));
  return home && { kind: 'noClassName', name, meant: home.name };
}

/** The error with its slip. A missing brace is moved to the method that lacks it, which may be far above. */
export function withSlip(error: CompileError, sources: ReadonlyMap<string, string>, build: Build): CompileError {
  const code = codeAlone(sources.get(error.file) ?? '');
  const line = code.split('\n')[error.line] ?? '';
  const lacksBrace =
    code.split('{').length > code.split('}').length && /premature\.eof|illegal\.start/.test(error.code);
  const open = lacksBrace && openMethodIn(code);
  if (open) {
    const column = code.split('\n')[open.line]?.indexOf(open.name) ?? 0;
    return { ...error, line: open.line, column, slip: { kind: 'openMethod', name: open.name } };
  }
  if (error.code.includes('cant.resolve'))
    return { ...error, slip: classWithField(error, sources, build) ?? unknownName(error, code, build) };
  if (
    /unexpected\.type|prob\.found\.req/.test(error.code) &&
    ASSIGNS_IN_TEST.test(line) &&
    /boolean|variable/.test(error.message)
  )
    return { ...error, slip: { kind: 'assignsInTest' } };
  const [, kind] =
    BY_CODE.find(([key, , message]) => key.test(error.code) && (message?.test(error.message) ?? true)) ?? [];
  return { ...error, slip: kind && { kind } };
}
