import { toRgbaPixels } from '@shared/gameplay/lenses/color-vision';
import type { ForecastReport } from '@shared/authoring/playtests/forecast-score';
import type { PlayerReport, PlayerRun, PlaytestRun } from '@shared/authoring/playtests/run-playtest';
import { hasUsableForecast } from '@shared/authoring/playtests/playtest-summary';
import { formatPercent } from '../../workspace/formatting';
import { sampleThumbnailTiles } from '../../components/world/thumbnail-tiles';

export interface ComparisonRow {
  label: string;
  cells: { text: string; isBest: boolean }[];
}

const formatNumber = (value: number, digits = 0): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: digits });

const formatStorageSize = (count: number): string =>
  count < 1e6 ? `${formatNumber(count / 1e3)} kB` : `${formatNumber(count / 1e6, 2)} MB`;

const computeForecastGain = ({ forecast: { error, persistence_error } }: PlayerReport): number | null =>
  error !== null && persistence_error ? 1 - error / persistence_error : null;

const formatScoredPeriod = ({ scored_from, unlocked }: ForecastReport): string =>
  `${unlocked ? 'from' : 'never unlocked; as if from'} turn ${scored_from}`;

export function createComparisonRows(reports: PlayerReport[]): ComparisonRow[] {
  /**
   * Creates a row. The best value is marked only if the players differ, and only among those for which `isEligible` is
   * true.
   */
  const createRow = (
    label: string,
    measure: (report: PlayerReport) => number | null,
    selectBest: (...all: number[]) => number,
    format: (value: number) => string,
    isEligible: (report: PlayerReport) => boolean = () => true,
  ): ComparisonRow => {
    const eligibleValues = reports.map((report) => (isEligible(report) ? measure(report) : null));
    const best =
      new Set(eligibleValues).size > 1 ? selectBest(...eligibleValues.filter((value) => value !== null)) : undefined;
    const cells = reports.map(measure).map((value, index) => ({
      text: value === null ? 'none' : format(value),
      isBest: eligibleValues[index] === best,
    }));
    return { label, cells };
  };
  const { unit } = reports[0].forecast;
  const countRows = [
    createRow('Hexes known', (report) => report.tiles_known, Math.max, formatNumber),
    createRow('Records', (report) => report.records, Math.max, formatNumber),
    createRow('Storage', (report) => report.stored_bytes, Math.min, formatStorageSize),
  ];
  if (reports.every(({ forecast }) => forecast.error === null)) return countRows;
  return [
    ...countRows,
    createRow(
      'Forecast error',
      (report) => report.forecast.error,
      Math.min,
      (error) => `${error.toFixed(2)} ${unit}`,
      hasUsableForecast,
    ),
    createRow(
      'Gain on “no change”',
      computeForecastGain,
      Math.max,
      (gain) => (gain > 0 ? formatPercent(gain) : 'nothing'),
      hasUsableForecast,
    ),
    {
      label: 'Scored',
      cells: reports.map(({ forecast }) => ({
        text: forecast.error === null ? 'never' : formatScoredPeriod(forecast),
        isBest: false,
      })),
    },
  ];
}

/** Returns, for each of `points`, its turn and the mean value of the trailing window of up to `windowSize` points. */
export const computeMovingAverage = (points: [number, number][], windowSize: number): [number, number][] =>
  points.map(([turn], index) => {
    const recent = points.slice(Math.max(0, index + 1 - windowSize), index + 1);
    return [turn, recent.reduce((sum, [, value]) => sum + value, 0) / recent.length];
  });

/**
 * Renders the tiles that a player has records of over a dim land mask. Brightness increases with the number of observed
 * turns.
 */
export function renderHistoryImage(
  { shape, landform }: PlaytestRun,
  { history }: PlayerRun,
  color: string,
): { width: number; pixels: Uint8ClampedArray } {
  const observedTurnCounts = new Uint16Array(landform.waterDepthM.length);
  for (const { tiles } of history) for (let row = 0; row < tiles.length; row++) observedTurnCounts[tiles[row]]++;
  const palette = toRgbaPixels([color, '#2a2e36', '#12141a']);
  const { width, tiles } = sampleThumbnailTiles(shape);
  const pixels = new Uint8ClampedArray(4 * tiles.length);
  tiles.forEach((tile, pixel) => {
    const backgroundOffset = landform.waterDepthM[tile] > 0 ? 8 : 4;
    const intensity =
      observedTurnCounts[tile] === 0 ? 0 : 0.35 + 0.65 * Math.sqrt(observedTurnCounts[tile] / history.length);
    for (let channel = 0; channel < 4; channel++)
      pixels[4 * pixel + channel] =
        palette[backgroundOffset + channel] * (1 - intensity) + palette[channel] * intensity;
  });
  return { width, pixels };
}
