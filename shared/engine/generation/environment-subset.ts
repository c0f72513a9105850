import type { Environment } from '../../content/worlds/environment';

/** The keys of an environment's `generator` and `climate` that a function reads. Its stage must declare them as inputs. */
export interface EnvironmentSubset<
  GeneratorKey extends keyof Environment['generator'],
  ClimateKey extends keyof Environment['climate'] = never,
> {
  generator: Pick<Environment['generator'], GeneratorKey>;
  climate: Pick<Environment['climate'], ClimateKey>;
}
