import type { TeachingMethod } from "../lessons/lessons.ts";

/** The method that Learn teaches. */
export const method: TeachingMethod = "beginner";
