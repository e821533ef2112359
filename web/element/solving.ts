// Loaded at the first solve or scramble.

import { SolverClient } from "../engine/solver/client.ts";

export { scramble, solve } from "../engine/solver/requests.ts";
export const client = new SolverClient();
