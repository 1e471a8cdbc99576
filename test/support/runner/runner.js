import LightRunner from 'jest-light-runner/child-process';

/**
 * A worker asks for its settings as it starts. The library answers all workers once, at the first request, so a slower
 * one misses that and waits for ever. This answers each request.
 */
export default class Runner extends LightRunner {
  constructor(globalConfig, ...rest) {
    super(globalConfig, ...rest);
    const pools = this._testRunners;
    const keep = pools.set.bind(pools);
    pools.set = (projectConfig, { pool }) => {
      const channel = answering({ globalConfig, projectConfig, runtime: this._runtime });
      return keep(projectConfig, { pool, run: (test) => pool.run(test.path, { channel }) });
    };
  }
}

function answering(workerData) {
  const workers = [];
  return {
    onMessage: (send) => workers.push(send),
    postMessage(message) {
      if (message !== 'jest-light-runner-get-worker-data') return;
      for (const send of workers) send({ type: 'jest-light-runner-worker-data', workerData });
    },
  };
}
