/* global Module */
/* eslint-disable no-unused-vars -- the glue around this uses them */
// The loader says how a thread's worker is started, in Node too.
var Worker = Module["Worker"];
// The glue's `waitAsync` never ends, so no module's memory would ever be freed. Where there is none,
// as in some browsers, it uses messages.
var Atomics = Object.create(globalThis.Atomics ?? null, { waitAsync: { value: undefined } });
