/** An edition's records: the handout's, and one for each of the teacher's own methods. */
import {
  newMethodsOf,
  SET_UP_METHODS,
  type AddedMethod,
  type AssignedMethod,
  type GreenfootAssignment,
} from '../../assignment';
import type { Solution } from '../labDefinition';
import type { MethodRecord } from './methodRecord';
import { HANDOUT_RECORDS } from './methods/handoutRecords';
import { oncePerEdition } from './methods/turns';
import type { Answers, WhyNoAnswers } from './newMethods/answers';
import { recordedAnswers } from './newMethods/checksFile';
import { newMethodRecord } from './newMethods/newMethodRecord';
import { solutionAnswers } from './newMethods/solutionAnswers';

class Records {
  private readonly answers = new Map<string, Answers | WhyNoAnswers>();
  private solution: Solution | undefined;
  private asking: Promise<void> | undefined;

  constructor(private readonly edition: GreenfootAssignment) {}

  /** From now on the answers come from this, and not from recorded checks. A whole class shares them. */
  async useSolution(solution: Solution): Promise<void> {
    this.solution = solution;
    const askAll = async (): Promise<void> => {
      for (const method of newMethodsOf(this.edition))
        this.answers.set(method.id, await solutionAnswers(this.edition, method, () => this.solution ?? solution));
    };
    await (this.asking ??= askAll()).catch((error: unknown) => {
      this.asking = undefined;
      throw error;
    });
  }

  answersFor(method: AddedMethod): Answers | WhyNoAnswers {
    const answers = this.answers.get(method.id) ?? recordedAnswers(this.edition, method);
    this.answers.set(method.id, answers);
    return answers;
  }

  of(method: AssignedMethod): MethodRecord {
    const { id, added } = method;
    const record = added
      ? newMethodRecord(this.edition, { ...method, added }, this.answersFor({ ...method, added }))
      : HANDOUT_RECORDS[id];
    if (!record) throw new Error(`The checker has no record of ${id}.`);
    return record;
  }

  /** A student may build on a new method, unless the solution builds that one on this. A new method may build on any. */
  mayAlsoBuildOn({ id, added }: AssignedMethod): string[] {
    const callsThis = (method: AddedMethod): boolean => {
      const answers = this.answersFor(method);
      return ('kind' in answers ? SET_UP_METHODS : answers.calls).includes(id);
    };
    const ofHandout = added ? this.edition.methods.filter((method) => !method.added) : [];
    return [...ofHandout, ...newMethodsOf(this.edition).filter((method) => !callsThis(method))].map(
      (method) => method.id,
    );
  }
}

export const recordsOf = oncePerEdition((edition) => new Records(edition));
