import { EventEmitter } from 'node:events';
import { Deserializer, Serializer } from 'node:v8';

/**
 * Copies `value` as Electron does between processes: a SharedArrayBuffer, a function or a proxy throws, a view is
 * copied with its entire buffer, and a Buffer becomes a Uint8Array. `structuredClone` is unsuitable because it accepts
 * shared memory, and `v8.serialize` because it trims views.
 */
export function cloneIpcValue(value: unknown): unknown {
  const serializer = new Serializer();
  serializer.writeHeader();
  try {
    serializer.writeValue(value);
  } catch (cause) {
    throw new Error('An object could not be cloned.', { cause });
  }
  const deserializer = new Deserializer(serializer.releaseBuffer());
  deserializer.readHeader();
  return deserializer.readValue();
}

/** Validates a transfer list as Electron does, and returns the ports that the receiver gets. */
export function transferPorts(transfer: unknown[], source?: FakeMessagePort): FakeMessagePort[] {
  for (const [index, port] of transfer.entries()) {
    if (!(port instanceof FakeMessagePort)) throw new TypeError(`Port at index ${index} is not a valid port`);
    if (port === source) throw new Error(`Port at index ${index} contains the source port.`);
    if (!port.peer) throw new Error(`Port at index ${index} is already neutered.`);
    if (transfer.indexOf(port) !== index) throw new Error(`Port at index ${index} is a duplicate.`);
  }
  return (transfer as FakeMessagePort[]).map((port) => port.detach());
}

/**
 * A fake of Electron's MessagePortMain. It queues events until `start`, and drops messages posted after either end has
 * closed.
 */
export class FakeMessagePort extends EventEmitter {
  peer: FakeMessagePort | undefined;
  private queue: object[] = [];
  private isStarted = false;

  postMessage(message: unknown, transfer: unknown[] = []): void {
    if (!this.peer) return;
    const data = cloneIpcValue(message);
    const ports = transferPorts(transfer, this);
    this.peer.queue.push({ data, ports });
    this.peer.scheduleDelivery();
  }

  start(): void {
    this.isStarted = true;
    this.scheduleDelivery();
  }

  close(): void {
    const { peer } = this;
    this.queue = [];
    if (!peer) return;
    this.peer = peer.peer = undefined;
    setImmediate(() => peer.emit('close'));
  }

  /** Moves this end to a new object, and leaves this one neutered. */
  detach(): FakeMessagePort {
    const port = Object.assign(new FakeMessagePort(), { peer: this.peer, queue: this.queue.splice(0) });
    this.peer!.peer = port;
    this.peer = undefined;
    return port;
  }

  private scheduleDelivery(): void {
    setImmediate(() => {
      while (this.isStarted && this.queue.length > 0) this.emit('message', this.queue.shift());
    });
  }
}

export class FakeMessageChannel {
  readonly port1 = new FakeMessagePort();
  readonly port2 = Object.assign(new FakeMessagePort(), { peer: this.port1 });

  constructor() {
    this.port1.peer = this.port2;
  }
}
