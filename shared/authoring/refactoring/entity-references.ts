import type { ContentFile, EntityReference } from '../../project/files/content-file';
import type { ReferenceKind } from '../../base/schema/schema-types';

export interface EntityName {
  kind: ReferenceKind;
  id: string;
  /**
   * A file that references the entity, to distinguish it from entities with the same id in other environments and
   * packs. If omitted, all entities with that id are selected.
   */
  file?: string;
}

export interface Occurrence {
  file: ContentFile;
  reference: EntityReference;
}
