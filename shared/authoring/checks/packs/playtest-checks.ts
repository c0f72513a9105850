import type { LensDiagnostic } from './lens-checks';
import type { School } from '../../../content/schemas/tech-schema';
import { LIMITS } from '../../../base/limits';
import { getPortabilityError } from '../../../content/file-kinds/project-paths';
import { isCoordinateOnMap, type TileCoordinate } from '../../../base/hex/hex-paths';
import { type Player, type Playtest, getPlaytestSize } from '../../../content/schemas/playtest-schema';

/** The limit on the total record count of all players. Each record takes about 40 bytes of memory. */
export const MAX_PLAYTEST_RECORDS = 10_000_000;

export type PlaytestDiagnostic = Omit<LensDiagnostic, 'kind' | 'id'>;

function getMaxVisibleTiles({ sight, scouts, routes, coverage }: Player, tileCount: number): number {
  const area = 1 + 3 * sight * (sight + 1);
  return Math.min(tileCount, (scouts + routes.length) * area + (coverage === undefined ? area : coverage * tileCount));
}

/**
 * Checks the constraints on `playtest` that its schema cannot express. The reference checks report unknown techs and
 * schools.
 */
export function checkPlaytest(playtest: Playtest, schools: readonly School[]): PlaytestDiagnostic[] {
  const diagnostics: PlaytestDiagnostic[] = [];
  const addError = (path: LensDiagnostic['path'], code: string, message: string): void =>
    void diagnostics.push({ path, severity: 'error', code, message });
  const size = getPlaytestSize(playtest);
  const tileCount = size.width * size.height;
  const records =
    playtest.turns * playtest.players.reduce((sum, player) => sum + getMaxVisibleTiles(player, tileCount), 0);
  const formatInteger = (value: number): string => Math.round(value).toLocaleString('en-US');

  if (tileCount === 0 || tileCount > LIMITS.mapTiles) {
    addError(
      ['size'],
      'playtest-size',
      `A map has from 1 to ${formatInteger(LIMITS.mapTiles)} tiles, and this has ${formatInteger(tileCount)}.`,
    );
  } else if (records > MAX_PLAYTEST_RECORDS) {
    const hint = 'Play fewer turns, or keep less of the map in sight.';
    addError(
      ['turns'],
      'playtest-too-large',
      `This could make ${formatInteger(records)} records, past the limit of ${formatInteger(MAX_PLAYTEST_RECORDS)}. ${hint}`,
    );
  }
  const checkCoordinateBounds = (path: LensDiagnostic['path'], hex: TileCoordinate): void => {
    if (isCoordinateOnMap(size, hex)) return;
    addError(
      path,
      'playtest-off-map',
      `Hex ${hex.join(',')} is off the ${playtest.size} map. Columns and rows count from 0.`,
    );
  };
  playtest.forced_events?.forEach(({ hex }, index) => checkCoordinateBounds(['forced_events', index, 'hex'], hex));
  playtest.base?.forced_events?.forEach(({ hex }, index) =>
    checkCoordinateBounds(['base', 'forced_events', index, 'hex'], hex),
  );
  for (const [index, player] of playtest.players.entries()) {
    const path = ['players', index];
    // Each id is used as a file name, and some file systems are case-insensitive.
    if (playtest.players.findIndex(({ id }) => id.toLowerCase() === player.id.toLowerCase()) < index) {
      addError([...path, 'id'], 'playtest-duplicate-player', `Two players are called \`${player.id}\`. Rename one.`);
    }
    const portabilityError = getPortabilityError(player.id);
    if (portabilityError)
      addError(
        [...path, 'id'],
        'playtest-player-name',
        `This name cannot be that of a saved file: ${portabilityError}.`,
      );
    const coordinates = player.routes.flatMap(({ waypoints }, route) =>
      waypoints.map((coordinate, waypointIndex) => ({
        coordinate,
        path: [...path, 'routes', route, 'waypoints', waypointIndex],
      })),
    );
    if (player.start) coordinates.push({ coordinate: player.start, path: [...path, 'start'] });
    for (const { coordinate, path } of coordinates) checkCoordinateBounds(path, coordinate);
    for (const { id, name, tiers } of schools.filter(({ id }) => Object.hasOwn(player.magic, id))) {
      for (const tier of Object.keys(player.magic[id]).filter((tier) => Number(tier) > tiers)) {
        addError(
          [...path, 'magic', id, tier],
          'playtest-unknown-tier',
          `${name} has ${tiers} tiers, so there is no tier ${tier}.`,
        );
      }
    }
  }
  return diagnostics;
}
