import * as argument from "./arguments.ts";
import type { RobotCosts } from "./types.ts";

export type FullCosts = Record<keyof RobotCosts, number>;

/** Checks the costs that are given, and makes the others 1. */
export function robotCosts(given: RobotCosts | undefined): FullCosts {
  const costs = { spin: 1, halfSpin: 1, flip: 1, twist: 1, halfTwist: 1 };
  for (const [action, cost = 1] of Object.entries<number | undefined>(
    argument.record(given, "The costs"),
  )) {
    if (!Object.hasOwn(costs, action))
      argument.refuse("An action", Object.keys(costs).join(", "), action);
    if (!(typeof cost === "number" && cost >= 0 && cost <= 1e9))
      argument.refuse(`The cost of ${action}`, "from 0 to 1,000,000,000", cost);
    Object.assign(costs, { [action]: cost });
  }
  return costs;
}
