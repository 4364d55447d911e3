/** A compile error with the code around it. A syntax error has tokens, and any other has javac's tree as well. */
import type { CompileError } from '../java/build';
import { isKeyword, tokensIn, type Span, type Token } from '../javaText';
import type { FlatNode, Meaning } from './trial';

export interface TreeNode extends Omit<FlatNode, 'parent'> {
  readonly parent: TreeNode | undefined;
  readonly children: TreeNode[];
}

/** The node and all that is in it, in the order of the text. */
export const allIn = (node: TreeNode | undefined): TreeNode[] => (node ? [node, ...node.children.flatMap(allIn)] : []);

/** The node and all that it is in, the innermost first. */
export const allAround = (node: TreeNode | undefined): TreeNode[] => (node ? [node, ...allAround(node.parent)] : []);

export const holds = ({ from, to }: Span, position: number): boolean => from <= position && position < to;

/** How many more of these tokens open than close. */
export const surplusOf = (tokens: readonly Token[], opening: string, closing: string): number =>
  tokens.reduce((sum, { text }) => sum + Number(text === opening) - Number(text === closing), 0);

export const isValue = ({ text }: Token): boolean =>
  /^[\p{L}\p{N}_$"']/u.test(text) && (!isKeyword(text) || /^(true|false|null|this)$/.test(text));

export const endsValue = (token: Token): boolean => isValue(token) || /^[)\]]$/.test(token.text);

const NO_MEANING: Meaning = { nodes: [], members: [], signatures: [], classes: [], staticIn: [], packages: [] };

export class Site {
  readonly position: number;
  /** Of the whole file, but for the other methods that have errors. */
  readonly tokens: readonly Token[];
  /** Those of the error's line. If the error starts its line, the slip may be on the line before, so also those. */
  readonly nearby: readonly Token[];
  readonly nodes: readonly TreeNode[];
  /** The innermost that holds the error. */
  readonly node: TreeNode | undefined;

  constructor(
    readonly error: CompileError,
    /** The file as the student wrote it. */
    readonly text: string,
    compiledText: string,
    readonly meaning = NO_MEANING,
  ) {
    this.position = error.position;
    this.tokens = tokensIn(compiledText);
    const before = this.tokens.findLast(({ from }) => from < this.position);
    const lines = { from: this.lineAround(before?.from ?? this.position).from, to: this.lineAround(this.position).to };
    this.nearby = this.tokensWithin(lines);
    const nodes: TreeNode[] = [];
    for (const flat of meaning.nodes) {
      const node = { ...flat, parent: nodes[flat.parent], children: [] };
      node.parent?.children.push(node);
      nodes.push(node);
    }
    this.nodes = nodes;
    this.node = nodes.findLast((node) => holds(node, this.position));
  }

  /** The method, constructor or field that holds the error. */
  get member(): TreeNode | undefined {
    return allAround(this.node).find(({ parent }) => parent?.kind === 'CLASS');
  }

  /** The statement that holds the error, or the part of an if or a loop. */
  get statement(): TreeNode | undefined {
    return allAround(this.node).find(({ parent }) => /^(BLOCK|CLASS|CASE|IF|\w+_LOOP)$/.test(parent?.kind ?? ''));
  }

  textOf({ from, to }: Span): string {
    return this.text.slice(from, to);
  }

  tokensWithin(span: Span): Token[] {
    return this.tokens.filter(({ from }) => holds(span, from));
  }

  /** The token that is so many after this one, or before it. */
  beside(token: Token, steps: number): Token | undefined {
    return this.tokens[token.index + steps];
  }

  /** The round bracket that closes this one. */
  partnerOf(opening: Token): Token | undefined {
    let depth = 0;
    return this.tokens.slice(opening.index).find((token) => (depth += surplusOf([token], '(', ')')) === 0);
  }

  nearestFirst<Found extends Span>(spans: readonly Found[]): Found[] {
    const gap = ({ from, to }: Span): number => Math.max(from - this.position, this.position - to, 0);
    return spans.toSorted((a, b) => gap(a) - gap(b));
  }

  /** Without its line break. */
  lineAround(position: number): Span {
    const end = this.text.indexOf('\n', position);
    return { from: this.text.slice(0, position).lastIndexOf('\n') + 1, to: end < 0 ? this.text.length : end };
  }

  /** As a person counts, from 1. */
  lineNumberAt(position: number): number {
    return this.text.slice(0, position).split('\n').length;
  }

  indentAt(position: number): number {
    return this.textOf(this.lineAround(position)).replaceAll('\t', '    ').search(/\S|$/);
  }

  startsLine(token: Token): boolean {
    return (this.beside(token, -1)?.to ?? -1) < this.lineAround(token.from).from;
  }
}
