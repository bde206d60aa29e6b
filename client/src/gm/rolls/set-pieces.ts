import { dcsByLevel, isOfParty, levelAmong, livingIn, type Procedure, weaponsOf } from '@setpiece/shared';
import type { Situation } from '../../battle/tools/tool.ts';

export const SET_PIECES: Record<Procedure['is'], { label: string; summary: string }> = {
  social: { label: 'Social contest', summary: 'A hero works on an NPC. With a DC, the NPC does not roll.' },
  'stare-down': { label: 'Stare down, by champions', summary: 'One Intimidation contest settles who backs down.' },
  'group-stare-down': { label: 'Stare down, by groups', summary: 'Each side counts its successes at Intimidation.' },
  duel: { label: 'Duel', summary: 'The winner of a contest acts first, in a fight between the two.' },
  hostage: { label: 'Hostage, by talking', summary: 'If the hero wins the contest, the hostage is let go.' },
  'hostage-shot': {
    label: 'Hostage, by force',
    summary: 'One attack. A villain who is still up attacks the hostage, and the fight begins.',
  },
  hack: { label: 'Hack', summary: 'A Computers check for each goal. Failing the first ends the hack.' },
  'hacker-duel': { label: 'Hacker against hacker', summary: 'Three contests: stealth, the trace, and control.' },
  landslide: { label: 'Landslide or avalanche', summary: 'Outrun it, ride it, and dig out whoever it buries.' },
};

/** Ready to run, with the selected creature in it and the DCs of the party's level. */
export function drafted(is: Procedure['is'], { world, scene, actor }: Situation): Procedure {
  const present = livingIn(world, scene.id).filter(({ now }) => now.status === 'up' && !now.hidden);
  const cast = present.toSorted((a, b) => Number(b === actor) - Number(a === actor));
  const [first, npc] = [cast.find(isOfParty), cast.find((who) => !isOfParty(who))];
  const pair = { hero: first?.id ?? '', npc: npc?.id ?? '' };
  const level = levelAmong(world, scene.id);
  const [dc = 13] = dcsByLevel(level, { is: 'check', skill: 'athletics' }) ?? [];
  const [saveDc = 13] = dcsByLevel(level, { is: 'save', ability: 'dex' }) ?? [];
  switch (is) {
    case 'social':
      return { is, ...pair, approach: 'favor' };
    case 'stare-down':
    case 'hacker-duel':
      return { is, ...pair };
    case 'group-stare-down':
      return { is, dc, creatures: present.map(({ id }) => id) };
    case 'duel':
      return { is, ...pair, trial: { is: 'check', skill: 'endurance' } };
    case 'hostage':
      return { is, ...pair, approach: 'favor' };
    case 'hostage-shot': {
      const hostage = cast.find((who) => who !== first && who !== npc)?.id ?? '';
      return { is, ...pair, hostage, with: (first && weaponsOf(first)[0]?.gear.id) ?? '' };
    }
    case 'hack':
      return { is, hero: pair.hero, steps: [{ goal: 'Get into the system', dc }] };
    case 'landslide':
      return { is, dc: saveDc, severity: 'major', escape: true, burial: 'failed-save' };
  }
}
