import './ui/theme/theme.css';
import { RenderWorkerClient } from './components/viewport/render-worker-client';

// Shader compilation is the slowest part of startup, so it starts before the rest of the page loads.
RenderWorkerClient.prestart();
void import('./app/launch').then(({ launchApp: launch }) => launch());
