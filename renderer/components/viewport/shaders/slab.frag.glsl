// The slab's cross-section: water above the sea floor, then soil, rock strata and a dark base.
uniform sampler2D uRelief;
uniform sampler2D uGround;
uniform sampler2D uTint;
uniform float uSlabDepth;
varying vec3 vPosition;

void main() {
  vec2 point = vPosition.xz;
  vec4 relief = texture2D(uRelief, areaUv(point));
  vec2 tile = tileUv(nearestNode(trioAt(point)));
  vec3 surface = texture2D(uGround, tile).rgb;
  float below = (relief.x - vPosition.y) / uSlabDepth;
  float level = -vPosition.y / uSlabDepth;
  vec4 grain = texture2D(uNoise, vec2((point.x + point.y) * 0.012 / uSlabDepth, level * 0.06)) - 0.5;
  vec4 strata = texture2D(uNoise, vec2(0.3, level * 0.5 + 0.07 * grain.x)) - 0.5;

#ifdef CLOUD_DECK
  vec3 color = mix(uSkyColor, uSkyColor * 0.45, level) * (1.0 + 0.5 * strata.x);
  color = mix(surface, color, smoothstep(0.0, 0.3, below));
#else
  vec3 color = mix(vec3(0.56, 0.44, 0.33), vec3(0.36, 0.31, 0.3), clamp(level + strata.y, 0.0, 1.0)) * (1.0 + 0.45 * strata.x);
#ifdef CAVERN
  color *= vec3(0.5, 0.52, 0.62);
#endif
  color = mix(surface * 0.7, color, smoothstep(0.02, 0.07, below));
  float floorDepth = 0.56 * max(-relief.z, 0.0);
  vec3 sea = mix(surface * 1.25 + 0.06, surface * 0.55, smoothstep(0.0, 0.6, below));
  color = mix(color, sea, smoothstep(0.0, 0.02, floorDepth - below));
#endif
  color = mix(color, vec3(0.17, 0.18, 0.21), smoothstep(0.79, 0.8, level));
  color += vec3(0.5, 0.4, 0.22) * smoothstepDown(0.01, 0.025, abs(level - 0.8));

  vec3 normal = normalize(cross(dFdx(vPosition), dFdy(vPosition)));
  vec4 tint = texture2D(uTint, tile);
  float known = step(0.004, tint.a + tint.r + tint.g + tint.b);
  gl_FragColor = vec4(lit(mix(vec3(0.1), remembered(color), known), normal, 1.0, 2.3), 1.0);
}
