import * as v from "valibot";

/** Set in a tab that reloads to show what a backup has brought. */
export const restoredFormat = { name: "restored", schema: v.boolean() };
