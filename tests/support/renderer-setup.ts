// Provides what the renderer's state modules read from the page when they are imported.
import { vi } from 'vitest';

// This mock host resolves every call to undefined. A workspace gets its own host from `openWorkspace`.
vi.mock('../../renderer/workspace/host/host', () => ({ isDesktop: false, host: { call: async () => undefined } }));

// Each compiled component imports this module, which reads DOM prototypes. Unit tests import icons but mount nothing.
vi.mock('svelte/internal/init-operations', () => ({}));

Object.assign(globalThis, { matchMedia: () => ({ matches: false }) });
