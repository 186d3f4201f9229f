import { HASHES, mix } from '../core/hash.js';

/**
 * A window of the text being cut, as UTF-8. Bytes can be read eight at a time, and so a word can be found
 * with no branch for each letter: its unforeseeable end is what makes a scan by characters slow.
 */
const WINDOW_BYTES = 1 << 15;
/** Only chunks up to this long are known by their bytes. */
export const LONGEST_RUN = 32;

export const BYTES = /* @__PURE__ */ new Uint8Array(WINDOW_BYTES + 2 * LONGEST_RUN);
export const QUADS = /* @__PURE__ */ (() => new DataView(BYTES.buffer))();
const WINDOW = /* @__PURE__ */ BYTES.subarray(0, WINDOW_BYTES);
const ENCODER = /* @__PURE__ */ new TextEncoder();

export const BLANK = 0x20;
const LINE_FEED = 0x0a;

/** 1 for the bytes that may carry a word on: letters, digits, joiners and all that is not ASCII. */
export const GOES_ON = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[^\0-\x7f]|[a-z\d'`-]/i.test(String.fromCharCode(byte))),
);

/** Fills the window from `position` on. Returns the byte up to which chunks may begin in it. */
export function loadWindow(text: string, position: number): number {
  const { read, written } = ENCODER.encodeInto(text.slice(position, position + WINDOW_BYTES), WINDOW);
  BYTES[written] = LINE_FEED;
  return position + read === text.length ? written : written - LONGEST_RUN - 1;
}

/** Wipes what was loaded, so that no text outlives its call. */
export function clearWindow(limit: number): void {
  BYTES.fill(0, 0, limit + LONGEST_RUN + 2);
}

/** A mask of the first bytes of a quad, for as long as they are ASCII letters. */
export function letterMask(quad: number): number {
  const lower = quad | 0x20202020;
  // The first sum sets a byte's top bit from "a" up, and the second from past "z".
  const others = (~(lower + 0x1f1f1f1f) | (lower + 0x05050505) | quad) & ~0x7f7f7f7f;
  return (((others & ~(others - 1)) >>> 7) - 1) | 0;
}

/** The length of the run of word bytes at `at`, of which `size` are known; 0 if it is too long to be known by them. */
export function runLength(at: number, size: number): number {
  const bytes = BYTES;
  const goesOn = GOES_ON;
  while (goesOn[bytes[at + size]] === 1) if (++size > LONGEST_RUN) return 0;
  return size;
}

function firstBytes(at: number, count: number): number {
  return count > 0 ? QUADS.getInt32(at, true) & (count > 3 ? -1 : (1 << (8 * count)) - 1) : 0;
}

/** Sets `HASHES` to the key of some bytes. Up to eight are their own key, and more are hashed. */
export function keyRun(at: number, size: number): void {
  let first = firstBytes(at, size);
  let second = firstBytes(at + 4, size - 4);
  for (let done = 8; done < size; done += 8) {
    second ^= mix(first, 0);
    first ^= mix(second, 1);
    second ^= mix(first, 2) ^ firstBytes(at + done + 4, size - done - 4);
    first ^= firstBytes(at + done, size - done);
  }
  HASHES[0] = first;
  HASHES[1] = second;
}

/** The byte after `units` UTF-16 units from the byte `at`; or one past the window, if they reach that far. */
export function byteAfter(at: number, units: number): number {
  while (units > 0 && at <= WINDOW_BYTES) {
    const size = BYTES[at] < 0x80 ? 1 : Math.clz32(~BYTES[at] << 24);
    units -= size === 4 ? 2 : 1;
    at += size;
  }
  return at;
}
