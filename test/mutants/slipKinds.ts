// Slips to put into a right method, each with what a true sentence about it says. Nothing here comes from the checker.
import { KEYWORDS } from '../../src/checker/javaText';

export interface Change {
  from: number;
  to: number;
  text: string;
  /** Undefined where no sentence names the slip, so that advice is true only if it restores the code. */
  says?: RegExp;
}

const literally = (text) => text.replace(/[^\w\s]/g, '\\$&');

/** The inside of each text is hidden from `place`. `change` gets what was really written there, and the groups. */
const at =
  (place: RegExp, change, says?) =>
  (body: string): Change[] =>
    [...body.replace(/"(\\.|[^"])*"/g, (text) => `"${'#'.repeat(text.length - 2)}"`).matchAll(place)].flatMap(
      (found) => {
        const [from, to] = [found.index, found.index + found[0].length];
        const written = body.slice(from, to);
        const text = typeof change === 'string' ? change : change(written, ...found.slice(1));
        return text === written
          ? []
          : {
              from,
              to,
              text,
              says: typeof says === 'function' ? says(written, text, body.slice(from - 1, to + 1)) : says,
            };
      },
    );

const either =
  (...kinds) =>
  (body) =>
    kinds.flatMap((kind) => kind(body));

const NAME = new RegExp(`\\b(?!(?:${KEYWORDS.join('|')})\\b)[A-Za-z]{4,}\\b`, 'g');
const KEYWORD = /\b(if|else|for|while|return|int|char|new|break|true)\b/g;
const BRACKETS = '\\((?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*\\)';
const swapped = (word) => word[0] + word[2] + word[1] + word.slice(3);
const otherCase = (word) => (/[a-z]/.test(word[0]) ? word[0].toUpperCase() : word[0].toLowerCase()) + word.slice(1);

/** A misspelt declaration is found where the name is used, so the two may come in either order. */
const namesBoth = (right, wrong) =>
  new RegExp(
    `know ${wrong}\\. Did you mean ${right}\\?|know ${right}\\. Did you mean ${wrong}\\?|Write ${right} in small|No variable (${wrong}|${right}) .*spelling`,
  );

