/** Lays a valid file over its handout. */
import { className, type AssignedMethod, type Assignment } from './assignment';
import type { AssignmentFile } from './fileSchema';
import { CONSOLE_HANDOUT, GREENFOOT_HANDOUT, HANDOUTS } from './handouts';

function methodsIn(file: AssignmentFile, classes: Assignment['classes']): AssignedMethod[] {
  const givenName = (id: string): string | undefined => {
    const entry = file.methods?.[id];
    return entry ? entry.name : undefined;
  };
  return HANDOUTS[file.lab].methods.map((method) => {
    const entry = file.methods?.[method.id] ?? {};
    // The other judges override Judge's method, so they follow its name.
    const overridden = method.name === 'judgeRow' ? givenName('Judge.judgeRow') : undefined;
    const name = givenName(method.id) ?? overridden ?? method.name;
    return {
      ...method,
      ...(entry || { isMarked: false }),
      name,
      owner: className({ classes }, method.owner),
      aliases: name === method.name ? method.aliases : [],
    };
  });
}

export function assignmentOf(file: AssignmentFile): Assignment {
  const classes = Object.fromEntries(
    Object.entries(file.classes ?? {}).flatMap(([inHandout, name]) => (name ? [[inHandout, name]] : [])),
  );
  const { title, late, demoRequired = false, length = HANDOUTS[file.lab].length } = file;
  const shared = { title, late, demoRequired, length, classes, methods: methodsIn(file, classes) };
  if (file.lab === 'greenfoot') {
    const { rows = GREENFOOT_HANDOUT.rows, pegs = GREENFOOT_HANDOUT.pegs } = file;
    const highscores = file.highscores ?? GREENFOOT_HANDOUT.highscores;
    return { lab: file.lab, ...shared, rows, pegs, highscores, score: { ...GREENFOOT_HANDOUT.score, ...file.score } };
  }
  const { pegs = CONSOLE_HANDOUT.pegs, repeats = CONSOLE_HANDOUT.repeats, dialogue } = file;
  return { lab: file.lab, ...shared, pegs, repeats, dialogue: dialogue && { repeatsInGuess: true, ...dialogue } };
}
