// Modulates the cloud field with noise and writes the cloud thickness to the green channel.
uniform sampler2D uState;
uniform float uCloudStrength;
uniform float uDrift;
varying vec2 vUv;

void main() {
  vec2 point = uArea.xy + vUv * uArea.zw;
  vec2 blown = point * 128.0 / max(uGrid.x, 96.0) - vec2(uDrift, 0.0);
  vec4 broad = texture2D(uNoise, blown * vec2(0.0045, 0.008)) - 0.5;
  vec4 middle = texture2D(uNoise, blown * vec2(0.018, 0.026) + 0.06 * broad.xy) - 0.5;
  vec4 fine = texture2D(uNoise, blown * 0.06 + 0.08 * middle.xy) - 0.5;
  float cloud = texture2D(uState, fieldUv(point + 2.0 * middle.xy)).z;
  float thickness = smoothstep(0.0, 0.3, 0.6 * cloud - 0.5 + 0.9 * broad.z + 0.45 * middle.z + 0.2 * fine.z);
  thickness *= smoothstep(0.0, 0.2, cloud) * smoothstep(0.005, 0.04, distanceToRim(point) / uGrid.x);
  gl_FragColor = vec4(0.0, thickness * uCloudStrength, 0.0, 1.0);
}
