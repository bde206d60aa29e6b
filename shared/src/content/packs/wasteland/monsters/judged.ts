/** The Vulnerabilities that turn on the story: the GM lays them open, or says whom they concern. */
import type { Feature } from '../../../../engine/features/feature.ts';
import { featuresOf, has, knacksOf } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { GmRules } from '../../../../engine/rule.ts';
import { type Combatant, combatant, everyoneIn, isHero, statBlockOf } from '../../../../engine/world.ts';
import { type Id, idOf } from '../../../../model/index.ts';
import { runnerOf } from '../../../../rules/chase/record.ts';
import { removeEffects } from '../../../../rules/creatures/effects.ts';
import { unless } from '../../../../rules/rule.ts';
import { areAllies } from '../../../../rules/space/scene.ts';
import { effect, type Trait } from '../../../npcs/traits/define.ts';
import { remember, remembered } from './memory.ts';
import { vulnerability } from './vulnerabilities.ts';

export interface Judged {
  trait: Trait;
  /** The effect that holds the GM's word. */
  word: Feature;
  /** What the GM says: that this is so, or who this is. */
  label: string;
  names?: 'ally' | 'foe';
  /** Whom it concerns until the GM says. */
  usual?(who: Combatant): Combatant | undefined;
}

const judged: Judged[] = [];

const wordOn = (name: string, summary: string): Feature =>
  effect(`${name}: Open`, summary, { id: idOf(`Open ${name}`) });

/** `seen` is what of it the rules can tell without the GM. */
function switched(name: string, when: string, label: string, seen?: (who: Combatant) => boolean): Trait {
  const word = wordOn(name, `${label}, so it takes double damage.`);
  const trait = vulnerability(
    name,
    `${when}. The GM ${seen ? 'can also say' : 'says'} so on its State page`,
    ({ self }) => has(self, word.id) || seen?.(self),
    { brings: [word], automated: !!seen },
  );
  judged.push({ trait, word, label });
  return trait;
}

export const code = switched('Code', 'while it breaks its code of honor', 'It has broken its code');
export const greed = switched('Greed', 'from when it spots a prize until it has it', 'It covets something');
export const knifeGreed = switched(
  'Knife Greed',
  'from when it spots a fine knife until it has it',
  'It covets a knife',
);
export const impersonation = switched('Impersonation', 'once its foes know what it is', 'It is unmasked');
export const territorial = switched('Territorial', 'away from its home ground', 'It is off its home ground');
export const technologyReliant = switched(
  'Technology-Reliant',
  'once its systems are down or jammed',
  'Its systems are down',
);
export const poweredArmor = switched('Powered Armor', 'once its armor loses power', 'Its armor has no power');

export const macGuffin = switched(
  'MacGuffin',
  'once it loses its prized thing, such as its first weapon',
  'It has lost its prize',
  (who) => {
    const [prized] = statBlockOf(who)?.attacks ?? [];
    return prized?.is === 'weapon' && !prized.natural && !who.now.gear.some(({ item }) => item === prized.id);
  },
);

export const retreat = switched(
  'Retreat',
  'while it flees: routed, or as the prey in a chase',
  'It is fleeing',
  (who) => knacksOf(who, 'quits').includes('fleeing') || runnerOf(who)?.side === 'prey',
);

export const concernedBy = (who: Combatant, { word, usual }: Pick<Judged, 'word' | 'usual'>): Combatant | undefined =>
  remembered(who, word) ?? usual?.(who);

function naming(
  name: string,
  when: string,
  asked: Pick<Judged, 'label' | 'names' | 'usual'>,
  holds: (whom: Combatant, source: Combatant | undefined, isAttack: boolean) => boolean,
): Trait {
  const word = effect(asked.label, `The GM has named it for ${name}.`, { id: idOf(`Named ${name}`) });
  const trait = vulnerability(
    name,
    `${when}. The GM names who that is on its State page`,
    ({ self, damage }) => {
      const whom = concernedBy(self, { word, usual: asked.usual });
      return whom && holds(whom, damage.source, !!damage.attack);
    },
    { brings: [word], automated: !!asked.usual },
  );
  judged.push({ trait, word, ...asked });
  return trait;
}

export const candidatesFor = (who: Combatant, names: Judged['names']): Combatant[] =>
  everyoneIn(who.world, who.now.scene, ({ helm }) => !helm).filter(
    (other) => other !== who && areAllies(who, other) === (names === 'ally'),
  );

const crOf = (who: Combatant): number => statBlockOf(who)?.cr ?? 0;

const strongestAlly = (who: Combatant): Combatant | undefined =>
  candidatesFor(who, 'ally').sort((a, b) => crOf(b) - crOf(a))[0];

function leaderOf(who: Combatant): Combatant | undefined {
  const strongest = strongestAlly(who);
  return strongest && crOf(strongest) > crOf(who) ? strongest : undefined;
}

const isDown = (whom: Combatant): boolean => whom.now.status !== 'up';

export const partnership = naming(
  'Partnership',
  'once its partner is down, who is at first its ally of highest CR',
  { label: 'Its partner', names: 'ally', usual: strongestAlly },
  isDown,
);

export const follower = naming(
  'Follower',
  'once its leader is down, who is at first the ally that most outranks it in CR',
  { label: 'Its leader', names: 'ally', usual: leaderOf },
  isDown,
);

export const nemesis = naming(
  'Nemesis',
  'from the attacks of its nemesis, who is at first the earliest hero in the scene',
  { label: 'Its nemesis', names: 'foe', usual: (who) => candidatesFor(who, 'foe').find(isHero) },
  (whom, source, isAttack) => isAttack && whom === source,
);

export const lonely = naming(
  'Lonely',
  'from the foe that it is drawn to',
  { label: 'It is drawn to', names: 'foe' },
  (whom, source) => whom === source,
);

export const judgedIn = (who: Combatant): Judged[] =>
  judged.filter(({ trait }) => featuresOf(who).some(({ feature }) => feature.id === trait.id));

const judgedAs = (who: Combatant, id: Id): Judged | undefined => judgedIn(who).find(({ trait }) => trait.id === id);

export const vulnerabilityRules: GmRules<'set-vulnerability'> = {
  'set-vulnerability': {
    check(world, { target, vulnerability: id, on, whom }) {
      const who = combatant(world, target);
      const found = judgedAs(who, id);
      if (!found) return `${who.name} has no such Vulnerability for the GM to judge.`;
      if (!found.names) return unless(!whom, `${found.trait.name} concerns nobody else.`);
      return unless(
        !on || candidatesFor(who, found.names).some((other) => other.id === whom),
        `${found.trait.name} takes ${found.names === 'ally' ? 'an ally' : 'a foe'} in the same scene.`,
      );
    },
    run(play, { target, vulnerability: id, on, whom }) {
      const who = combatant(play, target);
      const found = judgedAs(who, id);
      if (!found) return;
      const named = on && whom ? combatant(play, whom) : undefined;
      if (on) remember(play, who, found.word, named);
      else removeEffects(play, who, found.word.id);
      const { name } = found.trait;
      tell(
        play,
        named
          ? words`${who}’s ${name} concerns ${named}.`
          : words`${who}’s ${name} is ${on ? 'laid open' : 'put back as it was'}.`,
        null,
      );
    },
  },
};
