// Swarms of glass mites hatch on lush ground, drift with the wind, and starve when they leave it behind.
// The manifest couples `density` to the vegetation's `dieback`, so the crystal forests thin where they pass.
export default {
  name: 'swarms',
  domain: 'life',
  scale: 'ecological',
  params: { hatchingsPerYear: 40, hungerPerYear: 1.5, fadingPerYear: 2 },

  init(rng, params) {
    return { rng, params, density: new Float32Array(params.tiles), trail: new Set(), swarms: [], events: [] };
  },

  step(state, ctx, dt) {
    const { rng, params, density, trail } = state;
    const years = dt / ctx.clock.units.YEAR;
    // The manifest can switch either system off.
    const food = ctx.fields.vegetation?.food;
    const wind = ctx.fields.weather?.wind_direction;
    if (!food) return state;

    // Scripts are slow at visiting every tile, so this one remembers which it has marked.
    for (const tile of trail) {
      density[tile] = Math.max(0, density[tile] - params.fadingPerYear * years);
      if (density[tile] === 0) trail.delete(tile);
    }

    state.events = [];
    for (let tries = Math.floor(params.hatchingsPerYear * years + rng()); tries > 0; tries--) {
      const tile = Math.floor(rng() * params.tiles);
      if (rng() >= food[tile]) continue;
      state.swarms.push({ tile, size: 1 });
      state.events.push({ kind: 'hatching', tile, strength: food[tile] });
    }

    for (const swarm of state.swarms) {
      for (let direction = 0; direction < 6; direction++) {
        const tile = params.neighbour(swarm.tile, direction);
        if (tile < 0) continue;
        density[tile] = Math.max(density[tile], swarm.size);
        trail.add(tile);
      }
      const downwind = wind ? params.neighbour(swarm.tile, wind[swarm.tile]) : -1;
      if (downwind >= 0) swarm.tile = downwind;
      swarm.size -= params.hungerPerYear * years * (1.4 - food[swarm.tile]);
    }
    state.swarms = state.swarms.filter((swarm) => swarm.size > 0);
    return state;
  },

  fields: (state) => ({ density: state.density, count: state.swarms.length }),
  events: (state) => state.events,
};
