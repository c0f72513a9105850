// A tapered segment with round caps. `vSegment` holds the longitudinal offset, the lateral offset and the length.
varying vec3 vSegment;
varying vec2 vRadii;
varying float vOpacity;

#ifdef VERTEX
attribute vec3 segment;
attribute vec2 radii;
attribute float opacity;

void main() {
  vSegment = segment;
  vRadii = radii;
  vOpacity = opacity;
#ifdef RIVER
  gl_Position = vec4(areaUv(position.xz) * 2.0 - 1.0, 0.0, 1.0);
#else
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
#endif
}
#else
uniform vec3 uColor;

void main() {
  float along = clamp(vSegment.x, 0.0, vSegment.z);
  float inside = mix(vRadii.x, vRadii.y, along / vSegment.z) - length(vec2(vSegment.x - along, vSegment.y));
#ifdef RIVER
  gl_FragColor = vec4(max(inside + VALLEY_REACH, 0.0));
#elif defined(RIM)
  // An outline of the opposite luminance, so that a stroke is visible on both light and dark terrain.
  float isLight = step(0.5, luminance3(uColor));
  float cover = clamp(inside / fwidth(vSegment.y) + 1.4, 0.0, 1.0);
  gl_FragColor = vec4(vec3(1.0 - 0.94 * isLight), mix(0.12, 0.55, isLight) * vOpacity * cover);
#else
  gl_FragColor = vec4(uColor, 0.95 * vOpacity * clamp(inside / fwidth(vSegment.y) + 0.5, 0.0, 1.0));
#endif
}
#endif
