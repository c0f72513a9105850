// Composites the lens layers over each tile's colour. Outputs an additive colour in rgb and the ground colour's
// multiplier in alpha.
uniform sampler2D uGround;
// One slice per layer, plus a last slice with each tile's dimming and highlight.
uniform highp sampler2DArray uSlices;
// Per layer: the blend mode as an index into `BLEND_MODES`, and the strength.
uniform vec2 uLayers[MAX_LAYERS];
uniform int uLayerCount;

vec3 blend(int mode, vec3 under, vec3 over) {
  if (mode == 1) return under * over;
  if (mode == 2) return 1.0 - (1.0 - under) * (1.0 - over);
  if (mode == 3) return mix(2.0 * under * over, 1.0 - 2.0 * (1.0 - under) * (1.0 - over), step(0.5, under));
  if (mode == 4) return min(under + over, 1.0);
  return over;
}

void main() {
  ivec2 tile = ivec2(gl_FragCoord.xy);
  vec3 ground = remembered(texelFetch(uGround, tile, 0).rgb);
  vec3 color = ground;
  float kept = 1.0;
  for (int layer = 0; layer < uLayerCount; layer++) {
    vec4 paint = texelFetch(uSlices, ivec3(tile, layer), 0);
    float opacity = paint.a * uLayers[layer].y;
    color = mix(color, blend(int(uLayers[layer].x), color, paint.rgb), opacity);
    kept *= 1.0 - opacity;
  }
  vec2 emphasis = texelFetch(uSlices, ivec3(tile, uLayerCount), 0).rg;
  gl_FragColor = vec4(color - kept * ground + emphasis.y * vec3(1.0, 0.85, 0.4), kept) * (1.0 - emphasis.x);
}
