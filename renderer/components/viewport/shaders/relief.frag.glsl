// Generates the relief from tile data. Outputs height, shore value (positive on land), rock height or negated water
// depth, and river value (positive inside a river).
uniform sampler2D uLand;
uniform sampler2D uRivers;
varying vec2 vUv;

const float TAU = 6.2831853;
// The squared distance from a tile's corner to the nearest tile centre in its second ring. The kernel weight is 0 at
// this distance.
const float KERNEL_REACH = 1.333;
const vec2 RING[7] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, -1), vec2(0, -1), vec2(-1, 0), vec2(-1, 1), vec2(0, 1));

vec2 random2(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 4096);
  uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca6bu;
  mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
  return vec2(ivec2(mixed >> 16, (mixed ^ mixed >> 13) & 0xffffu)) / 32768.0 - 1.0;
}

// Returns gradient noise and its derivatives at `point`.
vec3 noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 f = point - cell;
  vec2 ease = f * f * (3.0 - 2.0 * f);
  vec2 g00 = random2(cell), g10 = random2(cell + vec2(1, 0)), g01 = random2(cell + vec2(0, 1)), g11 = random2(cell + 1.0);
  vec3 n00 = vec3(dot(g00, f), g00), n10 = vec3(dot(g10, f - vec2(1, 0)), g10);
  vec3 n01 = vec3(dot(g01, f - vec2(0, 1)), g01), n11 = vec3(dot(g11, f - 1.0), g11);
  vec3 north = mix(n00, n10, ease.x), south = mix(n01, n11, ease.x);
  vec2 across = vec2(mix(n10.x - n00.x, n11.x - n01.x, ease.y), south.x - north.x);
  return 1.6 * (mix(north, south, ease.y) + vec3(0.0, 6.0 * f * (1.0 - f) * across));
}

// Returns the height and gradient of erosion waves whose crests run down `slope`, forming spurs and gullies.
vec3 gullies(vec2 point, vec2 slope) {
  vec2 contour = vec2(slope.y, -slope.x) / (length(slope) + 0.12);
  vec2 cell = floor(point);
  vec2 f = point - cell;
  vec2 ease = f * f * (3.0 - 2.0 * f);
  vec2 wave = vec2(0.0);
  for (int index = 0; index < 4; index++) {
    vec2 corner = vec2(index & 1, index >> 1);
    vec2 weight = mix(1.0 - ease, ease, corner);
    float phase = TAU * dot(f - corner - 0.45 * random2(cell + corner), contour);
    wave += weight.x * weight.y * vec2(cos(phase), -sin(phase));
  }
  // Folding the wave sharpens each spur into a crest.
  return vec3(0.7 - 1.7 * sqrt(max(0.5 - 0.5 * wave.x, 0.002)), wave.y * contour);
}

// Returns 1 if the bake resolves `wavelength`, fading to 0 where it would alias.
float resolved(float wavelength) { return smoothstep(1.5, 4.0, wavelength / uTexel); }

