import type { Prop } from '@shared/content/schemas/decoration-schema';

/** A model name: a biome's decoration prop, or one model of an event or marker figure. */
export type Shape = Prop['shape'] | 'flame' | 'puff' | 'bolt' | 'ring' | 'beast' | 'portal' | 'pin';

export const PAINTS = ['own', 'bark', 'pale'] as const;

/** A surface of revolution about the y axis. Models are about 1 unit tall. */
export interface Part {
  sides: number;
  /** The radius and height of each vertex ring, from bottom to top. */
  profile: [radius: number, y: number][];
  paint?: (typeof PAINTS)[number];
  /** The tilt toward +x about the base, in radians. It is applied first. */
  lean?: number;
  /** The translation, applied after `lean`. */
  at?: [x: number, y: number, z: number];
  /** The rotation about the model's y axis, in radians, applied after `at`. */
  turn?: number;
  /** The random vertex displacement, as a fraction of the radius. */
  rough?: number;
}

export interface Model {
  near: Part[];
  /** The low-detail variant. A decoration prop without it is omitted at distant levels of detail. */
  far?: Part[];
  /** The scale from model units to tile widths. It is approximately the model's height. */
  size: number;
}

const createCone = (radius: number, from: number, to: number, overrides: Partial<Part> = {}): Part => ({
  sides: 3,
  profile:
    from < to
      ? [
          [radius, from],
          [0, to],
        ]
      : [
          [0, to],
          [radius, from],
        ],
  ...overrides,
});

const createTrunk = (radius: number, height: number, overrides: Partial<Part> = {}): Part =>
  createCone(radius, -0.1, 1.5 * height, { paint: 'bark', ...overrides });

const createSphere = (radius: number, from: number, to: number, overrides: Partial<Part> = {}): Part => ({
  sides: 6,
  profile: [
    [0, from],
    [radius, from + 0.25 * (to - from)],
    [0.78 * radius, from + 0.74 * (to - from)],
    [0, to],
  ],
  rough: 0.16,
  ...overrides,
});

const createBipyramid = (radius: number, from: number, to: number, overrides: Partial<Part> = {}): Part => ({
  sides: 4,
  profile: [
    [0, from],
    [radius, (from + to) / 2],
    [0, to],
  ],
  ...overrides,
});

const createRod = (radius: number, height: number, overrides: Partial<Part> = {}): Part => ({
  sides: 4,
  profile: [
    [0.8 * radius, -0.05],
    [radius, 0.8 * height],
    [0, height],
  ],
  ...overrides,
});

