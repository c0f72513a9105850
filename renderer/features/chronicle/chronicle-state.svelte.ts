import { Chronicle } from '@shared/gameplay/observation/chronicle';
import { ObservationStore, type ViewMode } from '@shared/gameplay/observation/observation-store';
import { Observer } from '@shared/gameplay/observation/observer';
import { Signals } from '@shared/gameplay/observation/signals';
import type { MapMarker } from '@shared/content/worlds/world-frame';
import { Knowledge } from '@shared/gameplay/techs/knowledge';
import { untrack } from 'svelte';
import { LensState } from '../lenses';
import { getPlayerColor, PlaytestState } from '../../components/playtests/playtest-state.svelte';
import { Playback } from '../../components/world/playback.svelte';
import { DECORATION_FIELDS } from '../../components/viewport/scene-data';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldCamera } from '../../components/world/world-camera.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { describeRememberedTile, createPlayerObservationSource } from './player-observation-source';

const REPLAY_MS_PER_TURN = 140;

/** The Chronicle state for one player of the selected playtest. While open, it overrides the map and the lens list. */
export class ChronicleState {
  isOpen = $state(false);
  mode = $state<ViewMode>('latest');
  isReplaying = $state(false);
  playerId = $state('');
  private requestedTurn = $state(Infinity);
  private requestedCurrentTurn = $state(Infinity);

  private readonly playtests: PlaytestState;
  private readonly lenses: LensState;
  private readonly signals = new Signals();

  readonly player = $derived.by(() => {
    const { outcome } = this.playtests;
    if (!outcome) return undefined;
    const { run, playtest, rules } = outcome;
    const index = Math.max(
      0,
      playtest.players.findIndex(({ id }) => id === this.playerId),
    );
    const [plan, playerRun] = [playtest.players[index], run.players[index]];
    const observer = new Observer(
      plan.id,
      rules.lenses,
      new ObservationStore(run.shape, playerRun.history),
      this.signals,
    );
    return {
      ...playerRun,
      id: plan.id,
      color: getPlayerColor(plan, index),
      knowledge: new Knowledge(plan, rules.techs),
      chronicle: new Chronicle(observer, run, this.lenses.scheduler.pace),
      environment: outcome.recipe.environment,
      spec: outcome.spec,
    };
  });

  readonly lastTurn = $derived(this.player?.turns.length ?? 1);
  /** The game's current turn, which determines the unlocked lenses. */
  readonly present = $derived(Math.min(this.requestedCurrentTurn, this.lastTurn));
  readonly turn = $derived(Math.min(this.requestedTurn, this.present));

  readonly page = $derived.by(() => {
    const { player, turn, present, mode } = this;
    if (!this.isOpen || !player) return undefined;
    return player.chronicle.page({ turn, present, mode, knowledge: player.knowledge, dressing: DECORATION_FIELDS });
  });

  constructor(private readonly workspace: Workspace) {
    this.playtests = workspace.use(PlaytestState);
    const lenses = (this.lenses = workspace.use(LensState));
    const [world, playback] = [workspace.use(WorldState), workspace.use(Playback)];

    this.signals.on('chronicle_opened', () => (playback.isPlaying = false));
    $effect(() => (this.isOpen ? this.playtests.watch() : undefined));
    $effect(() => {
      const { chronicle } = (this.isOpen && this.player) || {};
      return untrack(() => chronicle?.open());
    });
    $effect(() => {
      const { page, player, present } = this;
      const [{ rules }, { scheduler: pacer }] = [this.playtests, lenses];
      void pacer.drainCount;
      lenses.playerSource =
        page &&
        player &&
        createPlayerObservationSource({ ...player, page, rules, present, pacer, firstRecorded: player.report.fields });
    });
    const isVisible = $derived(this.page !== undefined);
    $effect(() => (isVisible ? () => (world.override = undefined) : undefined));
    $effect(() => {
      const { page, player } = this;
      if (!page || !player) return;
      const frame = { ...page.frame, markers: this.createMarkers() };
      const [{ environment }, { paint }] = [player, lenses];
      world.override = {
        ...paint,
        frame,
        environment,
        knowledge: page.visibility,
        memory: true,
        lit: world.highlightMask?.length === page.visibility.length ? world.highlightMask : undefined,
        describe: (tile) => describeRememberedTile(page, environment, paint, tile),
      };
    });
    const camera = workspace.use(WorldCamera);
    const cameraKey = $derived(
      isVisible ? `${this.playtests.outcome?.file} ${this.player?.id} ${this.present}` : undefined,
    );
    $effect(() => {
      const { scene } = camera;
      if (!scene || cameraKey === undefined) return;
      const previousPose = scene.rig.pose;
      // By the next animation frame, the scene has the player's map and the panel has its final size.
      const request = requestAnimationFrame(() => scene.fitMap());
      return () => {
        cancelAnimationFrame(request);
        camera.link.pose = previousPose;
        scene.rig.setPose(previousPose);
      };
    });
    $effect(() => {
      if (!this.isReplaying) return;
      const timer = setInterval(
        () => (this.turn < this.present ? this.seek(this.turn + 1) : (this.isReplaying = false)),
        REPLAY_MS_PER_TURN,
      );
      return () => clearInterval(timer);
    });
  }

  open(playerId = this.playerId): void {
    [this.playerId, this.isOpen] = [playerId, true];
    this.workspace.showPanel('chronicle');
    this.workspace.showPanel('lenses');
  }

  close(): void {
    this.isOpen = this.isReplaying = false;
  }

  seek(turn: number): void {
    this.requestedTurn = Math.max(1, turn);
  }

  /** Sets the game's current turn to `turn` and seeks to it. */
  setCurrentTurn(turn: number): void {
    this.requestedTurn = this.requestedCurrentTurn = Math.max(1, turn);
  }

  toggleReplay(): void {
    if (!this.isReplaying && this.turn === this.present) this.seek(1);
    this.isReplaying = !this.isReplaying;
  }

  private createMarkers(): MapMarker[] {
    const { id, color, home, turns } = this.player!;
    const createMarker = (tile: number, label: string, size: number): MapMarker => ({
      kind: 'scout',
      tile,
      label,
      color,
      size,
    });
    return [
      createMarker(home, `Home of ${id}`, 1),
      ...turns[this.turn - 1].scouts.map((tile) => createMarker(tile, `Scout of ${id}`, 0.6)),
    ];
  }
}
