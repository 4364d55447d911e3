/** The Greenfoot starter's GWorld. */
import { className, type GreenfootAssignment } from '../assignment';

/** The methods that the course teaches for GWorld, by their names. */
const COURSE_METHODS = {
  width: `/** How many cells wide the world is. */
public static int width() {
    return current.getWidth();
}`,
  height: `/** How many cells high the world is. */
public static int height() {
    return current.getHeight();
}`,
  addOneObject: `public static void addOneObject(Actor actor, int x, int y) {
    current.addObject(actor, x, y);
}`,
  removeOneObject: `public static void removeOneObject(Actor actor) {
    current.removeObject(actor);
}`,
  getOneObjectAt: `/** An actor of the named class in that cell, or null if there is none. */
public static Actor getOneObjectAt(int x, int y, String className) {
    for (Actor actor : current.getObjectsAt(x, y, Actor.class)) {
        if (isKindOf(actor, className)) return actor;
    }
    return null;
}`,
  getAllObjects: `/** Every actor of the named class. */
public static Actor[] getAllObjects(String className) {
    java.util.List<Actor> found = new java.util.ArrayList<>();
    for (Actor actor : current.getObjects(Actor.class)) {
        if (isKindOf(actor, className)) found.add(actor);
    }
    return found.toArray(new Actor[0]);
}`,
  removeObjectsFromWorld: `public static void removeObjectsFromWorld(Actor[] actors) {
    for (Actor actor : actors) current.removeObject(actor);
}`,
  random: `/** A random number from lowest to highest, both included. */
public static int random(int lowest, int highest) {
    return lowest + Greenfoot.getRandomNumber(highest - lowest + 1);
}`,
};

const IS_KIND_OF = `private static boolean isKindOf(Actor actor, String className) {
    for (Class<?> kind = actor.getClass(); kind != null; kind = kind.getSuperclass()) {
        if (kind.getSimpleName().equals(className)) return true;
    }
    return false;
}`;

export function baseWorldMembers(assignment: GreenfootAssignment): string[] {
  // The edition's own method of such a name comes first, since Java may not allow both.
  const isFree = (name: string): boolean =>
    !assignment.methods.some((method) => method.inClass === 'MastermindWorld' && method.name === name);
  return [
    'private static World current;',
    `protected ${className(assignment, 'GWorld')}(int width, int height, int cellSize) {
    super(width, height, cellSize);
    current = this;
    GreenfootImage paper = getBackground();
    paper.setColor(new Color(244, 240, 228));
    paper.fill();
    paper.setColor(new Color(190, 182, 160));
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) paper.drawRect(x * cellSize, y * cellSize, cellSize, cellSize);
    }
}`,
    'public static World world() {\n    return current;\n}',
    ...Object.entries(COURSE_METHODS).flatMap(([name, source]) => (isFree(name) ? source : [])),
    IS_KIND_OF,
  ];
}
