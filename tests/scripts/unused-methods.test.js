import { expect, test } from "vitest";
import { withoutUnusedMethods } from "../../scripts/lib/unused-methods.js";

test("only methods that nothing can reach are removed", () => {
  const code = `
    class Shape {
      constructor() { this.grow = function () {}; this.shrink = function () { this.orphan(); }; }
      draw() { const { outline } = this; this.grow(); this["fill"](); return outline; }
      outline() {}
      fill() {}
      orphan() { this.orphan(); }
      get area() { return 1; }
    }
    return new Shape();`;
  const body = withoutUnusedMethods(`function make() {${code}}`, ["draw"]);
  const shape = new Function(`${body} return make();`)();
  expect(shape.draw()).toBeTypeOf("function");
  expect([shape.shrink, shape.orphan, shape.area]).toEqual([undefined, undefined, 1]);
});
