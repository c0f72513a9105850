import Type, { type Static } from 'typebox';
import { Interval, Quantity, Fraction } from '../../base/schema/schema-types';

const SCALE_PROPERTIES = {
  temperature_range_c: Type.Optional(
    Interval('The temperatures that 0 and 1 stand for. Biome ranges move with it; the climate does not.', {
      default: [-50, 50],
      unit: '°C',
      within: [-273.15, 5000],
    }),
  ),
  elevation_range_m: Type.Optional(
    Interval('The heights above the sea that 0 and 1 stand for. Generated relief is scaled to fit.', {
      default: [0, 8000],
      unit: 'm',
      within: [0, 32_000],
    }),
  ),
  depth_range_m: Type.Optional(
    Interval('The water depths that 0 and 1 stand for. Generated seas are scaled to fit.', {
      default: [0, 8000],
      unit: 'm',
      within: [0, 32_000],
    }),
  ),
  precipitation_range_mm: Type.Optional(
    Interval('The yearly totals that 0 and 1 stand for.', { default: [0, 4000], unit: 'mm', within: [0, 100_000] }),
  ),
  wind_speed_range_ms: Type.Optional(
    Interval('The wind speeds that 0 and 1 stand for.', { default: [0, 40], unit: 'm/s', within: [0, 1000] }),
  ),
  turns_per_year: Type.Optional(
    Type.Integer({ description: 'How many turns make a year.', default: 12, minimum: 1, maximum: 365 }),
  ),
};

const ORBIT_PROPERTIES = {
  solar_luminosity: Type.Optional(Quantity("The star's brightness against the Sun's.", '×', 1, 0, 4)),
  orbit_au: Type.Optional(Quantity('The mean distance from the star. Mars is at 1.52.', 'AU', 1, 0.1, 50)),
  eccentricity: Type.Optional(
    Quantity('How far the orbit is from a circle. A high value also warms the year as a whole.', '', 0.0167, 0, 0.6),
  ),
  perihelion_deg: Type.Optional(
    Quantity(
      'Where the star is nearest, measured along the orbit from the northern spring equinox. No effect where eccentricity is 0.',
      '°',
      283,
      0,
      360,
    ),
  ),
  year_length_days: Type.Optional(
    Quantity('The length of a year. A longer one gives seas more time to warm and cool.', 'days', 365.25, 10, 20_000),
  ),
  axial_tilt_deg: Type.Optional(Quantity('The tilt of the axis, which makes the seasons.', '°', 23.44, 0, 90)),
  day_length_h: Type.Optional(
    Quantity(
      'One rotation. A slower planet has wider tropics and milder poles, so less ice and a higher mean temperature.',
      'h',
      24,
      4,
      2400,
    ),
  ),
  radius_km: Type.Optional(
    Quantity(
      "The planet's radius. A larger planet has colder poles, and each hex spans more of it.",
      'km',
      6371,
      200,
      100_000,
    ),
  ),
};

const AIR_AND_WATER_PROPERTIES = {
  greenhouse_c: Type.Optional(
    Quantity('Warming by the air and from within. Earth has 33, Mars 5 and Venus 500.', '°C', 33, 0, 1000),
  ),
  albedo: Type.Optional(Quantity('The share of sunlight that the planet reflects.', '', 0.3, 0, 0.95)),
  surface_pressure_bar: Type.Optional(
    Quantity(
      'How far the air carries heat: thicker air gives milder poles and seasons. It does not scale rain or warming; rainfall_scale and greenhouse_c do. Under 0.001 it counts as 0.001.',
      'bar',
      1,
      0,
      100,
    ),
  ),
  lapse_rate_c_per_km: Type.Optional(Quantity('How fast the air cools with height.', '°C/km', 5.5, 0, 20)),
  freezing_point_c: Type.Optional(
    Quantity('Where the liquid of the seas and the rain freezes. Methane does at -182.', '°C', 0, -270, 1500),
  ),
  rainfall_scale: Type.Optional(Quantity('Multiplies all rain and snow.', '×', 1, 0, 10)),
  steady_temperature_c: Type.Optional(
    Quantity('The temperature all year where has_climate is false.', '°C', 12, -270, 1500),
  ),
  steady_moisture: Type.Optional(Fraction('The moisture all year where has_climate is false.', 0.5)),
};

const VARIABILITY_PROPERTIES = {
  storminess: Type.Optional(
    Quantity('Multiplies the depth of lows and the height of highs, where has_weather is true.', '×', 1, 0, 3),
  ),
  weather_pace_km: Type.Optional(
    Quantity('How far the westerlies carry a pressure system in a turn.', 'km', 550, 0, 5000),
  ),
  solar_cycle_years: Type.Optional(Quantity("The period of the star's brightness.", 'years', 11, 1, 100_000)),
  solar_cycle_strength: Type.Optional(
    Quantity("The share by which the star's brightness swings either way.", '', 0.007, 0, 0.3),
  ),
  tilt_cycle_years: Type.Optional(Quantity('The period over which the axis nods.', 'years', 41, 1, 1_000_000)),
  tilt_cycle_deg: Type.Optional(
    Object.assign(Quantity('How far the axis nods either way.', '°', 1.2, 0, 20), { title: 'Tilt cycle swing' }),
  ),
  sulfate_cooling_c: Type.Optional(Quantity('Cooling under the thickest volcanic haze.', '°C', 8, 0, 50)),
  sulfate_lifetime_months: Type.Optional(Quantity('How long volcanic haze stays aloft.', 'months', 12, 1, 600)),
  dust_cooling_c: Type.Optional(Quantity('Cooling under the thickest dust.', '°C', 2, 0, 50)),
  dustiness: Type.Optional(Quantity('Multiplies the dust that wind lifts from dry land.', '×', 1, 0, 20)),
  carbon_dioxide_ppm: Type.Optional(
    Object.assign(
      Quantity(
        'The level that emissions are measured against: the higher it is, the less they count. It does not warm the planet; greenhouse_c does.',
        'ppm',
        280,
        1,
        1_000_000,
      ),
      { title: 'Baseline carbon dioxide' },
    ),
  ),
  climate_sensitivity_c: Type.Optional(
    Quantity(
      'Warming when emissions double carbon dioxide from its baseline. It acts only as turns pass.',
      '°C',
      3,
      0,
      20,
    ),
  ),
};

export const ClimateParamsSchema = Type.Object(
  { ...SCALE_PROPERTIES, ...ORBIT_PROPERTIES, ...AIR_AND_WATER_PROPERTIES, ...VARIABILITY_PROPERTIES },
  { engineOwned: true },
);

export type ClimateParams = Required<Static<typeof ClimateParamsSchema>>;
