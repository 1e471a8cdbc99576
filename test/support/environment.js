import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Only globals that no test or library replaces. */
const BUILT_INS =
  `Array ArrayBuffer BigInt Boolean Buffer Error Float64Array Function Int32Array Intl JSON Map Math Number
  Object Promise Reflect RegExp Set String Symbol TypeError Uint8Array Uint32Array WeakMap WeakSet`.split(/\s+/);

/** In Jest's sandbox, each use of a global goes through a proxy. A constant of the same name is found first. */
export default class QuickGlobals extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis;`, this.context);
  }
}
