/** Statements that run in another order than the student thinks, or not at all. */
import { t } from '../../l10n';
import type { EmptyBody } from '../java/build';
import { allAround, allIn, type Site, type TreeNode } from './site';
import { anyValueOf, insert, mend, remove, UNKNOWN_NAME, wrap, type Slip } from './slip';

export const straySemicolonSentence = ({ keyword, line }: Pick<EmptyBody, 'keyword' | 'line'>): string =>
  t(
    'The semicolon after {0} on line {1} ends it, so the code that follows does not belong to it. Delete that semicolon.',
    keyword,
    line + 1,
  );

/** It usually compiles, but not if an else or the loop's own variable comes after it. */
export const straySemicolon: Slip = {
  id: 'straySemicolon',
  explains: ['syntax', UNKNOWN_NAME, /unreachable\.stmt/],
  mends: (site) =>
    site
      .tokensWithin({ from: site.error.method?.from ?? 0, to: site.position })
      .reverse()
      .flatMap((keyword) => {
        const opening = /^(if|for|while)$/.test(keyword.text) ? site.beside(keyword, 1) : undefined;
        const closing = opening && site.partnerOf(opening);
        const semicolon = closing && site.beside(closing, 1);
        if (semicolon?.text !== ';') return [];
        const line = site.lineNumberAt(semicolon.from) - 1;
        const sentence = straySemicolonSentence({ keyword: keyword.text, line });
        return { ...mend(sentence, remove(semicolon)), shownAt: semicolon.from };
      }),
};

export const semicolonAfterHeading: Slip = {
  id: 'semicolonAfterHeading',
  explains: [/missing\.meth\.body/],
  mends: ({ member }) =>
    member
      ? [
          mend(
            t('Delete the semicolon between the heading of {0} and its body.', member.name),
            remove({ from: member.to - 1, to: member.to }),
          ),
        ]
      : [],
};

const methodAt = ({ node }: Site): TreeNode | undefined => allAround(node).find(({ kind }) => kind === 'METHOD');

export const missingReturn: Slip = {
  id: 'missingReturn',
  explains: [/missing\.ret\.stmt/],
  mends(site) {
    const method = methodAt(site);
    const sentence = t('This method has to return a value, but it can reach its end without a return.');
    return method ? [mend(sentence, insert(method.to - 1, `return ${anyValueOf(method.type)};`))] : [];
  },
};

export const noValueYet: Slip = {
  id: 'noValueYet',
  explains: [/var\.might\.not\.have\.been\.initialized/],
  mends(site) {
    const declared = allIn(site.member).findLast(
      ({ kind, name, from }) => kind === 'VARIABLE' && name === site.node?.name && from < site.position,
    );
    const name = declared && site.tokensWithin(declared).findLast(({ text }) => text === declared.name);
    if (!declared || !name) return [];
    const sentence = t(
      '{0} may have no value yet. Give it one where line {1} declares it.',
      declared.name,
      site.lineNumberAt(name.from),
    );
    return [mend(sentence, insert(name.to, ` = ${anyValueOf(declared.type)}`))];
  },
};

export const unreachable: Slip = {
  id: 'unreachable',
  explains: [/unreachable\.stmt/],
  mends(site) {
    const statement = allAround(site.node).find(({ parent }) => parent?.kind === 'BLOCK');
    const jump = statement?.parent?.children.findLast(({ to }) => to <= statement.from);
    if (
      !jump ||
      !statement?.parent ||
      statement.kind === 'EMPTY_STATEMENT' ||
      !/^(RETURN|BREAK|CONTINUE|THROW)$/.test(jump.kind)
    )
      return [];
    const sentence = t(
      'This line can never run, because the {0} on line {1} comes before it.',
      jump.kind.toLowerCase(),
      site.lineNumberAt(jump.from),
    );
    return [
      mend(sentence, remove(jump), insert(statement.parent.to - 1, site.textOf(jump))),
      mend(sentence, remove(jump)),
    ];
  },
};

const UNCAUGHT = /unreported\.exception/;

export const missingThrows: Slip = {
  id: 'missingThrows',
  explains: [UNCAUGHT],
  mends(site) {
    const method = methodAt(site);
    const body = method?.children.at(-1);
    if (!method || !body) return [];
    const sentence = t(
      'This line can fail. Write throws Exception after the round brackets in the heading of {0}.',
      method.name,
    );
    return method.name === '<init>' ? [] : [mend(sentence, insert(body.from, ' throws Exception '))];
  },
};

export const missingTry: Slip = {
  id: 'missingTry',
  explains: [UNCAUGHT],
  mends(site) {
    const statement = allAround(site.node).find(({ parent }) => parent?.kind === 'BLOCK');
    if (!statement?.parent) return [];
    const rest = { from: statement.from, to: statement.parent.to - 1 };
    const sentence = t('This line can fail. Put it, and the lines that need it, in try and catch.');
    return [mend(sentence, ...wrap('try { ', rest, '} catch (Exception $failure) { throw new Error($failure); }'))];
  },
};
