// One-token slips in a method's body.
const TOKEN = /"(?:[^"\\]|\\.)*"|'.'|\d+|\w+|[<>=!+-]=|\+\+|--|&&|\|\||\S/g;

const OPERATORS = {
  '<': ['<=', '>'],
  '<=': ['<'],
  '>': ['>=', '<'],
  '>=': ['>'],
  '==': ['!='],
  '!=': ['=='],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '+=': ['='],
  '++': ['--'],
  '--': ['++'],
  '&&': ['||'],
  '||': ['&&'],
};

const CONSTANTS = {
  true: ['false'],
  false: ['true'],
  BLOCK: ['NOTHING'],
  NOTHING: ['BLOCK'],
  LENGTH: ['(LENGTH - 1)'],
};
const LETTERS = { "'o'": "'y'", "'y'": "'o'", "'b'": "'x'", "'x'": "'b'" };

/** What a student may call or pass in place of what they meant. */
const NEIGHBOURS = {
  getX: 'getY',
  getY: 'getX',
  min: 'max',
  max: 'min',
  numCodeBlack: 'numCodeWhite',
  numCodeWhite: 'numCodeBlack',
  x: 'row',
  row: 'x',
  i: 'j',
  j: 'i',
};
const NEIGHBOURING_CALLS = [
  [/clearBalloons\(row\)/g, 'clearAllBalloons()'],
  [/judgeRow\((row|getY\(\))\)/g, 'judgeAllRows()'],
  [/calculateMaxScore\(\)/g, 'calculateRowScore(1)'],
  [/calculateRowScore\(row\)/g, 'calculateMaxScore()'],
  [/removeAllNonBlockObjects\(\)/g, 'clearAllBalloons()'],
  [/other\./g, 'this.'],
];

function replacementsOf(token) {
  if (/^\d+$/.test(token))
    return [Number(token) + 1, Number(token) - 1].map((value) => (value < 0 ? `(${value})` : `${value}`));
  if (token.startsWith("'")) return [LETTERS[token] ?? "'w'"];
  return Object.hasOwn(OPERATORS, token) ? OPERATORS[token] : (CONSTANTS[token] ?? NEIGHBOURS[token] ?? []);
}

const SIMPLE = String.raw`[\w.'+ ]+(?:\(\))?`;
const LAST_TWO_ARGUMENTS = new RegExp(`(?<=[(,] ?)(${SIMPLE}), (${SIMPLE})(?=\\))`, 'g');
/** A call, an assignment or a jump, but no declaration and no part of a for loop's head. */
const STATEMENT =
  /(?<=^|[;{})]\s+)(?!(?:for|if|while|do|else|try|int|char|boolean|String|Scanner|PrintWriter|RowOfColors|return)\b)[A-Za-z](?:"(?:[^"\\]|\\.)*"|[^;{}"])*;/g;

const isBalanced = (text) => text.split('(').length === text.split(')').length;
const isInForHead = (body, at) => !isBalanced(body.slice(0, at).replace(/"(?:[^"\\]|\\.)*"/g, ''));

/** Each mutant's `slip` shows the change in its place, as `x < [3→4]; x++`. */
export function mutantsOf(body) {
  const edits = [
    ...[...body.matchAll(TOKEN)].flatMap((found) => [replacementsOf(found[0])].flat().map((to) => [found, to])),
    ...NEIGHBOURING_CALLS.flatMap(([call, to]) => [...body.matchAll(call)].map((found) => [found, to])),
    ...[...body.matchAll(LAST_TWO_ARGUMENTS)]
      .filter(([, a, b]) => a.trim() !== b)
      .map((found) => [found, `${found[2]}, ${found[1]}`]),
    ...[...body.matchAll(STATEMENT)].filter(({ index }) => !isInForHead(body, index)).map((found) => [found, ';']),
  ];
  const oneLine = (text) => text.replace(/\s+/g, ' ');
  return edits.map(([{ 0: from, index }, to]) => {
    const before = body.slice(0, index);
    const after = body.slice(index + from.length);
    const slip =
      `${oneLine(before).slice(-22)}[${oneLine(from).slice(0, 40)}→${to}]${oneLine(after).slice(0, 14)}`.trim();
    return { slip, body: before + to + after };
  });
}
