/** Returns the text of a new `systems/<name>.js`: a minimal working system. */
export const createStarterScript = (
  name: string,
): string => `// Lenses and biome ranges can read this system's field as "${name}.level".
export default {
  domain: 'physical',
  scale: 'regional',

  init(rng, params) {
    return { level: params.fields.weather.moisture };
  },

  // The level follows the moisture, a few months behind.
  step(state, ctx) {
    const { moisture } = ctx.fields.weather;
    for (let tile = 0; tile < moisture.length; tile++) state.level[tile] += (moisture[tile] - state.level[tile]) * 0.2;
    return state;
  },

  fields: (state) => ({ level: state.level }),
};
`;
