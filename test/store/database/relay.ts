import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterTest } from './fixtures.ts';

/** Stands between the bot and the test server, as a network that can fail. */
export async function relayTo(serverUrl: string) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  const relay = createServer((near) => {
    const far = connect(target);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
  });
  const listen = (port: number) => once(relay.listen(port, '127.0.0.1'), 'listening');
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  await listen(0);
  afterTest(cut);
  const { port } = relay.address() as AddressInfo;
  url.host = `127.0.0.1:${port}`;
  return {
    location: { engine: 'postgresql', url: url.href } as const,
    cut,
    mend: () => listen(port),
    /** Open connections stay open and carry nothing more. */
    goSilent: () => {
      for (const socket of sockets) socket.unpipe();
    },
  };
}
