/** Reads, shrinks and writes square PNG pictures with 8 bits each of red, green, blue and alpha. */
import { decode, encode } from 'fast-png';

export interface Bitmap {
  readonly size: number;
  /** Four bytes for each pixel, row by row. */
  readonly pixels: Uint8Array;
}

export const writePng = ({ size, pixels }: Bitmap): Uint8Array => encode({ width: size, height: size, data: pixels });

/** Only for our own art. */
export function readPng(file: Uint8Array): Bitmap {
  const { width, data } = decode(file);
  return { size: width, pixels: Uint8Array.from(data) };
}

/** Red, green, blue and alpha. */
export type Rgba = readonly number[] | Uint8Array;

const SAMPLES_PER_SIDE = 4;

/** `colorAt` takes places from 0 to 1. Each pixel is the mean of several places, which smooths the edges. */
export function paint(size: number, colorAt: (x: number, y: number) => Rgba): Bitmap {
  const pixels = new Uint8Array(4 * size * size);
  const offsets = Array.from({ length: SAMPLES_PER_SIDE }, (_, sample) => (sample + 0.5) / SAMPLES_PER_SIDE);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const samples = offsets.flatMap((down) =>
        offsets.map((across) => colorAt((x + across) / size, (y + down) / size)),
      );
      const sumOf = (value: (color: Rgba) => number): number => samples.reduce((sum, color) => sum + value(color), 0);
      const alpha = sumOf((color) => color[3] ?? 0);
      // A clear place has no colour to add.
      const channels = [0, 1, 2].map(
        (channel) => sumOf((color) => (color[channel] ?? 0) * (color[3] ?? 0)) / (alpha || 1),
      );
      pixels.set([...channels, alpha / samples.length].map(Math.round), 4 * (y * size + x));
    }
  }
  return { size, pixels };
}

export const shrunk = ({ size, pixels }: Bitmap, newSize: number): Bitmap =>
  paint(newSize, (x, y) => {
    const at = 4 * (Math.floor(y * size) * size + Math.floor(x * size));
    return pixels.subarray(at, at + 4);
  });
