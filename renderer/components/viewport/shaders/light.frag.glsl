// Bakes the lighting of the relief. Outputs the normal's x and z, sun visibility and ambient occlusion (`openness`).
uniform sampler2D uRelief;
varying vec2 vUv;

const int SHADOW_STEPS = 11;
const int SKY_TAPS = 6;
// The sea floor affects only the shading, not the geometry.
const float SEA_FLOOR_RELIEF = 1.1;

vec4 reliefAt(vec2 offset) { return texture2D(uRelief, vUv + offset / uArea.zw); }

float shapeAt(vec2 offset) {
  vec4 relief = reliefAt(offset);
  return relief.x + SEA_FLOOR_RELIEF * uReliefScale * min(relief.z, 0.0);
}

void main() {
  float height = reliefAt(vec2(0.0)).x;
  vec2 across = vec2(0.6 * uTexel, 0.0);
  vec2 fall = vec2(shapeAt(-across) - shapeAt(across), shapeAt(-across.yx) - shapeAt(across.yx));
  vec3 normal = normalize(vec3(fall.x, 2.0 * across.x, fall.y));

  vec2 sunward = normalize(uSunDirection.xz);
  // Shadows use a lower sun elevation than diffuse lighting, which emphasises relief without darkening it.
  float sunRise = 0.72 * uSunDirection.y / length(uSunDirection.xz);
  float reach = max(0.06, 1.2 * uTexel);
  float horizon = -1.0;
  for (int index = 0; index < SHADOW_STEPS; index++) {
    horizon = max(horizon, (reliefAt(sunward * reach).x - height) / reach);
    reach *= 1.45;
  }
  float sunlight = smoothstepDown(sunRise - 0.2, sunRise + 0.2, horizon);

  float enclosed = 0.0;
  for (int index = 0; index < SKY_TAPS; index++) {
    float radius = max(0.17, 1.5 * uTexel) * (index % 2 == 0 ? 1.0 : 3.2);
    float angle = float(index) * 1.0472;
    enclosed += clamp((reliefAt(radius * vec2(cos(angle), sin(angle))).x - height) / radius, -0.7, 1.0);
  }
  float openness = clamp(0.8 - 0.2 * enclosed, 0.25, 1.0);
  gl_FragColor = vec4(normal.xz * 0.5 + 0.5, sunlight, openness);
}
