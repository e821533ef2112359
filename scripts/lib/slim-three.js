import path from "node:path";
import { root } from "./shell.js";

/**
 * WebGLRenderer imports the shaders of all of three.js's materials, which no tree shaking removes.
 * We use none of those materials, so this bundler plug-in builds from source and blanks them.
 */
export const slimThree = {
  name: "slim-three",
  enforce: /** @type {const} */ ("pre"),
  /** @param {string} id */
  resolveId: (id) => (id === "three" ? path.join(root, "node_modules/three/src/Three.js") : null),
  /** @param {string} id */
  load: (id) =>
    /three[\\/]src[\\/].*\.glsl\.js$/.test(id)
      ? 'export const vertex = "", fragment = ""; export default "";'
      : null,
};
