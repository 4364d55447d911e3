import { publicResults } from '../../src/checker/render';
import { check } from '../labs/check';
import { FLAGGED, SURVIVORS } from './survivors';

/** `caught`, `flagged`, `survived` or `does not compile`. Anything else says what the checker got wrong. */
export async function verdictOn({ method, files }) {
  const { results, compileErrors } = await check(await files());
  if (compileErrors.length > 0) return 'does not compile';
  const open = publicResults(results).filter(({ passed }) => !passed);
  if (open.length === 0) return 'survived';
  const [{ name, status }] = open;
  if (open.length === 1 && name === method) return status === 'notChecked' ? 'flagged' : 'caught';
  return open.map((result) => `${result.name} ${result.status}: ${result.message}`).join('\n');
}

export const isListed = ({ program, title }) => Object.values(SURVIVORS).flat().includes(`${program}, ${title}`);

/** A listed survivor that is caught is a right program wronged. */
export function allowedFor(mutant) {
  if (FLAGGED.includes(`${mutant.program}, ${mutant.title}`)) return ['flagged'];
  return isListed(mutant) ? ['survived'] : ['caught', 'does not compile'];
}
