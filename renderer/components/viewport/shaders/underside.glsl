// The underside of a floating island: the terrain mesh, displaced downward.
uniform sampler2D uRelief;
uniform sampler2D uState;
varying vec3 vPosition;

float solidAt(vec2 point) { return 1.0 - textureLod(uState, fieldUv(point), 0.0).y; }

#ifdef VERTEX
void main() {
  vec2 point = position.xz;
  float inland = 0.25 * (solidAt(point + vec2(1.1, 0)) + solidAt(point - vec2(1.1, 0)) + solidAt(point + vec2(0, 1.1)) + solidAt(point - vec2(0, 1.1)));
  float rim = smoothstep(-0.05, 0.5, textureLod(uRelief, areaUv(point), 0.0).y);
  float crags = textureLod(uNoise, point * 0.045, 0.0).x;
  vPosition = vec3(point.x, -0.03 - rim * (0.5 + 4.5 * inland * inland) * (0.2 + 1.6 * crags), point.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
#else
uniform sampler2D uTint;

void main() {
  vec4 tint = texture2D(uTint, tileUv(nearestNode(trioAt(vPosition.xz))));
  // The normal is computed first, because derivatives are undefined after `discard`.
  vec3 normal = normalize(cross(dFdx(vPosition), dFdy(vPosition)));
  if (texture2D(uRelief, areaUv(vPosition.xz)).y < -0.02 || tint == vec4(0.0)) discard;
  vec3 color = mix(vec3(0.62, 0.56, 0.62), uSkyColor, 0.3) * (1.0 + 0.06 * sin(vPosition.y * 7.0));
  gl_FragColor = vec4(lit(remembered(color), normalize(normal * vec3(1, 0, 1) + vec3(0, 0.3, 0)), 1.0, 2.2 + 0.4 * max(vPosition.y, -4.0)), 1.0);
}
#endif
