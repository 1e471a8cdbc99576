/** What the bot counts while it runs. `route` is a label, so it names a command or button, never a game or member. */
export interface Metrics {
  actionHandled(route: string, outcome: 'done' | 'refused' | 'failed', seconds: number): void;
  deliveryFailed(permanent: boolean): void;
}

export const NO_METRICS: Metrics = {
  actionHandled: (): void => {},
  deliveryFailed: (): void => {},
};
