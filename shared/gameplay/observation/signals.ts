import { assertArgument, FUNCTION, createEnumRule } from '../../base/diagnostics/argument-checks';

export interface SignalPayloads {
  lens_unlocked: { player: string; lens: string; turn: number };
  chronicle_opened: { player: string };
  chronicle_closed: { player: string };
}

type Listeners = { [Name in keyof SignalPayloads]: Set<(payload: SignalPayloads[Name]) => void> };

/** The event emitter for lens and Chronicle events that a game's UI subscribes to. */
export class Signals {
  private readonly listeners: Listeners = {
    lens_unlocked: new Set(),
    chronicle_opened: new Set(),
    chronicle_closed: new Set(),
  };

  /** Subscribes `listener` to the signal `name`, and returns a function that unsubscribes it. */
  on<Name extends keyof SignalPayloads>(name: Name, listener: (payload: SignalPayloads[Name]) => void): () => void {
    assertArgument('name', name, createEnumRule(...Object.keys(this.listeners)));
    assertArgument('listener', listener, FUNCTION);
    this.listeners[name].add(listener);
    return () => this.listeners[name].delete(listener);
  }

  emit<Name extends keyof SignalPayloads>(name: Name, payload: SignalPayloads[Name]): void {
    for (const listener of this.listeners[name]) listener(payload);
  }
}
