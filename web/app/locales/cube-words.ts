// The element has its English in itself. In other languages its words come from a catalog too.

import { IntlMessageFormat } from "intl-messageformat";
import type { Label, Words } from "../../element/words.ts";
import type { Text } from "./text.ts";

type Id =
  | Label
  | "speed"
  | "progress"
  | "described"
  | "held"
  | "keyHelp"
  | "prime"
  | "faceTurn"
  | "made"
  | "solved";

export const cubeWords =
  (language: string, catalog: Record<Id, string>) =>
  (t: Text): Words => {
    const say = (id: Id, values?: Record<string, string | number>) =>
      new IntlMessageFormat(catalog[id], language).format(values) as string;
    // The bar asks on every frame.
    const said = new Map<string, string>();
    const remembered = (id: Id, values?: Record<string, number>) => {
      const key = JSON.stringify([id, values]);
      if (said.size > 100) said.clear();
      if (!said.has(key)) said.set(key, say(id, values));
      return said.get(key) ?? "";
    };
    return {
      label: remembered,
      speed: (multiplier) => remembered("speed", { multiplier }),
      position: (index, length) => remembered("progress", { index, length }),
      cube(size, isSolved, hold) {
        const cube = say("described", { size, state: isSolved ? "solved" : "scrambled" });
        if (!hold) return cube;
        return say("held", { cube, top: t(`color.${hold.top}`), front: t(`color.${hold.front}`) });
      },
      withKeyHelp: (cube) => say("keyHelp", { cube }),
      move(name, faceTurn) {
        const move = name.endsWith("'") ? say("prime", { move: name.slice(0, -1) }) : name;
        if (!faceTurn) return move;
        return say("faceTurn", { move, side: t(`side.${faceTurn.side}`), turn: faceTurn.turn });
      },
      moveMade: (move, index, length, isNewlySolved) =>
        isNewlySolved ? say("solved", { move }) : say("made", { move, index, length }),
    };
  };
