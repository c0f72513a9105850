import type { Configuration } from 'electron-builder';

const icon = 'resources/icons/hexloom.png';

export default {
  appId: 'app.hexloom.studio',
  directories: { output: 'release', buildResources: 'build' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  files: ['out/{main,preload,renderer}/**', 'native/out/core.wasm', '!node_modules/typebox/**'],
  // Worker threads cannot load their entry or its imports from an asar archive.
  asarUnpack: ['package.json', 'out/main/**', 'native/out/**', 'node_modules/**'],
  // Unlike `files`, `extraResources` includes every content file, regardless of its extension.
  extraResources: ['templates', 'resources'],
  npmRebuild: false,
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Changing a fuse invalidates the ad hoc code signature, which Apple silicon requires even for an unsigned app.
    resetAdHocDarwinSignature: true,
  },
  // The deb package installs the AppArmor profile that Chromium's sandbox requires. An AppImage would disable the
  // sandbox instead.
  linux: { icon, target: ['deb', 'tar.gz'], category: 'Development', maintainer: 'Hexloom', syncDesktopName: true },
  win: { icon, target: ['nsis'] },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { icon, target: [{ target: 'dmg', arch: ['arm64', 'x64'] }], category: 'public.app-category.developer-tools' },
} satisfies Configuration;
