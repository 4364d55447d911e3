import type { Assignment, Part } from '../assignment';
import { safeName } from './gradebook';
import { assignmentTitle, partTitle } from './markedClass';

/** Such as "Greenfoot lab Part 1". It differs from all the names in `taken`, even on a disk that ignores case. */
export function newClassFolderName(lab: Assignment, part: Part | undefined, taken: readonly string[]): string {
  // No folder's name can have the colon of a title such as "Lab: Mastermind", and an underscore reads badly there.
  const wanted = `${safeName(assignmentTitle(lab).replace(/\s*[:：]\s*/g, ' '))} ${partTitle(part)}`;
  const used = new Set(taken.map((name) => name.normalize().toLowerCase()));
  let name = wanted;
  for (let number = 2; used.has(name.normalize().toLowerCase()); number++) name = `${wanted} (${number})`;
  return name;
}
