import type { Id, Square } from '../../model/index.ts';
import type { Play } from '../play.ts';
import type { Combatant } from '../world.ts';
import type { Bearer } from './feature.ts';

export type Cost = 'action' | 'bonus' | 'reaction' | 'free';
export type Activity = Cost | 'move' | 'dash' | 'see' | 'heal';

/** How a feature is used from the action bar. */
export interface Activation {
  cost: Cost;
  /** It takes the bonus action while there is one, but an action would do as well. */
  orAction?: boolean;
  /** It can also stand in for one attack of a Multiattack, as a grapple can. */
  asAttack?: boolean;
  /** It can be used on anyone's turn, and costs the user nothing. */
  anyTime?: boolean;
  /** A feature whose `forbids` does not stand in its way. */
  despite?: Id;
  /** With `count`, up to so many creatures. With `orSelf`, naming nobody means the user. */
  target?: {
    is: 'creature' | 'square';
    range: number;
    radius?: number;
    count?: number;
    orSelf?: boolean;
    /** Those from whose places its range can be measured, if not only the user's. */
    from?: readonly Combatant[];
  };
  /** The user picks from each. With nothing picked from one, its first option holds. */
  menus?: readonly Menu[];
  /** What the user is asked to put in words, for the table. */
  asks?: string;
  check?(use: Bearer & Aimed): string | undefined;
  run(use: Bearer & Aimed & { play: Play }): void;
}

export interface Menu {
  label: string;
  /** Their ids differ from those of the activation's other menus. `radius` previews one that widens the area. */
  options: readonly { id: Id; label: string; detail?: string; repeats?: boolean; radius?: number }[];
  /** The most that can be picked. One, if it is missing. */
  count?: number;
}

export interface Aimed {
  /** The first of `targets`. */
  target?: Combatant;
  targets: readonly Combatant[];
  square?: Square;
  choices: readonly Id[];
  note?: string;
}
