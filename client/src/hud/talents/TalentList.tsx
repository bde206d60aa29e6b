import {
  areAllies,
  bodiesIn,
  type Combatant,
  cannot,
  costOf,
  type Feature,
  featuresOf,
  outOfUses,
  summaryFor,
} from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { armsOf, shotAt } from '../../battle/tools/shots.ts';
import type { ToolOf } from '../../battle/tools/tool.ts';
import { Pressable } from '../../ui/index.ts';
import { type Acting, type Action, aimed, COSTS } from '../actions/action.ts';
import { activations, describeUses } from './actions.ts';
import { offersTo, StandingAnswer } from './StandingAnswer.tsx';
import { FeatureTags } from './tags.tsx';

interface Listed {
  feature: Feature;
  action: Action;
}

/** Those that go with an attack take aim with themselves declared. */
function declarations(acting: Acting): Listed[] {
  const { actor, world, scene } = acting;
  const arms = armsOf(actor);
  const others = bodiesIn(world, scene.id).filter((other) => !areAllies(actor, other));
  return featuresOf(actor)
    .filter(({ feature }) => (feature.declare || feature.grantsAttack) && !feature.use && !feature.useFor)
    .map(({ feature }) => {
      const aims = arms.map(({ gear }): ToolOf<'aiming'> => ({ is: 'aiming', with: gear.id, using: [feature.id] }));
      const [first] = aims
        .flatMap((tool) => others.map(({ id }) => ({ tool, shot: shotAt(actor, tool, id) })))
        .filter(({ shot }) => !acting.refusal(shot));
      const refusal = outOfUses(actor, feature) ?? cannot(actor, 'free') ?? 'No attack can take it just now.';
      const action = first
        ? aimed(acting, feature.name, costOf(actor, first.shot), first.tool)
        : { label: feature.name, refusal, perform: () => undefined };
      return { feature, action };
    });
}

function Talent({ who, feature, action, onUse }: Listed & { who: Combatant; onUse(): void }): ReactElement {
  const { label, cost = feature.use?.cost, refusal, perform } = action;
  function use(): void {
    onUse();
    perform();
  }
  return (
    <Pressable className="talent" aria-label={label} refusal={refusal} onClick={use}>
      <span className="row">
        <b className="heading-s">{label}</b> <FeatureTags {...{ who, feature }} />
        <span className="grow small act talent-cost">
          {[cost && COSTS[cost], describeUses(who, feature)].filter(Boolean).join(' · ')}
        </span>
      </span>
      <span className="small soft">{summaryFor({ self: who, feature })}</span>
      {refusal && <span className="small problem">{refusal}</span>}
    </Pressable>
  );
}

export function TalentList({ acting, onUse }: { acting: Acting; onUse(): void }): ReactElement {
  const { actor: who } = acting;
  const section = (title: string, listed: Listed[]): ReactNode =>
    listed.length > 0 && (
      <>
        <h3 className="caps soft">{title}</h3>
        {listed.map((one) => (
          <Talent key={one.feature.id} {...one} {...{ who, onUse }} />
        ))}
      </>
    );
  return (
    <div className="stack compact talent-list">
      {section('To use', activations(acting))}
      {section('With an attack', declarations(acting))}
      <h3 className="caps soft">Offered when they apply</h3>
      {offersTo(who).map((offer) => (
        <div key={offer.id} className="talent-offer">
          <div className="row">
            <p className="grow">
              <b className="heading-s">{offer.name}</b>{' '}
              {offer.feature && <FeatureTags who={who} feature={offer.feature} />}{' '}
              <span className="small act">{offer.feature && describeUses(who, offer.feature)}</span>
            </p>
            <StandingAnswer {...{ who, offer }} />
          </div>
          <p className="small soft">{offer.feature?.summary}</p>
        </div>
      ))}
    </div>
  );
}
