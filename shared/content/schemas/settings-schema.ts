import Type, { type Static } from 'typebox';

/** The format version of the projects and bundles that Hexloom writes, and the newest version that it reads. */
export const FORMAT_VERSION = 1;

export const WaiverSchema = Type.Object(
  {
    code: Type.String({ description: "The warning's code." }),
    file: Type.Optional(Type.String({ description: 'Only in this file.' })),
    about: Type.Optional(Type.String({ description: 'Only where the message holds this text.' })),
    reason: Type.String({ description: 'Why it is acceptable.' }),
  },
  { engineOwned: true },
);

export const SettingsSchema = Type.Object({
  format: Type.Optional(
    Type.Integer({ description: 'The version of the project format.', minimum: 1, default: FORMAT_VERSION }),
  ),
  name: Type.Optional(Type.String({ description: "The project's name.", default: '' })),
  load_order: Type.Optional(
    Type.Array(Type.String(), { description: 'The ids of mods to load. Later ones win.', default: [] }),
  ),
  waivers: Type.Optional(
    Type.Array(WaiverSchema, {
      description: 'Warnings that have been accepted. Errors cannot be waived.',
      default: [],
    }),
  ),
});

export type Settings = Required<Static<typeof SettingsSchema>>;
