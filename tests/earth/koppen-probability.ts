// Köppen's rules with each threshold replaced by a logistic curve, so that the score is continuous in the climate.

const SOFT_C = 0.9;
const SOFT_LOG = 0.14;

const logistic = (margin: number) => 1 / (1 + Math.exp(-margin));
const estimateWarmer = (celsius: number, limit: number) => logistic((celsius - limit) / SOFT_C);
const estimateWetter = (mm: number, limit: number, floorMm: number) =>
  logistic(Math.log((mm + floorMm) / (Math.max(limit, 0) + floorMm)) / SOFT_LOG);
const selectProbability = (expected: boolean, probability: number) => (expected ? probability : 1 - probability);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Returns the probabilities that `year` (12 monthly temperatures in °C, then 12 monthly rainfalls in mm) has the main
 * Köppen group and the full class of `code`. `northern` selects the hemisphere's summer months.
 */
export function computeKoppenProbabilities(
  year: Float32Array,
  code: string,
  northern: boolean,
): [group: number, full: number] {
  const warmthC = year.slice(0, 12).sort();
  const [coldestC, hottestC, meanC] = [warmthC[0], warmthC[11], warmthC.reduce((a, b) => a + b) / 12];
  const midYear = [15, 16, 17, 18, 19, 20].map((index) => year[index]);
  const turnOfYear = [12, 13, 14, 21, 22, 23].map((index) => year[index]);
  const [summer, winter] = northern ? [midYear, turnOfYear] : [turnOfYear, midYear];
  const yearMm = sum(summer) + sum(winter);
  const summerFraction = sum(summer) / (yearMm + 1e-6);
  const aridMm = 20 * meanC + 140 * (logistic((summerFraction - 0.3) / 0.03) + logistic((summerFraction - 0.7) / 0.03));

  const humid = estimateWetter(yearMm, aridMm, 30);
  if (code[0] === 'B') {
    const kind =
      selectProbability(code[1] === 'S', estimateWetter(yearMm, aridMm / 2, 15)) *
      selectProbability(code[2] === 'h', estimateWarmer(meanC, 18));
    return [1 - humid, (1 - humid) * kind];
  }
  if (code[0] === 'E') {
    const group = humid * (1 - estimateWarmer(hottestC, 10));
    return [group, group * selectProbability(code === 'ET', estimateWarmer(hottestC, 0))];
  }
  if (code[0] === 'A') {
    const group = humid * estimateWarmer(coldestC, 18);
    const driestMm = Math.min(...summer, ...winter);
    const everWet = estimateWetter(driestMm, 60, 40);
    const monsoonal = estimateWetter(driestMm + yearMm / 25, 100, 0);
    return [group, group * (code === 'Af' ? everWet : (1 - everWet) * selectProbability(code === 'Am', monsoonal))];
  }
  const winters =
    code[0] === 'C'
      ? estimateWarmer(coldestC, 0) * (1 - estimateWarmer(coldestC, 18))
      : 1 - estimateWarmer(coldestC, 0);
  const group = humid * estimateWarmer(hottestC, 10) * winters;
  const drySummer = 1 - estimateWetter(Math.min(...summer), Math.min(40, Math.max(...winter) / 3), 8);
  const dryWinter = 1 - estimateWetter(Math.min(...winter), Math.max(...summer) / 10, 4);
  const season = code[1] === 's' ? drySummer : code[1] === 'w' ? dryWinter : (1 - drySummer) * (1 - dryWinter);
  const hot = estimateWarmer(hottestC, 22);
  return [
    group,
    group *
      season *
      (code[2] === 'a' ? hot : (1 - hot) * selectProbability(code[2] === 'b', estimateWarmer(warmthC[8], 10))),
  ];
}
