import { applySceneChanges, type Change } from '../scene-changes';
import type { RenderData } from '../scene-data';
import { RenderError } from './gpu';
import { SceneRenderer, type RenderRequest, type RenderResult } from './scene-renderer';
import { SHADER_WARMUP } from './shader-warmup';

export type RenderWorkerRequest = { changes: Change[] } | { order: RenderRequest };

/**
 * A render result or a failure. `error` is a permanent rendering error, and `null` means that the WebGL context is
 * unavailable or lost. The worker is unusable after either failure.
 */
export type RenderWorkerResponse = RenderResult | { error: string } | null;

const postResponse = (message: RenderWorkerResponse): void =>
  postMessage(message, { transfer: message && 'bitmap' in message ? [message.bitmap] : [] });

const canvas = new OffscreenCanvas(1, 1);
const gl = canvas.getContext('webgl2', { alpha: true, antialias: true });

function startRenderer(context: WebGL2RenderingContext): void {
  const renderer = new SceneRenderer(context);
  const renderFrame = (data: RenderData, request: RenderRequest): RenderWorkerResponse => {
    try {
      const renderResult = renderer.render(data, request);
      // A context lost during rendering yields a blank image, which must not replace the displayed one.
      return context.isContextLost() ? null : renderResult;
    } catch (error) {
      if (context.isContextLost()) return null;
      if (!(error instanceof RenderError)) throw error;
      console.error(error);
      return { error: error.message };
    }
  };
  let data: RenderData;
  canvas.addEventListener('webglcontextlost', () => postResponse(null));
  addEventListener('message', ({ data: message }: MessageEvent<RenderWorkerRequest>) => {
    if ('changes' in message) data = applySceneChanges(data, message.changes);
    else postResponse(renderFrame(data, message.order));
  });
  const result = renderFrame(SHADER_WARMUP.data, SHADER_WARMUP.order);
  // three.js reports a shader compilation error only at the shader's first use, so a warm-up error must be posted here.
  if (result && 'error' in result) postResponse(result);
  else result?.bitmap.close();
}

if (gl) startRenderer(gl);
else postResponse(null);
