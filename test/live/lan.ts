import { once } from 'node:events';
import { Server } from 'node:http';
import { type AddressInfo, createServer, Server as TcpServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';

/** The server's address on a network that is only pretended. No test may open a real one, and macOS has one loopback. */
export const LAN = '192.0.2.1';

const PHONE = '192.0.2.2';

/** By the port that each asked for. */
const listeners = new Map<number, Server>();

function listen(this: Server, port: number, address: string, ready?: () => void): Server {
  if (address === LAN) {
    listeners.set(port, this);
    this.address = () => ({ address, port, family: 'IPv4' });
  }
  const where = address === LAN ? { port: 0, host: '127.0.0.1' } : { port, host: address };
  TcpServer.prototype.listen.call(this, where, ready);
  return this;
}

/** A URL whose connections reach whatever listens on this port of `LAN`, as a phone's do. If nothing does, they are reset. */
async function wayTo(port: number): Promise<string> {
  const gate = createServer((socket) => {
    const listener = listeners.get(port);
    if (!listener?.listening) return void socket.on('error', () => {}).once('data', () => socket.destroy());
    Object.defineProperties(socket, { localAddress: { value: LAN }, remoteAddress: { value: PHONE } });
    listener.emit('connection', socket.setNoDelay());
  });
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void gate.close());
  return `http://127.0.0.1:${(gate.address() as AddressInfo).port}/`;
}

/** Lets HTTP servers listen on `LAN` for the length of a test. */
export function pretendLan() {
  const spy = vi.spyOn(Server.prototype, 'listen').mockImplementation(listen as Server['listen']);
  onTestFinished(() => spy.mockRestore());
  return { wayTo };
}
