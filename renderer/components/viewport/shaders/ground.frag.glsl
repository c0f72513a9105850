// Shades land, water and covers. The expensive terms are baked, so this shader only samples and blends them.
uniform sampler2D uRelief;
uniform sampler2D uLight;
uniform sampler2D uShade;
uniform sampler2D uGround;
uniform sampler2D uCover;
uniform sampler2D uState;
uniform sampler2D uTint;
uniform vec3 uRiverColor;
uniform float uGridStrength;
varying vec3 vPosition;

struct Colors { vec4 land; vec4 water; };

// Returns the colour and glow of land and water at `point`, interpolated separately to avoid colour bleeding.
Colors colorsAt(vec2 point) {
  Trio trio = trioAt(point);
  mat3x4 tiles = mat3x4(
    texture2D(uGround, tileUv(trio.a)), texture2D(uGround, tileUv(trio.b)), texture2D(uGround, tileUv(trio.c)));
  vec3 flags = vec3(tiles[0].a, tiles[1].a, tiles[2].a);
  vec3 isWater = step(0.5, flags);
  vec3 glow = 2.0 * flags - isWater;
  vec3 sharp = trio.weights * trio.weights;
#ifndef CLOUD_DECK
  sharp *= sharp;
#endif
  vec3 land = (sharp + 1e-5) * (1.0 - isWater) + 1e-9;
  vec3 water = (trio.weights + 1e-3) * isWater + 1e-9;
  land /= land.x + land.y + land.z;
  water /= water.x + water.y + water.z;
  return Colors(vec4((tiles * land).rgb, dot(glow, land)), vec4((tiles * water).rgb, dot(glow, water)));
}

float edge(float value, float softness) { return clamp(value / softness + 0.5, 0.0, 1.0); }

// Zero-centred noise at three scales, and cellular noise with cells about one tile wide.
struct Grain { vec4 broad; vec4 fine; vec4 speck; vec4 cells; };

vec3 landColor(vec3 biome, vec4 relief, vec3 normal, float canopy, Grain grain) {
  float mottle = 0.13 * grain.broad.z + 0.08 * grain.fine.z + 0.08 * grain.speck.z;
  vec3 color = biome * (1.0 + mottle + vec3(0.09, 0.02, -0.05) * grain.broad.w);
  float beds = sin(vPosition.y * 30.0 + 12.0 * grain.broad.z);
#if defined(CLOUD_DECK)
  return color;
#elif defined(CAVERN)
  vec3 wall = vec3(0.5, 0.45, 0.45) * (0.95 + 0.1 * beds + 0.3 * grain.fine.x);
  vec3 roof = vec3(0.25, 0.26, 0.33) * (1.0 + mottle);
  return mix(mix(color * 1.15, wall, smoothstep(0.03, 0.16, relief.z)), roof, smoothstep(0.86, 0.99, relief.z));
#else
  color *= 1.0 - canopy * (0.04 + 0.2 * smoothstep(-0.15, 0.2, grain.fine.w));
  vec3 stone = mix(vec3(0.67, 0.64, 0.61), biome, 0.34) * (1.0 + 0.05 * beds + 0.16 * grain.fine.x + 0.2 * grain.speck.x);
  color = mix(color, stone, smoothstep(0.42, 0.66, relief.z + 0.4 * (1.0 - normal.y) + 0.25 * grain.fine.y));
  // River banks are greener and darker, and flat shores are sandy.
  color *= 1.0 - vec3(0.2, 0.06, 0.17) * smoothstep(-0.36, 0.0, relief.w + 0.15 * grain.fine.y);
#ifdef VOID
  return color;
#endif
  vec3 sand = mix(vec3(0.93, 0.87, 0.7), biome, 0.28) * (0.86 + 0.14 * smoothstep(0.0, 0.06, relief.y));
  return mix(color, sand, 0.85 * smoothstepDown(0.12, 0.22, relief.y + 0.2 * grain.broad.z + relief.z));
#endif
}

vec3 waterColor(vec3 biome, vec4 relief, Grain grain, float near, float calm) {
  float depth = max(-relief.z, 0.0);
  float offshore = -relief.y;
#ifdef CAVERN
  vec3 color = biome * (1.15 - 0.6 * smoothstep(0.0, 0.3, depth));
  calm = 0.75;
#else
  // Lakes and wide rivers are above sea level, and get weaker shallows and surf.
  float inland = smoothstep(0.0, 0.004, relief.x) * step(0.02, offshore);
  calm = max(calm, 0.6 * inland);
  vec3 shallows = biome + (1.0 - biome) * (1.0 - 0.7 * inland) * (0.08 + 0.28 * biome * vec3(0.9, 1.3, 0.6));
  vec3 color = mix(shallows, biome * 1.16, smoothstep(0.0, 0.45, depth));
  color *= 1.0 - vec3(0.3, 0.24, 0.16) * smoothstep(0.4, 1.1, depth);
#endif
  float crests = smoothstepDown(0.0, 0.04, abs(grain.fine.x + 0.6 * grain.broad.z)) * smoothstep(0.05, 0.3, grain.fine.y);
  color += near * (0.06 * crests + 0.025 * grain.fine.z + 0.025 * grain.speck.z);

  calm = max(calm, smoothstep(-0.12, 0.0, relief.w));
  float surf = smoothstepDown(0.03, 0.11, offshore + 0.1 * grain.fine.y + 0.05 * grain.speck.y);
  float breaker = smoothstepDown(0.0, 0.05, abs(offshore - 0.27 - 0.1 * grain.broad.z + 0.03 * sin(uTime)));
  breaker *= smoothstep(-0.1, 0.2, grain.fine.w + grain.broad.w) * near;
  return mix(color, vec3(0.96, 0.99, 1.0), (0.55 * surf + 0.34 * breaker) * (1.0 - calm));
}

