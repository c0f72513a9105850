/** Layers from lowest to highest. The layers of one rank cannot import each other. */
const SHARED_LAYERS = [['base'], ['content'], ['project', 'engine'], ['gameplay'], ['authoring'], ['api']];
const ENGINE_LAYERS = [
  ['kernels', 'natura'],
  ['classification'],
  ['generation'],
  ['systems'],
  ['scripts'],
  ['simulation'],
];
const RENDERER_LAYERS = [['ui'], ['workspace'], ['components'], ['features'], ['app']];

const SOURCE_DIRECTORIES = '^(shared|renderer|electron)/';

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Returns one rule per layer of `root`: the layer may import only itself and layers of a lower rank. */
const createLayerRules = (root, ranks) =>
  ranks.flatMap((layers, rank) =>
    layers.map((layer) => {
      const allowedLayers = [...ranks.slice(0, rank).flat(), layer];
      return forbid(
        `layer-order:${root}/${layer}`,
        `Within ${root}/, ${layer} may import only: ${allowedLayers.join(', ')}.`,
        { path: `^${root}/${layer}/` },
        { path: `^${root}/`, pathNot: `^${root}/(${allowedLayers.join('|')})/` },
      );
    }),
  );

module.exports = {
  forbidden: [
    forbid(
      'shared-imports-no-frontend',
      'shared/ runs in every host, so it cannot import host code.',
      { path: '^shared/' },
      { path: '^(electron|renderer|build|tests)/' },
    ),
    forbid(
      'no-node-in-portable-code',
      'Only electron/ runs in Node.',
      { path: '^(shared|renderer)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-dom-in-shared',
      'These packages require the DOM.',
      { path: '^shared/' },
      { path: 'node_modules/(svelte|three|monaco-editor)/' },
    ),
    forbid(
      'renderer-uses-rpc',
      'The renderer calls the services only through shared/api/rpc.',
      { path: '^renderer/' },
      { path: '^(electron|build|tests)/' },
    ),
    forbid(
      'services-use-rpc',
      'The services notify the renderer only through shared/api/rpc.',
      { path: '^electron/' },
      { path: '^(renderer|build|tests)/' },
    ),
    forbid(
      'electron-only-in-the-shell',
      'Everything else also runs in plain Node.',
      { pathNot: '^electron/(shell|preload)/' },
      { path: 'node_modules/electron/' },
    ),
    forbid(
      'services-import-no-frontend',
      'Each frontend is an adapter over the services.',
      { path: '^electron/services/' },
      { path: '^electron/(shell|preload|cli|browser-host)/' },
    ),
    forbid(
      'node-frontends-import-no-shell',
      'The shell cannot load in plain Node.',
      { path: '^electron/(cli|browser-host)/' },
      { path: '^electron/(shell|preload)/' },
    ),
    ...createLayerRules('shared', SHARED_LAYERS),
    ...createLayerRules('shared/engine', ENGINE_LAYERS),
    ...createLayerRules('renderer', RENDERER_LAYERS),
    forbid(
      'feature-imports-use-index',
      'A feature imports another feature only through its index.ts.',
      { path: '^renderer/features/([^/]+)/' },
      { path: '^renderer/features/', pathNot: '^renderer/features/($1/|[^/]+/index\\.ts$)' },
    ),
    forbid(
      'no-file-cycles',
      'Files must not form an import cycle, type imports included.',
      { path: SOURCE_DIRECTORIES },
      { circular: true },
    ),
    {
      ...forbid(
        'no-directory-cycles',
        'Directories must not form an import cycle, type imports included.',
        { path: SOURCE_DIRECTORIES },
        { circular: true },
      ),
      scope: 'folder',
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules|^(build|tests)/' },
    // Tests are exempt from every rule.
    exclude: { path: '\\.(test\\.ts|generated\\.js)$' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default', 'types'],
    },
  },
};
