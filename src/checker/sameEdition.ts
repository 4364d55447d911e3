import { CannotCheck } from '../assignment';
import { t } from '../l10n';
import { labOf } from './allLabs';
import type { Build } from './java/build';
import type { RunningProject } from './java/runningProject';
import type { Project } from './projects/project';
import { subjectOf } from './subject';

export class AnotherEdition extends CannotCheck {}

/** Throws AnotherEdition if the project, whose build is running, is of another edition than its assignment. */
export async function requireSameEdition(project: Project, build: Build, running: RunningProject): Promise<void> {
  const lab = labOf(project.assignment);
  const idle = subjectOf(lab, running, { replaced: new Set(lab.methods.map(({ id }) => id)), byEngine: new Set() });
  const difference = await lab.differenceFrom?.(project, build, idle);
  if (difference === undefined) return;
  throw new AnotherEdition(`${t('This project is another edition of the assignment.')} ${difference}`);
}
