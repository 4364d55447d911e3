/** The stored note of which game holds which high score. */
import { noScores, placesIn, type Place } from '../core/highscores';
import type { Rules } from '../core/rules';
import { isRecord } from '../core/values';

const isPlace = (value: unknown): value is Place =>
  isRecord(value) && typeof value.score === 'number' && (value.holder === null || typeof value.holder === 'string');

export const recallPlaces = (stored: unknown, rules: Rules): readonly Place[] =>
  Array.isArray(stored) && stored.length === rules.highscores && stored.every(isPlace)
    ? stored
    : placesIn(noScores(rules), []);