void main() {
  vec2 point = uArea.xy + vUv * uArea.zw;
  vec4 broad = texture2D(uNoise, point * 0.055) - 0.5;
  vec4 fine = texture2D(uNoise, point * 0.19) - 0.5;
  vec2 warped = point + 0.42 * broad.xy + 0.16 * fine.xy;
  vec2 home = nearestNode(trioAt(warped));

  float total = 0.0, landShare = 0.0, landHeight = 0.0, waterHeight = 0.0, depth = 0.0, rugged = 0.0;
  vec3 peaks = vec3(0.0);
  for (int index = 0; index < 7; index++) {
    vec2 node = home + RING[index];
    vec4 tile = texture2D(uLand, tileUv(node));
    vec2 offset = warped - fromLattice(node);
    float weight = max(1.0 - dot(offset, offset) / KERNEL_REACH, 0.0);
    weight *= weight;
    total += weight;
    landShare += weight * (1.0 - tile.z);
    landHeight += weight * (1.0 - tile.z) * tile.x;
    waterHeight += weight * tile.z * tile.x;
    depth += weight * tile.w;
    rugged += weight * tile.y;

    // Each rugged tile adds one cone. Summing the cubes of the cone heights joins adjacent peaks with a saddle.
    vec2 chance = random2(node);
    vec2 fromSummit = offset - 0.13 * chance;
    float away = length(fromSummit) + 1e-4;
    float tall = tile.y * (1.0 + 0.3 * chance.x * chance.y + 0.18 * chance.y);
    float cone = tall * max(1.0 - away / 0.96, 0.0);
    peaks += cone * cone * vec3(cone, -tall * fromSummit / away);
  }
  landHeight /= max(landShare, 1e-5);
  waterHeight = total - landShare > 1e-4 ? waterHeight / (total - landShare) : landHeight;
  rugged /= total;
  depth /= total;
  float shore = landShare / total - 0.5 + 0.1 * fine.z * resolved(0.4);
  float summit = pow(peaks.x + 1e-9, 1.0 / 3.0);
  vec2 slope = peaks.yz / (summit * summit + 1e-4);

  float river = texture2D(uRivers, vUv).r - VALLEY_REACH;
  float valley = smoothstep(-VALLEY_REACH, 0.0, river);
  vec3 rolling = noise(point * 0.83);
  float inland = smoothstep(0.0, 0.46, shore);
  float rock = 0.0;
  float height;

#if defined(CLOUD_DECK)
  float heaps = 1.0 - pow(texture2D(uCells, warped * vec2(0.011, 0.02)).y, 2.0);
  float billows = 0.7 * heaps + 0.16 * (1.0 - pow(texture2D(uCells, warped * 0.05).y, 2.0)) + 0.03 * rolling.x;
  height = mix(waterHeight, landHeight, landShare / total) + billows * resolved(1.5);
  shore = 0.5;
  river = -VALLEY_REACH;
#elif defined(CAVERN)
  // Here `rugged` is the fraction of solid rock, rendered as a terraced wall with a flat top.
  float crags = noise(point * 2.7).x * 0.09 + noise(point * 6.1).x * 0.04;
  float solid = rugged + crags * resolved(0.4);
  rock = 0.3 * smoothstep(0.2, 0.4, solid) + 0.3 * smoothstep(0.44, 0.58, solid) + 0.4 * smoothstep(0.62, 0.76, solid);
  height = mix(waterHeight, landHeight + 0.05 + 0.04 * rolling.x + 0.2 * crags, inland);
  vec4 slabs = texture2D(uCells, warped * 0.036);
  float roof = 1.3 * sqrt(uReliefScale) + (0.1 * crags + 0.16 * min(slabs.x, 0.45) + 0.1 * rolling.x) * resolved(1.0);
  height = mix(height, roof, rock * smoothstep(0.0, 0.2, shore));
#else
  vec3 spine = noise(point * 0.42 + 31.0);
  float ridge = 1.0 - abs(spine.x);
  float alpine = smoothstep(0.2, 0.6, rugged);
  float mass = mix(0.5 * summit + 0.25 * rugged * (0.6 + rolling.x), 0.78 * summit + 0.5 * rugged * ridge * ridge, alpine);
  slope = 0.78 * slope - 0.42 * rugged * ridge * sign(spine.x) * spine.yz + 0.06 * rolling.yz;

  float carve = (0.25 + 0.75 * alpine) * min(rugged, 0.8);
  vec3 spurs = gullies(point * 1.9, slope) * resolved(0.5);
  slope += 0.55 * carve * spurs.yz;
  vec3 ribs = gullies(point * 4.3 + 7.0, slope) * resolved(0.23);
  slope += 0.45 * carve * ribs.yz;
  vec3 furrows = gullies(point * 9.7 + 3.0, slope) * resolved(0.1);
  mass += carve * (0.125 * spurs.x + 0.056 * ribs.x + 0.022 * furrows.x);
  mass *= (1.0 - 0.85 * valley * valley) * mix(0.75, 1.0, resolved(1.0));

  float hummocks = noise(point * vec2(2.6, 1.9) + rolling.yz * 0.3).x;
  float swell = (0.075 * rolling.x * resolved(0.7) + 0.02 * (0.4 - abs(hummocks)) * resolved(0.25)) * (1.0 + 1.5 * broad.z);
  float plain = 0.08 + swell * (1.0 - valley) - 0.06 * valley * valley;
  height = mix(waterHeight, landHeight + plain + mass, inland);
  rock = max(mass, 0.0) * inland;
#endif

  depth *= smoothstepDown(-0.5, 0.05, shore) * (1.0 + (0.05 * rolling.x * resolved(1.0) + 0.12 * broad.w) / uReliefScale);
  gl_FragColor = vec4(height, shore, shore > 0.0 ? rock : -depth, river);
}
