/** One line of `sumdown doctor`. A warning or a fault says in `detail` what to do about it. */
export interface Finding {
  subject: 'Settings' | 'Database' | 'Fonts' | 'Token' | 'Commands';
  verdict: 'ok' | 'warning' | 'fault' | 'skipped';
  detail: string;
}
