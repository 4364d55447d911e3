/** Lays a valid file over its handout. */
import { className, type AssignedMethod, type Assignment } from './assignment';
import type { AssignmentFile, NewMethodEntry } from './fileSchema';
import { CONSOLE_HANDOUT, GREENFOOT_HANDOUT, HANDOUTS } from './handouts';
import { parseDeclaration } from './newMethods';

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

/** Its id is unlike the handout's, since it may have the name of a method that the edition has taken out. */
function newMethodIn(entry: NewMethodEntry, classes: Assignment['classes']): AssignedMethod {
  const { class: inClass, task, values = {}, part = 2, points, bonus = false, hints } = entry;
  const added = { ...parseDeclaration(entry.declaration), task, values };
  return {
    id: `new ${inClass}.${added.name}`,
    inClass,
    owner: className({ classes }, inClass),
    name: added.name,
    aliases: [],
    parameters: added.parameters.length,
    part,
    points,
    bonus,
    isMarked: true,
    buildsOn: [],
    hints,
    added,
  };
}

export function assignmentOf(file: AssignmentFile): Assignment {
  const classes = Object.fromEntries(
    Object.entries(file.classes ?? {}).flatMap(([inHandout, name]) => (name ? [[inHandout, name]] : [])),
  );
  const { title, late, demoRequired = false, length = HANDOUTS[file.lab].length } = file;
  const byHand = (file.byHand ?? []).map(({ name, part = 2, points = 1 }) => ({ name: name.trim(), part, points }));
  const methods = methodsIn(file, classes);
  const shared = { title, late, demoRequired, length, classes, methods, byHand, givesHints: file.hints ?? true };
  if (file.lab === 'greenfoot') {
    const { rows = GREENFOOT_HANDOUT.rows, pegs = GREENFOOT_HANDOUT.pegs, newMethods = [] } = file;
    return {
      lab: file.lab,
      ...shared,
      methods: [...methods, ...newMethods.map((entry) => newMethodIn(entry, classes))],
      rows,
      pegs,
      highscores: file.highscores ?? GREENFOOT_HANDOUT.highscores,
      score: { ...GREENFOOT_HANDOUT.score, ...file.score },
      solutionFolder: file.solution ?? GREENFOOT_HANDOUT.solutionFolder,
    };
  }
  const { pegs = CONSOLE_HANDOUT.pegs, repeats = CONSOLE_HANDOUT.repeats, dialogue } = file;
  return { lab: file.lab, ...shared, pegs, repeats, dialogue: dialogue && { repeatsInGuess: true, ...dialogue } };
}
