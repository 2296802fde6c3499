export const TONES = {
  neutral: 'bg-secondary/12 text-secondary-ink',
  primary: 'bg-primary/12 text-primary-ink',
  info: 'bg-info/12 text-info-ink',
  success: 'bg-success/12 text-success-ink',
  warning: 'bg-warning/15 text-warning-ink',
  danger: 'bg-danger/12 text-danger-ink',
};

export type Tone = keyof typeof TONES;
