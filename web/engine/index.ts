export type { ApplyOptions, Cube } from "./cube.ts";
export type { Quarterturn } from "./engine.ts";
export { load, type LoadOptions } from "./load.ts";
export { type ErrorCode, QuarterturnError } from "./errors.ts";
export type { Face } from "./face.ts";
export type * from "./group-types.ts";
export type * from "./scan-types.ts";
export type * from "./search-types.ts";
export type * from "./types.ts";