const repeatRadially = (count: number, createPart: (index: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => ({ turn: (2 * Math.PI * index) / count, ...createPart(index) }));

const createMound = (radius: number, height: number): Part[] => [
  createCone(radius, 0.12 * height, height, { sides: 5 }),
];

const createSingleLodModel = (size: number, near: Part[]): Model => ({ size, near, far: near });

export const MODELS: Record<Shape, Model> = {
  broadleaf: {
    size: 0.27,
    near: [createTrunk(0.08, 0.4), createSphere(0.43, 0.22, 1)],
    far: [
      {
        sides: 5,
        profile: [
          [0.3, 0.1],
          [0.46, 0.55],
          [0, 0.92],
        ],
      },
    ],
  },
  conifer: {
    size: 0.34,
    near: [
      createTrunk(0.06, 0.3),
      createCone(0.3, 0.14, 0.72, { sides: 6 }),
      createCone(0.21, 0.48, 1.05, { sides: 5 }),
    ],
    far: createMound(0.32, 1),
  },
  palm: {
    size: 0.34,
    near: [
      createTrunk(0.05, 0.62, { lean: 0.08 }),
      ...repeatRadially(5, () => createBipyramid(0.1, 0, 0.52, { sides: 3, lean: 1.8, at: [0, 0.88, 0] })),
    ],
    far: [createCone(0.42, 0.6, 0.85, { sides: 5 })],
  },
  acacia: {
    size: 0.25,
    near: [createTrunk(0.07, 0.55, { lean: 0.15 }), createSphere(0.58, 0.58, 0.86, { at: [0.1, 0, 0] })],
    far: [createCone(0.56, 0.5, 0.75, { sides: 5 })],
  },
  shrub: { size: 0.13, near: [createSphere(0.6, -0.15, 0.75, { sides: 5 })] },
  grass: {
    size: 0.1,
    near: repeatRadially(4, (index) => createCone(0.13, 0, 1 - 0.12 * index, { lean: 0.4, at: [0.1, 0, 0] })),
  },
  reed: {
    size: 0.18,
    near: repeatRadially(4, (index) => createCone(0.06, 0, 1 - 0.12 * index, { lean: 0.14, at: [0.13, 0, 0] })),
  },
  cactus: {
    size: 0.19,
    near: [
      createRod(0.13, 1),
      ...repeatRadially(2, (index) => createRod(0.09, 0.42, { lean: 0.55, at: [0.07, 0.3 + 0.14 * index, 0] })),
    ],
  },
  dead_tree: {
    size: 0.26,
    near: [
      createCone(0.08, -0.1, 1),
      ...repeatRadially(3, (index) => createCone(0.04, 0, 0.45, { lean: 0.8, at: [0, 0.3 + 0.14 * index, 0] })),
    ],
  },
  rock: { size: 0.11, near: [createSphere(0.62, -0.3, 0.66, { sides: 5, rough: 0.3 })] },
  spire: {
    size: 0.46,
    near: [
      {
        sides: 5,
        profile: [
          [0.22, -0.1],
          [0.11, 0.4],
          [0, 1],
        ],
        rough: 0.2,
      },
      createCone(0.13, -0.1, 0.45, { sides: 4, at: [0.22, 0, 0.05] }),
    ],
    far: createMound(0.24, 1),
  },
  crystal: {
    size: 0.38,
    near: [
      createRod(0.15, 1, { sides: 5, lean: 0.1 }),
      ...repeatRadially(2, (index) => createRod(0.11, 0.62 - 0.15 * index, { lean: 0.6 })),
    ],
    far: [createBipyramid(0.26, -0.1, 1)],
  },
  mushroom: {
    size: 0.3,
    near: [
      createTrunk(0.12, 0.58, { paint: 'pale', sides: 4 }),
      createSphere(0.46, 0.52, 0.92, { sides: 7, rough: 0.04 }),
    ],
    far: [createCone(0.48, 0.45, 0.85, { sides: 5 })],
  },
  coral: {
    size: 0.11,
    near: repeatRadially(3, (index) => createRod(0.22, 0.9 - 0.2 * index, { sides: 3, lean: 0.7 })),
  },
  vent: {
    size: 0.22,
    near: [
      {
        sides: 6,
        profile: [
          [0.6, -0.1],
          [0.24, 0.62],
          [0, 0.4],
        ],
        rough: 0.15,
      },
      createSphere(0.2, 0.8, 1.2, { paint: 'pale', sides: 4 }),
    ],
    far: createMound(0.6, 0.7),
  },
  wisp: {
    size: 0.36,
    near: [
      createBipyramid(0.15, 0.55, 1, { sides: 5 }),
      createBipyramid(0.06, 0.25, 0.42, { paint: 'pale', at: [0.16, 0, 0] }),
    ],
    far: [createBipyramid(0.17, 0.5, 1)],
  },
  flame: createSingleLodModel(0.4, [
    {
      sides: 4,
      profile: [
        [0.12, 0],
        [0.26, 0.25],
        [0, 1],
      ],
      lean: 0.12,
      rough: 0.2,
    },
    ...repeatRadially(2, () => createBipyramid(0.13, 0, 0.5, { paint: 'pale', lean: 0.3, at: [0.17, 0, 0] })),
  ]),
  puff: createSingleLodModel(0.5, [
    createSphere(0.55, 0, 0.8, { sides: 7 }),
    ...repeatRadially(2, () => createSphere(0.38, 0.02, 0.56, { at: [0.5, 0, 0] })),
  ]),
  bolt: createSingleLodModel(1, [
    createCone(0.05, 0, -0.55, { lean: 0.35, at: [0.1, 1, 0] }),
    createCone(0.045, 0, -0.66, { lean: 0.25, at: [0.1, 0.62, 0] }),
  ]),
  ring: createSingleLodModel(1, [
    {
      sides: 20,
      profile: [
        [0.5, 0],
        [0.47, 0.06],
        [0.42, 0],
      ],
    },
  ]),
  beast: createSingleLodModel(0.17, [
    createSphere(0.24, 0, 0.95, { sides: 5, lean: Math.PI / 2, at: [-0.5, 0.52, 0], rough: 0 }),
    createBipyramid(0.15, 0, 0.5, { lean: 0.9, at: [0.3, 0.6, 0], paint: 'pale' }),
    ...[-0.27, 0.2].flatMap((x) =>
      [-0.11, 0.11].map((z) => createCone(0.08, 0.5, -0.1, { at: [x, 0, z], paint: 'bark' })),
    ),
  ]),
  portal: createSingleLodModel(0.8, [
    {
      sides: 12,
      profile: [
        [0.36, 0],
        [0.44, -0.07],
        [0.52, 0],
        [0.44, 0.07],
        [0.36, 0],
      ],
      lean: Math.PI / 2,
      at: [0, 0.5, 0],
    },
    createBipyramid(0.2, -0.02, 0.02, { sides: 12, lean: Math.PI / 2, at: [0, 0.5, 0], paint: 'pale' }),
  ]),
  pin: createSingleLodModel(0.75, [
    {
      sides: 8,
      profile: [
        [0, 0],
        [0.22, 0.64],
        [0.24, 0.8],
        [0.15, 0.95],
        [0, 1],
      ],
    },
  ]),
};