// Blends pack ice over `water` as floes, which shrink as the ice coverage decreases.
vec3 withIce(vec3 water, vec4 cover, Grain grain, float pixel) {
  float pack = clamp(1.5 * cover.a + 0.5 * grain.broad.x * (1.0 - cover.a), 0.0, 1.0);
  float thinning = smoothstepDown(0.05, 0.95, pack + 0.45 * (grain.cells.z - 0.5) * (1.0 - pack));
  float floe = edge(grain.cells.x - 0.025 - 0.8 * thinning * thinning, 0.02 + pixel) * smoothstep(0.02, 0.12, cover.a);
  vec3 slush = mix(water, cover.rgb * vec3(0.66, 0.82, 0.93), 0.88 * pack * pack * smoothstep(0.0, 0.1, cover.a));
  // At a distance the floes would alias, so they fade to their mean coverage.
  floe = mix(floe, smoothstep(0.1, 1.0, pack), 0.8 * smoothstep(0.04, 0.16, pixel));
  return mix(slush, cover.rgb * vec3(0.97, 0.99, 1.02) * (0.97 + 0.06 * grain.cells.w + 0.05 * grain.broad.y), floe);
}

float snowOn(vec4 relief, vec3 normal, float lying, vec4 state, Grain grain) {
#if defined(CAVERN) || defined(VOID)
  float summit = 0.0;
#else
  float line = mix(1.4, 0.55, state.y);
  float summit = smoothstep(0.0, 0.05, relief.z + 0.22 * grain.fine.y - line) * step(0.01, state.y);
#endif
  float drifts = lying + 0.3 * grain.broad.z + 0.25 * grain.fine.z + 0.1 * grain.speck.z;
  // Snow is partly transparent, so that the biome colour remains visible.
  float blanket = smoothstep(0.3, 0.9, drifts) * smoothstep(0.0, 0.1, lying) * (0.76 - 0.42 * state.x + 0.4 * grain.broad.w);
  // Steep slopes get less snow, which exposes the ridges of a peak.
  float holds = smoothstep(0.3, 0.44, normal.y + 0.25 * grain.fine.x + 0.2 * grain.speck.x);
  return max(blanket, summit) * (0.15 + 0.85 * holds);
}

float gridLine(Trio trio, float pixel) {
  vec3 w = trio.weights;
  float toBorder = 0.5 * (2.0 * max(w.x, max(w.y, w.z)) + min(w.x, min(w.y, w.z)) - 1.0);
  return smoothstepDown(0.0, 0.006 + pixel, toBorder) * uGridStrength * smoothstepDown(0.0, 0.24, pixel);
}

