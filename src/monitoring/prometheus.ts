import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Metrics } from './metrics.ts';

/** Discord gives up on an answer after 3 seconds, so that is a bucket's edge. */
const ACTION_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];

/** The bot's metrics, and a registry that holds them beside Node's own. */
export function createPrometheusMetrics(): { metrics: Metrics; registry: Registry } {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const actions = new Counter({
    name: 'sumdown_actions_total',
    help: 'Commands, button presses and forms handled.',
    labelNames: ['route', 'outcome'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'sumdown_action_duration_seconds',
    help: 'Time taken to handle an action.',
    labelNames: ['route'],
    buckets: ACTION_BUCKETS,
    registers: [registry],
  });
  const failedDeliveries = new Counter({
    name: 'sumdown_delivery_failures_total',
    help: 'Game messages that could not be posted or edited.',
    labelNames: ['permanent'],
    registers: [registry],
  });
  // A series that first appears at 1 shows no increase, so an alert would miss the first failure.
  for (const permanent of ['true', 'false']) failedDeliveries.inc({ permanent }, 0);

  const metrics: Metrics = {
    actionHandled(route, outcome, seconds): void {
      actions.inc({ route, outcome });
      durations.observe({ route }, seconds);
    },
    deliveryFailed(permanent): void {
      failedDeliveries.inc({ permanent: String(permanent) });
    },
  };
  return { metrics, registry };
}
