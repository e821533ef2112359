// What the questions of group theory take and give.

export type Parity = "even" | "odd";

/** What a sequence does. */
export interface Analysis {
  /** Of pieces, with the twist or flip gained in one lap: "(URF RDF)+ (UR UB FR)". */
  cycles: string;
  stickerCycles: string;
  /** Each piece that moves, and below it where it goes. */
  twoRow: [from: string[], to: string[]];
  /** Of the permutation of the stickers, so orientation counts. */
  order: number;
  /** Less than `order` where a rotation or look-alike centers are left over. */
  repeatsToSolved: number;
  /** Of the corners' permutation. Under face turns of a 3×3×3, the edges' is the same. */
  parity: Parity;
  edgeParity: Parity;
  /** Indexes into the facelet string: all stickers that move, and one's way round each cycle. */
  moved: number[];
  paths: number[][];
}

/** Three stickers to cycle, two corners to twist (the first clockwise), or two edges to flip. */
export type SmallChange =
  { cycle: readonly string[] } | { twist: readonly string[] } | { flip: readonly string[] };

export interface FoundSequence {
  /** In bracket form. */
  alg: string;
  /** The same, written out. */
  moves: string;
  length: number;
}

/** A list of sequences, or one text such as "<R, U>". */
export type Generators = string | readonly string[];

export interface GroupFacts {
  order: bigint;
  abelian: boolean;
  /** Whether the given cube, in some hold or else `asHeld`, lies in the group; `null` without one. */
  contains: boolean | null;
}

export interface GroupTable {
  /** The identity first. */
  elements: string[];
  /** Indexes into `elements`: the row's element, then the column's. */
  products: number[][];
}

export interface PermutationFacts {
  cycles: string;
  inverse: string;
  order: number;
  parity: Parity;
}
