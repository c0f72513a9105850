import Type, { type Static } from 'typebox';
import { Color, Id, Reference } from '../../base/schema/schema-types';

export const Era = (description: string): Type.TInteger =>
  Type.Integer({ description, minimum: 1, maximum: 99, default: 1 });

export const TechSchema = Type.Object({
  id: Id('The key that gates and other techs use.', 'tech'),
  name: Type.Optional(Type.String({ description: 'The name that players see.' })),
  description: Type.Optional(Type.String({ description: 'What it teaches.', widget: 'multiline', default: '' })),
  era: Type.Optional(Era('The era in which it can be researched.')),
  pillar: Type.Optional(
    Type.String({ description: 'The branch of knowledge that it belongs to.', default: 'natural_philosophy' }),
  ),
  requires: Type.Optional(
    Type.Array(Reference('tech'), { description: 'The techs that must all be known first.', default: [] }),
  ),
  requires_any: Type.Optional(
    Type.Array(Reference('tech'), { description: 'A choice of techs, of which one must be known first as well.' }),
  ),
});

export const SchoolSchema = Type.Object({
  id: Id('The key that magic gates use.', 'school'),
  name: Type.Optional(Type.String({ description: 'The name that players see.' })),
  description: Type.Optional(Type.String({ description: 'What it deals in.', widget: 'multiline', default: '' })),
  color: Type.Optional(Color('Its colour in the tech tree and on timelines.', '#9b7fe0')),
  tiers: Type.Optional(
    Type.Integer({ description: 'How many tiers it has. Each needs the last.', minimum: 1, maximum: 10, default: 3 }),
  ),
});

type RawTech = Static<typeof TechSchema>;

export type Tech = RawTech & Required<Omit<RawTech, 'requires_any'>>;
export type School = Required<Static<typeof SchoolSchema>>;
