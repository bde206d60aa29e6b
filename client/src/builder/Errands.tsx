import {
  blankBuild,
  type Combatant,
  entryLevel,
  type HeroBuild,
  HIGHEST_LEVEL,
  heroSheetOf,
  isHero,
  levelEarned,
  maybeCombatant,
  type World,
  worldOf,
} from '@setpiece/shared';
import { type ReactElement, type ReactNode, useState } from 'react';
import { send, useIsGm, useSeat, useView } from '../connection/index.ts';
import { confirm, Dialog, notify } from '../ui/index.ts';
import { Requests } from './Requests.tsx';
import { Shop } from './Shop.tsx';
import { type Errand, openBuilder } from './store.ts';
import { useDraft } from './use-draft.ts';
import { Wizard } from './Wizard.tsx';
import './builder.css';

function NewBuild({ world }: { world: World }): ReactElement {
  const seat = useSeat();
  const highestLevel = seat.role === 'gm' ? HIGHEST_LEVEL : entryLevel(world);
  return (
    <Dialog title="Build a hero" width={1120} open onOpenChange={() => openBuilder()}>
      <Wizard {...useDraft(world, seat.id)} {...{ world, highestLevel }} start="concept" />
    </Dialog>
  );
}

function Rebuild({ hero, isLevelling }: { hero: Combatant; isLevelling: boolean }): ReactElement {
  const [sheet, isGm] = [heroSheetOf(hero), useIsGm()];
  const [first] = useState<HeroBuild>(() => ({
    ...(sheet.build ?? { ...blankBuild(), class: sheet.class, concept: sheet.concept }),
    name: hero.name,
    level: isLevelling ? levelEarned(sheet) : sheet.level,
  }));
  const [build, setBuild] = useState(first);
  const change = (changes: Partial<HeroBuild>): void => setBuild({ ...build, ...changes });
  const save = async (changes: Partial<HeroBuild> = {}): Promise<boolean> => {
    change(changes);
    return true;
  };
  const leave = async (): Promise<void> => {
    const question = { title: 'Leave without saving?', text: `${hero.name} stays as before.`, yes: 'Leave' };
    if (build === first || (await confirm(question))) openBuilder();
  };
  return (
    <Dialog title={`${isLevelling ? 'Level up' : 'Change'} ${hero.name}`} width={1120} open onOpenChange={leave}>
      <Wizard
        {...{ build, change, save, hero }}
        world={hero.world}
        highestLevel={isGm ? HIGHEST_LEVEL : levelEarned(sheet)}
        start={isLevelling && sheet.build ? 'levels' : 'concept'}
      />
    </Dialog>
  );
}

function Shopping({ hero }: { hero: Combatant }): ReactElement {
  const sheet = heroSheetOf(hero);
  return (
    <Dialog title={`${hero.name} goes shopping`} width={640} open onOpenChange={() => openBuilder()}>
      <Requests who={hero} />
      <Shop
        {...{ sheet, content: hero.world.content }}
        onTake={async ({ id, name }, isAsked) => {
          if ((await send({ do: 'buy-item', target: hero.id, item: id })) && !isAsked)
            notify(`Bought: ${name}`, 'news');
        }}
      />
    </Dialog>
  );
}

export function Errands({ errand }: { errand: Errand }): ReactNode {
  const world = worldOf(useView());
  if (errand.is === 'new') return <NewBuild world={world} />;
  const hero = maybeCombatant(world, errand.hero);
  if (!hero || !isHero(hero)) return null;
  return errand.is === 'shop' ? (
    <Shopping hero={hero} />
  ) : (
    <Rebuild hero={hero} isLevelling={errand.is === 'level-up'} />
  );
}
