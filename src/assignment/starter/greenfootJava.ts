/** The classes of the Greenfoot starter. */
import { className, methodOf, type GreenfootAssignment } from '../assignment';
import { baseWorldMembers } from './baseWorldJava';
import { greenfootMethodText, methodsOfClass } from './greenfootMethods';
import { javaClass, type JavaClass } from './javaText';
import { hasAnimals } from './pegKinds';
import { pictureSize, signLayout } from './screenLayout';
import { worldClass } from './worldJava';

function messageConstructor(assignment: GreenfootAssignment): string {
  const { width, height, fontSize, baseline } = signLayout(assignment);
  return `public ${className(assignment, 'Message')}(String text) {
    GreenfootImage sign = new GreenfootImage(${width}, ${height});
    sign.setColor(new Color(74, 44, 18));
    sign.fill();
    sign.setColor(Color.WHITE);
    sign.setFont(new Font(${fontSize}));
    sign.drawString(text, 10, ${baseline});
    setImage(sign);
}`;
}

/** Only a teacher's picture can be too large: ours are made to fit. */
function pegConstructor(assignment: GreenfootAssignment): string {
  if (!assignment.pegs.some(({ picture }) => picture)) return '';
  const size = pictureSize(assignment);
  return `/** Shrinks a large picture, since Greenfoot would find this peg in every cell that the picture covers. */
public ${className(assignment, 'Peg')}() {
    GreenfootImage picture = getImage();
    int longest = Math.max(picture.getWidth(), picture.getHeight());
    if (longest > ${size}) {
        picture.scale(Math.max(1, picture.getWidth() * ${size} / longest), Math.max(1, picture.getHeight() * ${size} / longest));
    }
}`;
}

function sharedPegsHelper(assignment: GreenfootAssignment): string {
  const world = className(assignment, 'MastermindWorld');
  const users = ['NiceJudge.judgeRow', 'FriendJudge.judgeRow'].map((id) => methodOf(assignment, id));
  const purpose = users.every(({ isMarked, part }) => isMarked && part === 2) ? 'for part 2' : 'for you to use';
  return `/** Ready ${purpose}: how many pegs the row and the secret share, in the right place or not. */
public int getNumberOfYellowBalloons(int row) {
    StringBuilder unmatched = new StringBuilder(${world}.secret);
    for (int x = 0; x < ${assignment.length}; x++) {
        int match = unmatched.indexOf("" + ${world}.getObjectChar(x, row));
        if (match >= 0) unmatched.deleteCharAt(match);
    }
    return ${world}.secret.length() - unmatched.length();
}`;
}

export function greenfootClasses(assignment: GreenfootAssignment): JavaClass[] {
  const nameOf = (inHandout: string): string => className(assignment, inHandout);
  const handoutClass = (inHandout: string, parent: string, comment: string, ...more: string[]): JavaClass => {
    const methods = methodsOfClass(assignment, inHandout);
    const texts = methods.map((method) => greenfootMethodText(assignment, method));
    const isEmptied = methods.length > 0 && !texts.some(Boolean);
    return javaClass({
      name: nameOf(inHandout),
      parent: nameOf(parent),
      imports: ['Actor', 'World'].includes(parent) ? ['greenfoot.*'] : [],
      comment: isEmptied ? 'There is nothing to write here.' : comment,
      members: [...texts, ...more],
    });
  };
  const peg = hasAnimals(assignment) ? 'animal' : 'peg';
  return [
    worldClass(assignment),
    handoutClass(
      'GWorld',
      'World',
      'Lets static methods reach the world that is showing. There is nothing to write here.',
      ...baseWorldMembers(assignment),
    ),
    handoutClass('SpecialCharacter', 'Actor', `A judge or ${nameOf('NaughtyGuy')}.`),
    handoutClass('Judge', 'SpecialCharacter', 'Gives orange balloons only.', sharedPegsHelper(assignment)),
    handoutClass('NiceJudge', 'Judge', 'Gives yellow balloons too.'),
    handoutClass('FriendJudge', 'Judge', 'Shows which pegs are right.'),
    handoutClass('NaughtyGuy', 'SpecialCharacter', 'Peeks at the secret.'),
    handoutClass('Block', 'Actor', 'What the top row and the middle column are made of.'),
    handoutClass('Message', 'Actor', 'A line of text on the board.', messageConstructor(assignment)),
    handoutClass(
      'Peg',
      'Actor',
      `${hasAnimals(assignment) ? 'An animal' : 'A peg'} that can stand in a guess.`,
      pegConstructor(assignment),
    ),
    ...assignment.pegs.map(({ name }) => javaClass({ name, parent: nameOf('Peg') })),
    handoutClass('Balloon', 'Actor', "A judge's mark."),
    handoutClass('OrangeBalloon', 'Balloon', `The right ${peg} in the right place.`),
    handoutClass('YellowBalloon', 'Balloon', `The right ${peg} in the wrong place.`),
  ];
}
