// npm runs this script when it packs Hexloom or installs it from a git URL, where the build may be missing or stale.
import { buildIfStale, installPackages } from './checkout.js';

installPackages();
buildIfStale();
