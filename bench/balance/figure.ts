export interface Figure {
  label: string;
  value: number;
  shown: string;
  /** The sample size, with its unit. */
  sample: string;
  target?: Target;
}

interface Target {
  min?: number;
  max?: number;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** A share of duels, shown with its 95% margin. The target is in percent. */
export function duelShare(label: string, share: number, duels: number, target?: Target): Figure {
  const margin = 196 * Math.sqrt((share * (1 - share)) / duels);
  return {
    label,
    value: 100 * share,
    shown: `${percent(share)} ±${margin.toFixed(1)}`,
    sample: `${duels} duels`,
    target,
  };
}

/** The margin is the 95% one. */
export function meanWithMargin(values: number[]): { value: number; margin: number } {
  const value = values.reduce((sum, one) => sum + one, 0) / values.length;
  const variance = values.reduce((sum, one) => sum + (one - value) ** 2, 0) / (values.length - 1);
  return { value, margin: 1.96 * Math.sqrt(variance / values.length) };
}

export function isMet({ value, target }: Figure): boolean {
  return value >= (target?.min ?? -Infinity) && value <= (target?.max ?? Infinity);
}

export function lineFor(figure: Figure): string {
  const verdict = figure.target ? `${isMet(figure) ? 'met' : 'MISSED'}: ${describeTarget(figure.target)}` : '';
  return `  ${figure.label.padEnd(58)}${figure.shown.padEnd(14)}${figure.sample.padEnd(17)}${verdict}`.trimEnd();
}

function describeTarget({ min, max }: Target): string {
  if (min === undefined) return `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}
