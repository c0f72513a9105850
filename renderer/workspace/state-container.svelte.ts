import { untrack } from 'svelte';

export type StateClass<Owner, State> = new (owner: Owner) => State;

/** Owns the state singletons and effect roots of `owner`, and disposes the effect roots together. */
export class StateContainer<Owner> {
  isDisposed = false;

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- filled on first use, which may be during a derivation
  private readonly instances = new Map<StateClass<Owner, unknown>, unknown>();
  private readonly disposers: (() => void)[] = [];

  constructor(private readonly owner: Owner) {}

  /** Returns the single instance of `Class`, which the first call constructs in an effect root. */
  getInstance<State>(Class: StateClass<Owner, State>): State {
    if (!this.instances.has(Class)) this.runInEffectRoot(() => this.instances.set(Class, new Class(this.owner)));
    return this.instances.get(Class) as State;
  }

  /** Calls `setUp` synchronously. The effects that it creates run until `dispose`. */
  runInEffectRoot(setUp: () => unknown): void {
    this.addDisposers(untrack(() => $effect.root(() => void setUp())));
  }

  addDisposers(...disposers: (() => void)[]): void {
    this.disposers.push(...disposers);
  }

  dispose(): void {
    this.isDisposed = true;
    for (const dispose of this.disposers.splice(0)) dispose();
  }
}
