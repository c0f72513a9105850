import { InvalidArgumentError } from 'commander';

export const createIntegerParser =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

export const parseCommaList = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export const appendRepeatedOption = (text: string, previous: string[] = []): string[] => [...previous, text];
