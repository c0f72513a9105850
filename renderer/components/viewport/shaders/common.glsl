// Declarations prepended to every shader. Colours are in sRGB space.
uniform vec2 uGrid;
// The x of the map's west edge. A wrapping map can start at any column.
uniform float uWest;
// The part of the map that is baked: x, z, width, depth.
uniform vec4 uArea;
uniform float uTexel;
uniform float uPixelsPerHex;
uniform float uReliefScale;
uniform vec3 uSunDirection;
uniform vec3 uSunColor;
uniform vec3 uSkyColor;
uniform float uViewDistance;
uniform float uMemory;
uniform float uTime;
uniform sampler2D uNoise;
uniform sampler2D uCells;

const float ROW_PITCH = 0.8660254;
// The distance from a river to the edge of its valley, in tile widths.
const float VALLEY_REACH = 0.45;

// Falls from 1 at `edge0` to 0 at `edge1`. GLSL leaves `smoothstep` undefined for descending edges.
float smoothstepDown(float edge0, float edge1, float x) { return 1.0 - smoothstep(edge0, edge1, x); }

vec2 areaUv(vec2 point) { return (point - uArea.xy) / uArea.zw; }

// Converts `point` to the skewed lattice in which tile centres have integer coordinates.
vec2 toLattice(vec2 point) {
  float row = point.y / ROW_PITCH - 0.5;
  return vec2(point.x - 0.5 - 0.5 * row, row);
}

vec2 fromLattice(vec2 node) { return vec2(node.x + 0.5 + 0.5 * node.y, (node.y + 0.5) * ROW_PITCH); }

vec2 tileUv(vec2 node) {
  float column = clamp(node.x + floor(node.y * 0.5), uWest, uWest + uGrid.x - 1.0);
  return vec2(fract((column + 0.5) / uGrid.x), (node.y + 0.5) / uGrid.y);
}

// Returns the UV of `point` in a linearly filtered field, ignoring the half-tile offset of odd rows.
vec2 fieldUv(vec2 point) {
  return vec2(clamp(point.x - 0.25, uWest + 0.5, uWest + uGrid.x - 0.5), point.y / ROW_PITCH) / uGrid;
}

float distanceToRim(vec2 point) {
  vec2 inside = point - vec2(uWest, 0.0);
  vec2 nearer = min(inside, vec2(uGrid.x, uGrid.y * ROW_PITCH) - inside);
  return min(nearer.x, nearer.y);
}

// The three tiles nearest to a point, and its barycentric weights.
struct Trio { vec2 a; vec2 b; vec2 c; vec3 weights; };

Trio trioAt(vec2 point) {
  vec2 lattice = toLattice(point);
  vec2 base = floor(lattice);
  vec2 part = lattice - base;
  float beyond = part.x + part.y - 1.0;
  float upper = step(0.0, beyond);
  return Trio(base + upper, base + vec2(1, 0), base + vec2(0, 1), vec3(abs(beyond), mix(part, 1.0 - part.yx, upper)));
}

vec2 nearestNode(Trio trio) {
  vec3 w = trio.weights;
  return w.x >= max(w.y, w.z) ? trio.a : w.y >= w.z ? trio.b : trio.c;
}

float luminance3(vec3 color) { return dot(color, vec3(0.299, 0.587, 0.114)); }

vec3 remembered(vec3 color) { return mix(color, luminance3(color) * vec3(1.0, 0.93, 0.8) + 0.04, 0.72 * uMemory); }

// Blends `color` toward the sky colour beyond the camera's target distance. `share` scales the effect, and is 0 under
// an opaque lens or in an unexplored area.
vec3 hazed(vec3 color, vec3 position, float share) {
  return mix(color, uSkyColor, 0.2 * share * smoothstep(1.0, 1.6, distance(position, cameraPosition) / uViewDistance));
}

// Applies sun and ambient light. For flat ground in full sunlight the result is approximately `color`, so that the map
// matches its legend.
vec3 lit(vec3 color, vec3 normal, float sunlight, float openness) {
  float facing = max(dot(normal, uSunDirection) + 0.08, 0.0) / (uSunDirection.y + 0.08);
  vec3 ambient = mix(vec3(1.0), uSkyColor * uSkyColor, 0.66) * (0.3 + 0.22 * normal.y) * openness;
  vec3 light = ambient + mix(vec3(1.0), uSunColor * uSunColor, 0.8) * 0.68 * facing * sunlight * mix(openness, 1.0, 0.6);
  vec3 shaded = color * sqrt(max(light, 0.0));
  // Highlight compression preserves the shading of sunlit snow.
  vec3 over = max(shaded - 0.86, 0.0);
  return shaded - over + over / (1.0 + 5.0 * over);
}