const NEIGHBOURS = {
  ';': ':',
  ',': '.',
  '.': ',',
  '(': '{',
  ')': '}',
  '{': '[',
  '}': ']',
  '[': '(',
  ']': ')',
  '=': '-',
  '+': '=',
};
const UNPAIRED = /do not pair up/;
const NO_OPENING_BRACE = /opening brace \{ is missing|or a \{ is missing/;
const SAYS_OF_MISSING = {
  ';': /semicolon is missing/,
  ',': /comma is missing/,
  '=': /such as = is missing/,
  '+': /A \+ is missing/,
  '{': NO_OPENING_BRACE,
  '}': /closing brace is missing in/,
  new: /write new in front/,
  if: /write else if/,
};
const saysOfMissing = (token, _, between) =>
  (/^\([\w"'].*\)$/.test(between) ? /too few values/ : undefined) ??
  SAYS_OF_MISSING[token] ??
  (/^[()[\]]$/.test(token) ? UNPAIRED : /^[-+]=$/.test(token) ? SAYS_OF_MISSING['='] : undefined);

export const SLIP_KINDS: Record<string, (body: string) => Change[]> = {
  'no semicolon': at(/;/g, '', SAYS_OF_MISSING[';']),
  'no + beside a text': at(/(?<=") \+| \+(?= ")/g, '', /A \+ is missing/),
  'no comma': at(/,/g, '', SAYS_OF_MISSING[',']),
  'no round bracket': at(/[()]/g, ' ', UNPAIRED),
  'a round bracket too many': at(/[()]/g, (sign) => sign + sign, UNPAIRED),
  'no {': at(/\{/g, '', NO_OPENING_BRACE),
  'no }': at(/\}/g, '', SAYS_OF_MISSING['}']),
  'a } too many': at(/[;}]$/gm, (end) => `${end} }`, /a \} is too many/),
  'no quote': either(at(/"/g, '', /double quote is missing/), at(/'/g, '', /single quote is missing/)),
  'a full-width sign': at(
    /[;(),]/g,
    (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0),
    (sign) => new RegExp(`Type ${literally(sign)} with an English`),
  ),
  'a keyword with a capital': at(KEYWORD, otherCase, namesBoth),
  'a misspelt keyword': at(/\b(else|for|while|return|char|break)\b/g, swapped, namesBoth),
  'a misspelt name': either(
    ...[swapped, otherCase, (word) => word.slice(0, -1), (word) => `${word}s`].map((typo) => at(NAME, typo, namesBoth)),
  ),
  '=< or =>': at(
    /[<>!]=/g,
    (sign) => `=${sign[0]}`,
    (sign) => new RegExp(`this as ${sign}`),
  ),
  '= for ==': at(/==/g, '=', /To compare two values, write ==/),
  'else (…)': at(/else if/g, 'else', /else takes no condition/),
  'a condition without brackets': at(
    new RegExp(`(?<=\\b(?:if|while) )${BRACKETS}`, 'g'),
    (all) => all.slice(1, -1),
    /whole condition/,
  ),
  'commas in a for': at(/(?<=for \()[^;:]*;[^;]*;/g, (parts) => parts.replaceAll(';', ','), /semicolons between/),
  'a semicolon after if or for': at(
    new RegExp(`\\b(if|for) ${BRACKETS}`, 'g'),
    (head) => `${head};`,
    /Delete that semicolon/,
  ),
  'types in a call': at(/(?<=\w\((?:[^()]*, )?)(?:x|y|row|i)(?=[,)])/g, (name) => `int ${name}`, /Leave out the types/),
  'a missing argument': either(
    at(/, \w+(?=[,)])/g, '', /too few values/),
    at(/(?<=\w\()\w+(?=\))/g, '', /too few values/),
  ),
  'an argument too many': at(/(?<=\w\([\w, ]+)(?=\))/g, ', 1', /too many values/),
  'a comma for +': at(/(?<=(?:print|println|showMessage)\("#*") \+/g, ',', /with \+, and not with a comma/),
  'text[i]': at(/\.charAt\((\w+)\)/g, (_, index) => `[${index}]`, /only for arrays.*charAt/),
  'charAt on an array': at(/(?<!new \w+)\[([a-z]\w*)\]/g, (_, index) => `.charAt(${index})`, /takes square brackets/),
  '.equals on a char': at(
    /(?<=\)|letter) == ('.'|[\w.]+\(\w+\)|[A-Z]+\b)/g,
    (_, other) => `.equals(${other})`,
    /has no equals/,
  ),
  'length() on an array': at(/(?<=i < )LENGTH/g, 'row.length()', /Write row\.length\./),
  'a call without brackets': at(
    /(?<=\.\w+|get[XY]|Score|cheat)\(\)/g,
    '',
    /needs round brackets|with the round brackets|write/,
  ),
  '"b" for a char': at(/'.'/g, (letter) => `"${letter[1]}"`, /One letter is a char/),
  "'abc' for a String": at(/"#*"/g, (text) => `'${text.slice(1, -1)}'`, /String takes double quotes/),
  'no class name': at(/\b(MastermindWorld|Math)\./g, '', (owner) => new RegExp(`so write ${owner}`)),
  'no new': at(/\bnew /g, '', SAYS_OF_MISSING.new),
  'no type': at(/\b(int|char|String|Scanner|RowOfColors) (?=\w+ =)/g, '', /needs its type|No variable .* is declared/),
  'no first value': at(/(?<=\bint \w+) = 0(?=;)/g, '', /may have no value/),
  'no declaration': at(
    /^\s*(int|char|String) \w+ = [^;]*;$/gm,
    '',
    /needs its type|exists only inside|No variable .* is declared/,
  ),
  'declared twice': at(/^\s*(int \w+) = [^;]*;$/gm, (all, declared) => `${all} ${declared} = 1;`, /exists already/),
  'a loop’s variable after the loop': at(
    /^\s*for \((?:int|String) (\w+)[^{\n]*;$/gm,
    (loop, name) => `${loop} System.out.println(${name});`,
    /exists only inside/,
  ),
  'no return': at(/\breturn [^;]*;\s*$/g, '', /has to return a value/),
  // These are not made for the checker's sentences, so they show what it says of slips that it does not know.
  'any token left out': at(/"#*"|'.'|\w+|[-+=<>!&|]+|\S/g, ' ', saysOfMissing),
  'any two tokens swapped': at(
    /(\b\w+\b|[^\s\w"'#]) ?(\b\w+\b|[^\s\w"'#])/g,
    (_, first, second) => ` ${second} ${first} `,
    (pair) => (/^\w+\($/.test(pair) ? /is a method here/ : undefined),
  ),
  'any sign for its neighbour on the keyboard': at(/[;,.(){}[\]=+]/g, (sign) => NEIGHBOURS[sign]),
  'any token twice': at(/"#*"|'.'|\w+|[-+=<>!&|]+|[^\s(){}[\]]/g, (token) => `${token} ${token}`),
};
