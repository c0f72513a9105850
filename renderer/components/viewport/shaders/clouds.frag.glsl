uniform sampler2D uShade;
varying vec3 vPosition;

void main() {
  vec2 uv = areaUv(vPosition.xz - uSunDirection.xz * vPosition.y * 0.5);
  float thickness = texture2D(uShade, uv).g;
  float sunward = texture2D(uShade, uv + uSunDirection.xz * 0.004 * uGrid.x / uArea.zw).g;
  vec3 color = mix(vec3(1.0), uSkyColor, clamp(0.16 + 1.3 * (sunward - thickness), 0.0, 0.6));
  gl_FragColor = vec4(remembered(color), 0.86 * thickness);
}
