// Software renderers have a high per-instance cost, so each instance draws a batch of copies positioned from a texture.
varying vec3 vPosition;
// Under multisampling, only `centroid` interpolation keeps a value within the range of its vertices. `vPosition` omits
// the qualifier, because its derivatives are needed.
centroid varying vec4 vColor;
// Sun visibility, ambient occlusion and haze strength.
centroid varying vec3 vLight;

#ifdef VERTEX
// Two texels per prop: x, y, z and size; then colour, rotation, glow and snow.
uniform sampler2D uProps;
uniform sampler2D uLight;
uniform sampler2D uShade;
uniform sampler2D uTint;
uniform int uFirst;
uniform int uCount;
// The copy index within the batch, and the index into `PAINTS`: prop colour, bark or pale.
attribute vec2 part;

void main() {
  int copy = gl_InstanceID * BATCH + int(part.x);
  int texel = 2 * (uFirst + copy);
  vec4 place = texelFetch(uProps, ivec2(texel % PROPS_WIDTH, texel / PROPS_WIDTH), 0);
  vec4 look = texelFetch(uProps, ivec2(texel % PROPS_WIDTH + 1, texel / PROPS_WIDTH), 0);
  float size = copy < uCount ? place.w : 0.0;
  vec2 turn = vec2(cos(look.y), sin(look.y));
  vec2 offset = vec2(position.x * turn.x - position.z * turn.y, position.x * turn.y + position.z * turn.x);
  vPosition = place.xyz + size * vec3(offset.x, position.y, offset.y);

  int packed = int(look.x);
  vec3 color = vec3(packed >> 16, packed >> 8 & 255, packed & 255) / 255.0;
  color = part.y < 0.5 ? color : part.y < 1.5 ? vec3(0.4, 0.29, 0.2) : mix(color, vec3(1.0, 0.96, 0.82), 0.7);
  color = mix(color, vec3(0.93, 0.96, 1.0), look.w * smoothstep(0.15, 0.95, position.y));
  // A negative glow flags a marker, which is unaffected by lenses and shadows.
  float isSign = step(look.z, -0.001);
  vec4 tint = textureLod(uTint, tileUv(nearestNode(trioAt(place.xz))), 0.0);
  color = mix(remembered(color) * tint.a + tint.rgb, color, isSign);
  vColor = vec4(color, abs(look.z) * step(0.5, abs(part.y - 1.0)));
  vec2 uv = areaUv(place.xz);
  float sunlight = textureLod(uLight, uv, 0.0).z * (1.0 - 0.5 * textureLod(uShade, uv, 0.0).g);
  vLight = vec3(max(sunlight, isSign), max(0.95 + min(position.y, 1.0), 1.5 * isSign), tint.a);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
#else
void main() {
  vec3 normal = normalize(cross(dFdx(vPosition), dFdy(vPosition)));
  vec3 shaded = hazed(lit(vColor.rgb, normal, vLight.x, vLight.y), vPosition, vLight.z);
  gl_FragColor = vec4(mix(shaded, vColor.rgb * (1.12 + 0.2 * dot(normal, uSunDirection)), vColor.a), 1.0);
}
#endif
