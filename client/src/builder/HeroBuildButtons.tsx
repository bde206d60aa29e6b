import {
  type Combatant,
  controls,
  type GameCommand,
  heroSheetOf,
  isFighting,
  levelEarned,
  refusalOf,
} from '@setpiece/shared';
import { ChevronsUp, Flag, Pencil, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { send, useSeat } from '../connection/index.ts';
import { Button } from '../ui/index.ts';
import { type Errand, openBuilder } from './store.ts';

export const canLevelUp = (who: Combatant): boolean => levelEarned(heroSheetOf(who)) > heroSheetOf(who).level;

/** What a hero's player and the GM can do about its build. `onOpen` comes before the builder opens. */
export function HeroBuildButtons({ who, onOpen }: { who: Combatant; onOpen?: () => void }): ReactNode {
  const seat = useSeat();
  if (!controls(seat, who.id)) return null;
  const isGm = seat.role === 'gm';
  const inFight = isFighting(who) ? 'That has to wait until the fight is over.' : undefined;
  const milestone: GameCommand = { do: 'reach-milestone', heroes: [who.id] };
  const open = (is: Exclude<Errand['is'], 'new'>) => (): void => {
    onOpen?.();
    openBuilder({ is, hero: who.id });
  };
  return (
    <div className="row wrapping">
      {canLevelUp(who) && (
        <Button size="small" look="go" refusal={isGm ? undefined : inFight} onClick={open('level-up')}>
          <ChevronsUp /> Level up
        </Button>
      )}
      <Button size="small" refusal={isGm ? undefined : inFight} onClick={open('revise')}>
        <Pencil /> {heroSheetOf(who).build ? 'Change the build' : 'Rebuild'}
      </Button>
      <Button size="small" refusal={inFight} onClick={open('shop')}>
        <ShoppingBag /> Shop
      </Button>
      {isGm && (
        <Button size="small" refusal={refusalOf(who.world, seat, milestone)} onClick={() => send(milestone)}>
          <Flag /> Milestone
        </Button>
      )}
    </div>
  );
}
