import type { Cube } from "../engine/cube.ts";
import type { ErrorCode, QuarterturnError } from "../engine/errors.ts";

/** The `detail` of each event. `index` is the number of the timeline's moves that have been made. */
export interface QuarterTurnDetails {
  /** The move that leads to `index` has begun to play. */
  movestart: { move: string; index: number };
  /** A move has finished on screen. One played backward comes as its inverse. */
  move: { move: string; index: number };
  /**
   * A person has just asked for a move, by drag or key. It takes the place `index`.
   * `time` is when, on the clock of `performance.now()`, however late it is shown.
   */
  turn: { move: string; index: number; time: number };
  statechange: { cube: Cube; index: number };
  /** A move has solved the cube. */
  solved: { cube: Cube; index: number };
  /** A sticker was tapped: its index in the facelet string. */
  pick: { sticker: number };
  error: {
    /** Absent if the element could not load. */
    attribute: string | undefined;
    code: ErrorCode;
    message: string;
    start: number | undefined;
    end: number | undefined;
    error: QuarterturnError;
  };
}

export type QuarterTurnEventMap = Omit<HTMLElementEventMap, keyof QuarterTurnDetails> & {
  [Type in keyof QuarterTurnDetails]: CustomEvent<QuarterTurnDetails[Type]>;
};

export type TypedListening<Options> = <Type extends keyof QuarterTurnDetails>(
  type: Type,
  listener: (event: QuarterTurnEventMap[Type]) => void,
  options?: boolean | Options,
) => void;
