/** Reads, shrinks and writes square PNG pictures with 8 bits each of red, green, blue and alpha. */

export interface Bitmap {
  readonly size: number;
  /** Four bytes for each pixel, row by row. */
  readonly pixels: Uint8Array;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** In the header, after the sizes: 8 bits, colour with alpha, and no interlacing. */
const FORMAT = [8, 6, 0, 0, 0];

async function through(stream: CompressionStream | DecompressionStream, bytes: number[]): Promise<Uint8Array> {
  const piped = new Blob([Uint8Array.from(bytes)]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(piped).arrayBuffer());
}

function checksum(bytes: readonly number[]): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

const fourBytes = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function chunk(type: string, data: readonly number[]): number[] {
  const named = [...new TextEncoder().encode(type), ...data];
  return [...fourBytes(data.length), ...named, ...fourBytes(checksum(named))];
}

export async function writePng({ size, pixels }: Bitmap): Promise<Uint8Array> {
  const rowBytes = 4 * size;
  // The 0 before each row says that it is not filtered.
  const rows = Array.from({ length: size }, (_, y) => [0, ...pixels.subarray(y * rowBytes, (y + 1) * rowBytes)]);
  const packed = await through(new CompressionStream('deflate'), rows.flat());
  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk('IHDR', [...fourBytes(size), ...fourBytes(size), ...FORMAT]),
    ...chunk('IDAT', [...packed]),
    ...chunk('IEND', []),
  ]);
}

/** What a row's filter expects of a byte, from the same byte of the neighbouring pixels. */
function predicted(filter: number, left: number, above: number, corner: number): number {
  if (filter < 4) return [0, left, above, (left + above) >> 1][filter] ?? 0;
  const miss = (value: number): number => Math.abs(left + above - corner - value);
  return [left, above, corner].reduce((best, value) => (miss(value) < miss(best) ? value : best));
}

/** Only for our own art. */
export async function readPng(file: Uint8Array): Promise<Bitmap> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const size = view.getUint32(16);
  if (!FORMAT.every((byte, index) => file[24 + index] === byte)) throw new Error('This PNG has another format.');
  const packed: number[] = [];
  for (let at = SIGNATURE.length; at < file.length; at += 12 + view.getUint32(at)) {
    const type = new TextDecoder().decode(file.subarray(at + 4, at + 8));
    if (type === 'IDAT') packed.push(...file.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  const rows = await through(new DecompressionStream('deflate'), packed);
  const rowBytes = 4 * size;
  const pixels = new Uint8Array(rowBytes * size);
  const byteAt = (x: number, y: number): number => (x < 0 ? 0 : (pixels[y * rowBytes + x] ?? 0));
  for (let y = 0; y < size; y++) {
    const [filter = 0, ...row] = rows.subarray(y * (rowBytes + 1), (y + 1) * (rowBytes + 1));
    row.forEach((byte, x) => {
      pixels[y * rowBytes + x] = byte + predicted(filter, byteAt(x - 4, y), byteAt(x, y - 1), byteAt(x - 4, y - 1));
    });
  }
  return { size, pixels };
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
