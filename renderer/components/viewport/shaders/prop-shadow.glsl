// Renders one soft point sprite per prop, top-down, into the red channel of the shade map.
#ifdef VERTEX
uniform sampler2D uProps;

void main() {
  int texel = 2 * gl_VertexID;
  vec4 place = texelFetch(uProps, ivec2(texel % PROPS_WIDTH, texel / PROPS_WIDTH), 0);
  gl_Position = vec4(areaUv(place.xz - uSunDirection.xz * place.w * 0.5) * 2.0 - 1.0, 0.0, 1.0);
  gl_PointSize = position.x * place.w / uTexel;
}
#else
void main() {
  vec2 offset = (gl_PointCoord * 2.0 - 1.0) * vec2(1.0, -1.0);
  vec2 sunward = normalize(uSunDirection.xz);
  float away = length(vec2(dot(offset, sunward), 1.6 * dot(offset, vec2(-sunward.y, sunward.x))));
  gl_FragColor = vec4(smoothstepDown(0.45, 1.0, away), 0.0, 0.0, 0.0);
}
#endif