void main() {
  vec2 point = vPosition.xz;
  vec2 uv = areaUv(point);
  vec4 relief = texture2D(uRelief, uv);
  vec4 light = texture2D(uLight, uv);
  float near = smoothstep(9.0, 30.0, uPixelsPerHex);
  float pixel = length(fwidth(point)) * 0.7;

  Grain grain;
  grain.broad = texture2D(uNoise, point * 0.055) - 0.5;
  grain.fine = (texture2D(uNoise, point * 0.31) - 0.5) * smoothstep(2.0, 16.0, uPixelsPerHex);
  grain.speck = vec4(0.0);
  if (uPixelsPerHex > 28.0) grain.speck = (texture2D(uNoise, point * 1.3) - 0.5) * smoothstep(28.0, 70.0, uPixelsPerHex);
  grain.cells = texture2D(uCells, point * 0.043 + 0.014 * grain.broad.zw);

  vec2 warped = point + 0.42 * grain.broad.xy + 0.26 * grain.fine.xy + 0.1 * grain.speck.xy;
#ifdef CLOUD_DECK
  // Anisotropic domain warping stretches the cloud decks into streaks and eddies.
  vec4 eddies = texture2D(uNoise, point * vec2(0.011, 0.02)) - 0.5;
  vec4 jets = texture2D(uNoise, point * vec2(0.006, 0.06) + vec2(0.04, 0.16) * eddies.xy) - 0.5;
  warped = point + vec2(1.6, 1.3) * jets.xy + 0.8 * eddies.zw;
  grain.broad.zw = vec2(1.7, 2.0) * jets.zw;
#endif
  Colors colors = colorsAt(warped);
#ifdef CLOUD_DECK
  colors.land = mix(colors.land, colorsAt(point + vec2(5.0, 3.5) * jets.wz + 3.0 * eddies.yx).land, 0.4);
#endif
  vec4 cover = texture2D(uCover, fieldUv(warped));
  // The channels are canopy cover, summit frost, cloud and fire.
  vec4 state = texture2D(uState, fieldUv(warped));
  vec3 normal = vec3(light.x * 2.0 - 1.0, 0.0, light.y * 2.0 - 1.0);
  normal.y = sqrt(max(1.0 - dot(normal, normal), 0.0));

  float shoreWidth = fwidth(relief.y) + 1e-4;
  float onLand = edge(relief.y, shoreWidth);
  float glow = mix(colors.water.a, colors.land.a, onLand);
  float snow = snowOn(relief, normal, cover.a, state, grain);
  vec3 land = mix(landColor(colors.land.rgb, relief, normal, state.x, grain), cover.rgb, snow);
  land = mix(land, vec3(0.16, 0.11, 0.09), 0.8 * smoothstep(0.03, 0.3, state.w));
  vec3 water = withIce(waterColor(colors.water.rgb, relief, grain, near, glow), cover, grain, pixel);

  float inRiver = edge(relief.w, pixel) * onLand;
  vec3 river = mix(uRiverColor * (1.05 - 2.6 * min(relief.w, 0.07)), cover.rgb * vec3(0.66, 0.8, 0.92), 0.7 * snow);
  vec3 color = remembered(mix(water, mix(land, river, inRiver), onLand));

  Trio trio = trioAt(point);
  vec4 tint = texture2D(uTint, tileUv(nearestNode(trio)));
  color = color * tint.a + tint.rgb;
  // The coastline remains visible as a dark line under a lens.
  color *= 1.0 - 0.6 * (1.0 - tint.a) * smoothstepDown(0.3, 1.4, abs(relief.y) / shoreWidth);
  float border = gridLine(trio, pixel);
#ifdef CLOUD_DECK
  border *= 0.5 * near * near;
#endif
  color *= 1.0 + border * mix(0.11, -0.17 * smoothstepDown(0.2, 0.7, relief.z), onLand);

  // `level` flattens the normal, so that sea floor shading is hidden under ice, a lens or a sloping river.
  float level = max(inRiver, (1.0 - onLand) * max(min(1.5 * cover.a + 200.0 * relief.x, 1.0), 1.0 - tint.a));
#ifdef CLOUD_DECK
  level = 0.35;
#endif
  normal = normalize(mix(normal, vec3(0, 1, 0), level) + 0.22 * onLand * vec3(grain.speck.x, 0.0, grain.speck.y));
  vec2 shade = texture2D(uShade, uv).rg;
  float sunlight = light.z * (1.0 - 0.75 * shade.x) * (1.0 - 0.55 * shade.y);
  vec3 shaded = lit(color, normal, sunlight, 1.25 * light.w * (1.0 - 0.2 * shade.x));

  float embers = smoothstep(0.1, 0.6, state.w) * smoothstep(0.0, 0.25, grain.fine.x) * onLand;
  float veins = 0.6 + 0.7 * smoothstepDown(0.0, 0.22, abs(grain.broad.z + 0.5 * grain.fine.z));
#ifdef CAVERN
  glow *= smoothstepDown(0.1, 0.7, relief.z);
#endif
  shaded = mix(shaded, color * (0.45 + 0.75 * veins), glow) + tint.a * embers * vec3(0.9, 0.35, 0.05);

  // Specular highlight on open water, on the sun's side of the view.
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 swell = normalize(vec3(0.22 * grain.fine.x + 0.1 * grain.broad.z, 1.0, 0.22 * grain.fine.y + 0.1 * grain.broad.w));
  float sheen = max(dot(swell, normalize(toEye + vec3(-0.35, 0.62, -0.7))), 0.0);
#ifdef SURFACE
  shaded += uSkyColor * 0.13 * pow(sheen, 40.0) * (1.0 - onLand) * (1.0 - level) * sunlight * tint.a;
#endif
  shaded = hazed(shaded, vPosition, tint.a);

  float opacity = 1.0;
#ifdef VOID
  // In the `void` setting, deep water is empty space, rendered as translucent fog that a lens can still tint.
  float emptiness = smoothstep(0.0, 0.05, -relief.z) * smoothstep(0.25, 0.5, state.y);
  float mist = smoothstep(-0.15, 0.35, texture2D(uNoise, point * 0.009 + 0.03 * grain.broad.xy).x - 0.5);
  mist *= smoothstep(0.0, 6.0, distanceToRim(point));
  shaded = mix(shaded, uSkyColor * 0.8 + 0.1, emptiness * tint.a * max(mist, border));
  opacity = mix(1.0, 0.22 * mist + 0.16 * border + 0.8 * (1.0 - tint.a), emptiness);
#endif
  gl_FragColor = vec4(shaded, opacity);
}
