/** The stored note of which game holds which high score. */
import { NO_SCORES, PLACES, type Place } from '../core/highscores';
import { isRecord } from '../core/values';

const isPlace = (value: unknown): value is Place =>
  isRecord(value) && typeof value.score === 'number' && (value.holder === null || typeof value.holder === 'string');

export const recallPlaces = (stored: unknown): readonly Place[] =>
  Array.isArray(stored) && stored.length === PLACES && stored.every(isPlace)
    ? stored
    : NO_SCORES.map((score) => ({ score, holder: null }));
