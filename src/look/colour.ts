/** Lightness (0 to 1), chroma and hue in degrees. */
export type Oklch = readonly [lightness: number, chroma: number, hue: number];

function linearRgb([lightness, chroma, hue]: Oklch): number[] {
  const a = chroma * Math.cos((hue * Math.PI) / 180);
  const b = chroma * Math.sin((hue * Math.PI) / 180);
  const l = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const m = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const s = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
    -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
    -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
  ];
}

/** The colour in sRGB. One that does not fit gives up chroma, so its lightness and hue hold. */
export function toHex([lightness, chroma, hue]: Oklch): string {
  const channels = linearRgb([lightness, chroma, hue]);
  if (chroma > 0 && channels.some((channel) => channel < 0 || channel > 1)) {
    return toHex([lightness, Math.max(0, chroma - 0.005), hue]);
  }
  const bytes = channels.map((channel) => {
    const encoded = channel <= 0.0031308 ? 12.92 * channel : 1.055 * channel ** (1 / 2.4) - 0.055;
    return Math.round(255 * Math.min(1, Math.max(0, encoded)));
  });
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
