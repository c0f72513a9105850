// `npm run dev`: installs and builds if needed, then serves the page from source with hot module replacement.
import { buildIfStale, installPackages } from './checkout.js';

installPackages();
buildIfStale(['renderer']);

// Imported only now, because it needs the installed packages.
await import('./dev-server.js');
