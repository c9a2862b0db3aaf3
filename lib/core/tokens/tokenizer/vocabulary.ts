/** A vocabulary as scripts/pack-vocabularies.mjs writes it. */
export type Packed = {
  /** The pattern that cuts text into words. No token spans two words. */
  words: string;
  /** What a word is taken apart into before its parts are merged. */
  startsFrom: "bytes" | "characters";
  size: number;
  /** Base64 of the tokens' UTF-8 bytes in order of rank, each followed by `END`. */
  tokens: string;
};

/** The rank of the token made of `bytes` from `start` to `end`, or `NO_TOKEN`. Lower ranks merge first. */
export type RankOf = (bytes: Uint8Array, start: number, end: number) => number;

export const NO_TOKEN = 2 ** 30;
const END = 0xff;

/** Indexes the tokens where they lie, in a hash table of ranks: a Map would need a string for each of 200,000. */
export function indexVocabulary({ size, tokens }: Packed): RankOf {
  const all = atob(tokens);
  const starts = new Int32Array(size + 1);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(size * 2))).fill(NO_TOKEN);
  const mask = slots.length - 1;

  for (let i = 0, rank = 0, hash = HASH_SEED; i < all.length; i++) {
    const byte = all.charCodeAt(i);
    if (byte !== END) hash = mix(hash, byte);
    else {
      let slot = hash & mask;
      while (slots[slot] !== NO_TOKEN) slot = (slot + 1) & mask;
      slots[slot] = rank++;
      starts[rank] = i + 1;
      hash = HASH_SEED;
    }
  }

  return (bytes, start, end) => {
    let hash = HASH_SEED;
    for (let i = start; i < end; i++) hash = mix(hash, bytes[i] as number);
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const rank = slots[slot] as number;
      if (rank === NO_TOKEN) return NO_TOKEN;
      let at = starts[rank] as number;
      let i = start;
      for (; i < end && all.charCodeAt(at) === bytes[i]; i++) at++;
      if (i === end && all.charCodeAt(at) === END) return rank;
    }
  };
}

// FNV-1a, 32 bits.
const HASH_SEED = 0x811c9dc5 | 0;
const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
