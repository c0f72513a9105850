import { decodeHeightmap, type Heightmap } from '@shared/engine/generation/heightmap';

export type HeightmapResponse = { heightmap: Heightmap } | { error: string };

// Decodes `file` in this worker, because a large image takes seconds to decode.
async function decodeFile(file: File): Promise<HeightmapResponse> {
  try {
    return { heightmap: decodeHeightmap(new Uint8Array(await file.arrayBuffer()), file.name) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

addEventListener('message', ({ data }: MessageEvent<File>) => void decodeFile(data).then(postMessage));
