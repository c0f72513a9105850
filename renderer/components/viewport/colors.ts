import { Color, NoColorSpace } from 'three';

/** Parses the CSS colour `style` without colour space conversion, because the shaders operate on sRGB values. */
export const parseRawColor = (style: string): Color => new Color().setStyle(style, NoColorSpace);

/** Converts the CSS colour `style` to 0xRRGGBB. */
export const toRgbInteger = (style: string): number => parseRawColor(style).getHex(NoColorSpace);

/** Converts the CSS colour `style` to the low three bytes of a little-endian RGBA texel. */
export function toTexel(style: string): number {
  const hex = toRgbInteger(style);
  return (hex >> 16) | (hex & 0xff00) | ((hex & 0xff) << 16);
}
