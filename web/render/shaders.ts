// The turn happens here, in the vertex shader: a frame of animation changes three uniforms.

const placing = /* glsl */ `
uniform mat4 projectionMatrix, modelViewMatrix;
uniform float size, angle;
uniform vec3 axis;
uniform vec2 slab;
in vec3 position, piece;
out vec3 viewPoint;

vec3 turned(vec3 v) {
  float height = dot(piece, axis);
  if (height < slab.x || height > slab.y) return v;
  vec3 along = axis * dot(axis, v);
  return along + (v - along) * cos(angle) + cross(axis, v) * sin(angle);
}
vec3 seen(vec3 direction) { return mat3(modelViewMatrix) * turned(direction); }
void place(vec3 offset) {
  viewPoint = (modelViewMatrix * vec4(turned(piece + offset / size), 1.)).xyz;
  gl_Position = projectionMatrix * vec4(viewPoint, 1.);
}`;

// Light is mostly ambient, so that a color looks like itself on every side.
const lighting = /* glsl */ `
precision highp float;
in vec3 viewPoint;
out vec4 result;

vec3 lit(vec3 color, vec3 normal, float gloss) {
  vec3 key = normalize(vec3(-2.5, 5., -1.5) - viewPoint);
  vec3 halfway = normalize(key - normalize(viewPoint));
  float sheen = pow(max(dot(normal, halfway), 0.), 22.);
  return color * (.88 + .14 * dot(normal, key)) + gloss * sheen;
}`;

export const body = {
  vertexShader: /* glsl */ `${placing}
in vec3 normal;
out vec3 viewNormal;
void main() {
  viewNormal = seen(normal);
  place(position);
}`,
  fragmentShader: /* glsl */ `${lighting}
uniform vec3 color;
in vec3 viewNormal;
void main() {
  vec3 normal = normalize(viewNormal);
  float rim = pow(1. - abs(dot(normal, normalize(viewPoint))), 3.);
  result = vec4(lit(color, normal, .2) + .1 * rim, 1.);
}`,
};

export const sticker = {
  vertexShader: /* glsl */ `${placing}
in vec3 right, down, color;
in vec4 radii;
in vec3 extras;
out vec2 at;
flat out vec3 fill, marks, viewRight, viewDown;
flat out vec4 corners;
void main() {
  at = vec2(position.x, -position.y);
  fill = color;
  marks = extras;
  corners = radii;
  viewRight = seen(right);
  viewDown = seen(down);
  place(cross(down, right) * 1.004 + right * at.x + down * at.y);
}`,
  fragmentShader: /* glsl */ `${lighting}
uniform sampler2D glyphs;
uniform float share, glyphColumns;
uniform vec3 highlight;
in vec2 at;
flat in vec3 fill, marks, viewRight, viewDown;
flat in vec4 corners;

float outside(float reach, float radius) {
  vec2 q = abs(at) - reach + radius;
  return length(max(q, 0.)) + min(max(q.x, q.y), 0.) - radius;
}
float covered(float gap) { return clamp(.5 - gap / fwidth(gap), 0., 1.); }

void main() {
  float glyph = marks.x, ink = marks.y, isHighlighted = marks.z;
  float radius = at.y < 0. ? (at.x < 0. ? corners.x : corners.y) : (at.x < 0. ? corners.w : corners.z);
  float gap = outside(share, radius);

  vec2 cell = vec2(mod(glyph, glyphColumns), floor(glyph / glyphColumns));
  vec3 color = mix(fill, vec3(ink), texture(glyphs, (cell + at * .5 + .5) / glyphColumns).a);
  // A mark lies on the rim and the gap around it, and leaves the color and the label in sight.
  color = mix(color, vec3(.12), isHighlighted * covered(-gap - .14));
  color = mix(color, highlight, isHighlighted * covered(-gap - .08));
  // A tile is slightly domed, and falls away at its rim.
  vec2 slope = at * .06 + normalize(max(abs(at) - share + radius + .1, 1e-4)) * sign(at) * smoothstep(-.1, 0., gap);
  vec3 normal = normalize(cross(viewDown, viewRight) + viewRight * slope.x + viewDown * slope.y);
  result = vec4(lit(color, normal, .2), covered(gap - .13 * isHighlighted));
}`,
};
