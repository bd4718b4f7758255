/**
 * What a mode supplies so that its games can be made in the Workshop. The editor knows a level or a
 * puzzle only as its `setup`, the text that its link holds, and leaves all else to these.
 */
import type { Component } from 'svelte';
import type { RatingRequest } from '../../../machines/editor';
import type { Cell } from '../../engine/board';
import type { Game, ModeId } from '../../engine/game';
import type { Message } from '../../engine/message';
import type { Face } from '../../engine/tile';
import { download } from '../../platform/download';
import { fetchWords } from '../../platform/language/loader';
import type { Profile } from '../../platform/profile/profile';
import type { Stroke } from '../board/gesture';
import { definitionOf } from '../define-mode';

export interface Brush {
  readonly id: string;
  readonly name: string;
  /** Its picture: a tile, or else the id of a drawing on the page. */
  readonly art: Face | string;
}

/** Something that must be put right before it can be played. */
export interface Flaw {
  readonly words: string;
  readonly cells: readonly Cell[];
}

/** A rating in words. */
export interface Verdict {
  readonly headline: string;
  readonly detail?: string;
  readonly tone: 'good' | 'warning' | 'unplayable';
  /** What the draft would become if the player took the bots' advice. */
  readonly suggestion?: string;
}

/** What the editor gives a board. Without it, the board is only a picture. */
export interface Painting extends Stroke {
  /** The cells that have a problem. */
  readonly marked: readonly Cell[];
  readonly isMirrored: boolean;
}

export interface OptionsProps {
  setup: string;
  onchange: (setup: string) => void;
}

/** One of the game's own, from which a copy can start. */
interface Original {
  readonly label: string;
  setup(): string;
}

export interface Editable {
  /** The mode that plays it. */
  readonly mode: ModeId;
  readonly words: {
    /** What one is called, the button that starts one, and the name of one that has none. */
    readonly kind: Message;
    readonly add: Message;
    readonly untitled: Message;
    /** The heading of its `originals`. */
    readonly originals: Message;
    /** Goes with its link. */
    readonly invitation: Message<{ name: string }>;
  };
  readonly blank: string;
  /** The id of the brush that is in hand at first. */
  readonly firstBrush: string;
  /** False for a setup that is damaged, or a later release's. Nothing else may be asked of it. */
  canRead(setup: string): boolean;
  originals(profile: Profile): Original[];
  /** The original that the Workshop's address names, if any. Throws an InputError if it is wrong. */
  originalIn?(query: string): string | undefined;

  /** Empty if it has none. */
  nameOf(setup: string): string;
  rename(setup: string, name: string): string;
  /** In rows. They may depend on the brush in hand, such as on its colour. */
  palette(setup: string, inHand?: string): Brush[][];
  paint(setup: string, brush: string, cells: readonly Cell[]): string;

  check(setup: string): Flaw[];
  /** The same for any two that play alike. */
  playOf(setup: string): string;
  rate(request: RatingRequest, signal: AbortSignal): Promise<unknown>;
  describe(rating: unknown, setup: string): Verdict;
  /** A game to test it with. Rejects with an InputError that names the cause. */
  deal(setup: string, signal: AbortSignal): Promise<Game>;

  /** The drawings that its boards and brushes use. */
  readonly Defs: Component;
  readonly Board: Component<{ setup: string; painting?: Painting }>;
  /** Buttons for all that is not painted. */
  readonly Options: Component<OptionsProps>;
}

const fetched = new Map<ModeId, Editable>();

/** Those that have been fetched. The Workshop waits for them all. */
export const editableOf = (mode: ModeId): Editable | undefined => fetched.get(mode);

/** Rejects with a DownloadError if it cannot be had. */
export async function fetchEditable(mode: ModeId): Promise<void> {
  const { loadEditable, catalogue = mode } = definitionOf(mode);
  if (!loadEditable) return;
  const [{ editable }] = await Promise.all([download(loadEditable()), fetchWords(catalogue)]);
  fetched.set(mode, editable as Editable);
}
