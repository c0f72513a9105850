import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { getLensScale } from '@shared/authoring/checks/packs/lens-scales';
import type { Lens } from '@shared/content/schemas/lens-schema';
import { toRealUnitField } from '@shared/gameplay/lenses/lens-view';
import { type PhysicalScale, createPhysicalScale } from '../../components/forms/real-units';

/**
 * Returns the display-unit scale of the field `name` as `lens` reads it. For a derived lens, the values may be
 * differences or fractions.
 */
export const createLensRealScale = (lens: Lens, name: string | undefined, climate: ClimateParams): PhysicalScale =>
  createPhysicalScale(toRealUnitField(getLensScale(lens, name), climate), climate);
