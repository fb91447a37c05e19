import { randomNormal } from "d3-random";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A seeded source of random numbers. */
export interface Random {
  /** Uniform on [0, 1). */
  uniform: () => number;
  /** Standard normal. */
  normal: () => number;
  /** A whole number from 0 up to, but not including, `bound`. */
  integer: (bound: number) => number;
}

/**
 * Random numbers that depend on the seed and the stream's keys alone. Give each piece of work its own stream, as in
 * `createRandom(seed, "batch", step)`, and results do not depend on the order in which pieces run.
 */
export function createRandom(seed: number | string, ...stream: (number | string)[]): Random {
  const key = JSON.stringify([seed, ...stream]);
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => scramble(key, word)));
  const uniform = (): number => uniformFloat64(generator);
  return { uniform, normal: randomNormal.source(uniform)(), integer: (bound) => Math.floor(uniform() * bound) };
}

/** Shuffles in place, and returns the same items. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.integer(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

// The generator needs a well-mixed state: neighbouring keys would otherwise start with correlated draws.
function scramble(key: string, word: number): number {
  let hash = Math.imul(word, 0x9e3779b9);
  for (let i = 0; i <= key.length; i++) {
    hash = Math.imul(hash ^ (hash >>> 16) ^ (i < key.length ? key.charCodeAt(i) : 0), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  }
  return hash ^ (hash >>> 16);
}
