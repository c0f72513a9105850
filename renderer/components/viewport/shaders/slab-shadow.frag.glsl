// The soft drop shadow below the slab.
uniform float uSlabDepth;
varying vec3 vPosition;

void main() {
  vec2 halfSize = 0.5 * vec2(uGrid.x + 0.5, uGrid.y * ROW_PITCH);
  float away = length(max(abs(vPosition.xz - vec2(uWest, 0.0) - halfSize) - halfSize, 0.0)) / uSlabDepth;
  float spread = smoothstepDown(-1.0, 2.6, away);
  gl_FragColor = vec4(0.01, 0.02, 0.04, 0.3 * spread * spread + 0.2 * smoothstepDown(0.0, 0.35, away));
}
