#!/usr/bin/env node
// An old Node must get as far as the check, so this file keeps to old syntax and loads the rest afterwards.
import { nodeVersionFault } from './cli/node-version.ts';

const fault = nodeVersionFault(process.versions.node);
if (fault) {
  console.error(fault);
  process.exitCode = 1;
} else {
  import('./cli/run.ts').then(({ run }) => run(process.argv.slice(2)));
}
