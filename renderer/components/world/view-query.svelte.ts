/** Debounce delay, so that a query does not block the simulation during an edit, a scrub or playback. */
const QUERY_DELAY_MS = 200;

/** A debounced query to the services about a simulated world. Construct it in a component or an effect root. */
export class ViewQuery<Input, Response> {
  private latest: { input: Input; response: Response | null } | undefined = $state.raw();

  /** Calls `request` whenever `getInput` has returned the same value for `QUERY_DELAY_MS`. */
  constructor(
    private readonly getInput: () => Input,
    request: (input: Input) => Promise<Response | null>,
  ) {
    $effect(() => {
      const input = getInput();
      const timer = setTimeout(async () => {
        // An error here is a simulation error, which the world panel already reports.
        const response = await request(input).catch(() => null);
        if (input === getInput()) this.latest = { input, response };
      }, QUERY_DELAY_MS);
      return () => clearTimeout(timer);
    });
  }

  /** The response for the current input, or undefined if it is pending, null or failed. */
  get response(): Response | undefined {
    return (this.latest?.input === this.getInput() && this.latest?.response) || undefined;
  }
}
