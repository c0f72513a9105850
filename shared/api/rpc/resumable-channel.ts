import type { Channel } from './transport';
import { createMessageDecoder, encodeMessage } from './wire-format';

/** The socket close code that tells the client that its session has ended and it must not reconnect. */
export const SESSION_ENDED = 4000;

/**
 * The number of messages that the sender has received, followed by its message. A frame without a message is the
 * handshake.
 */
type Frame = [received: number, message?: unknown];

/**
 * A channel that survives reconnection. Each side buffers unacknowledged messages and resends them on the next socket,
 * so that every message is delivered exactly once and in order.
 */
export class ResumableChannel implements Channel {
  private readonly unacknowledged: Uint8Array[][] = [];
  private acknowledgedCount = 0;
  private receivedCount = 0;
  private send: ((bytes: Uint8Array) => void) | undefined;
  private listener: ((message: unknown) => void) | undefined;

  post(message: unknown): void {
    const packets = encodeMessage([this.receivedCount, message] satisfies Frame);
    this.unacknowledged.push(packets);
    for (const packet of packets) this.send?.(packet);
  }

  listen(listener: (message: unknown) => void): void {
    this.listener = listener;
  }

  /** Attaches an open socket's `send`, and returns the function to call with each packet that it receives. */
  attach(send: (bytes: Uint8Array) => void): (bytes: Uint8Array) => void {
    this.detach();
    for (const packet of encodeMessage([this.receivedCount] satisfies Frame)) send(packet);
    return createMessageDecoder((value) => {
      const frame = value as Frame;
      this.acknowledgedCount += this.unacknowledged.splice(0, frame[0] - this.acknowledgedCount).length;
      if (frame.length === 1) {
        this.send = send;
        for (const packet of this.unacknowledged.flat()) send(packet);
      } else {
        this.receivedCount++;
        this.listener?.(frame[1]);
      }
    });
  }

  detach(): void {
    this.send = undefined;
  }
}
