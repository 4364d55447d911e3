import { eastAsianWidth } from 'get-east-asian-width';

/** In columns. A Chinese character is as wide as two letters. */
export const widthOf = (text: string): number =>
  Array.from(text).reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
