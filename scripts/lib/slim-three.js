// WebGLRenderer reaches nearly all of three.js, so tree shaking leaves it whole. Two meshes with
// shaders of their own need about a third. This bundler plug-in leaves out the rest.

import path from "node:path";
import { root } from "./shell.js";
import { withoutUnusedMethods } from "./unused-methods.js";

/** Parts that the renderer makes in any case, with what it calls on them when they are not in use. */
const idleParts = {
  WebGLEnvironments: "get() { return null; }",
  WebGLMaterials: "refreshMaterialUniforms() {}",
  WebGLMorphtargets: "",
  WebGLShadowMap: "enabled = false; render() {}",
  WebGLUniformsGroups: "",
  WebXRManager: `enabled = false; isPresenting = false; addEventListener() {}
    getEnvironmentBlendMode() {}`,
};

/** Modules that only other materials, backgrounds and outputs reach, with what each exports. */
const unreached = {
  BackgroundBlurGenerator: "BackgroundBlurGenerator",
  DFGLUTData: "getDFGLUT",
  ShaderChunk: "ShaderChunk",
  ShaderLib: "ShaderLib",
  WebGLOutput: "WebGLOutput",
};

const standIns = new Map([
  ...Object.entries(idleParts).map(
    ([name, body]) => /** @type {const} */ ([name, `export class ${name} { ${body} }`]),
  ),
  ...Object.entries(unreached).map(
    ([name, exported]) => /** @type {const} */ ([name, `export const ${exported} = {};`]),
  ),
]);

/** @param {{ moduleIds: string[] }} chunk */
export const holdsThree = ({ moduleIds }) =>
  moduleIds.some((id) => id.endsWith("WebGLRenderer.js"));

export const slimThree = {
  name: "slim-three",
  enforce: /** @type {const} */ ("pre"),
  /** @param {string} id */
  resolveId: (id) => (id === "three" ? path.join(root, "node_modules/three/src/Three.js") : null),
  /** @param {string} id */
  load: (id) => (/three[\\/]src[\\/]/.test(id) && standIns.get(path.basename(id, ".js"))) || null,
  /** @param {string} code @param {{ moduleIds: string[] }} chunk */
  renderChunk: (code, chunk) => (holdsThree(chunk) ? withoutUnusedMethods(code, ["draw"]) : null),
};
