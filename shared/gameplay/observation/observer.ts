import { createArrayRule, assertArgument, STRING } from '../../base/diagnostics/argument-checks';
import { listRecordingStartTurns, listFieldsStartedByTurn, getLensUnlockTurn } from '../lenses/lens-gates';
import type { Lens } from '../../content/schemas/lens-schema';
import { FRAME, KNOWLEDGE, LENS, TURN } from '../../content/worlds/world-arguments';
import type { WorldFrame } from '../../content/worlds/world-frame';
import type { Knowledge } from '../techs/knowledge';
import { type ObservationStore, STORE } from './observation-store';
import { Signals } from './signals';

/** The turns on which `knowledge` starts recording each field and unlocks each lens. */
interface Schedule {
  knowledge: Knowledge;
  fields: ReturnType<typeof listRecordingStartTurns>;
  /** The unlock turn of each lens, by lens index. */
  unlocks: number[];
}

/** Records one player's observations each turn, subject to the recording and unlock gates of `lenses`. */
export class Observer {
  private schedule?: Schedule;

  constructor(
    readonly player: string,
    readonly lenses: readonly Lens[],
    readonly store: ObservationStore,
    readonly signals = new Signals(),
  ) {
    assertArgument('player', player, STRING);
    assertArgument('lenses', lenses, createArrayRule(LENS));
    assertArgument('store', store, STORE);
  }

  /**
   * Records `frame` and emits `lens_unlocked` signals. Call it after `visibility` is computed, at the start of the game
   * and of each turn.
   */
  observe(frame: Omit<WorldFrame, 'landform'>, visibility: Uint8Array, knowledge: Knowledge): void {
    assertArgument('frame', frame, FRAME);
    const [previousTurn, turn] = [this.store.lastTurn ?? 0, frame.turn];
    this.store.recordTurn(frame, visibility, this.listRequiredFields(turn, knowledge));
    this.getSchedule(knowledge).unlocks.forEach((unlockedOnTurn, index) => {
      if (unlockedOnTurn > previousTurn && unlockedOnTurn <= turn)
        this.signals.emit('lens_unlocked', { player: this.player, lens: this.lenses[index].id, turn });
    });
  }

  /** Returns the fields that the frame for `turn` must contain. */
  listRequiredFields(turn: number, knowledge: Knowledge): string[] {
    assertArgument('turn', turn, TURN);
    assertArgument('knowledge', knowledge, KNOWLEDGE);
    return listFieldsStartedByTurn(turn, this.getSchedule(knowledge).fields);
  }

  private getSchedule(knowledge: Knowledge): Schedule {
    if (this.schedule?.knowledge !== knowledge) {
      const unlocks = this.lenses.map((lens) => getLensUnlockTurn(lens, knowledge));
      this.schedule = { knowledge, fields: listRecordingStartTurns(this.lenses, knowledge), unlocks };
    }
    return this.schedule;
  }
}
