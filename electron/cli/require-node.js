// Imported first by `npm start`, `npm test` and the command line, so it must run on any Node version.
const MIN_NODE_VERSION = 26;

if (parseInt(process.versions.node) < MIN_NODE_VERSION) {
  console.error(
    `Hexloom needs Node ${MIN_NODE_VERSION} or later, and this is ${process.version}. Get it at https://nodejs.org.`,
  );
  process.exit(1);
}
