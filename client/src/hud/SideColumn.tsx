import { chaseIn, encounterIn, inScene, isUnderWay, promptsIn } from '@setpiece/shared';
import type { ReactElement } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { FlightPanel } from '../chase/index.tsx';
import { PinnedBudget } from '../encounters/PinnedBudget.tsx';
import { PackSlot } from '../packs/PackSlot.tsx';
import { Tactics } from '../tactics/index.tsx';
import { OrderReview } from './initiative/Order.tsx';
import { PromptPanel } from './prompts/PromptPanel.tsx';
import { Readied } from './prompts/Readied.tsx';
import { RequestPanel } from './prompts/Requests.tsx';
import { measureSide } from './room.ts';

/** Whatever the table is waiting for, the most pressing first. */
export function SideColumn({ situation }: { situation: Situation }): ReactElement {
  const { world, scene, prompt: blocking } = situation;
  const encounter = encounterIn(world, scene.id);
  const chase = chaseIn(world, scene.id);
  return (
    <div ref={measureSide} className="side-column">
      {promptsIn(world, scene.id).map((prompt) => (
        <PromptPanel key={prompt.id} {...{ situation, prompt }} />
      ))}
      <PackSlot name="Side" situation={situation} />
      <Tactics situation={situation} />
      <PinnedBudget situation={situation} />
      {!blocking && <Readied situation={situation} />}
      {inScene(world.state.requests, scene.id).map((request) => (
        <RequestPanel key={request.id} {...{ situation, request }} />
      ))}
      {chase && !isUnderWay(chase) && !blocking && <FlightPanel {...{ situation, chase }} />}
      {encounter?.phase === 'initiative' && !blocking && <OrderReview {...{ situation, encounter }} />}
    </div>
  );
}
