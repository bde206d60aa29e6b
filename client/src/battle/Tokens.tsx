import { type Combatant, capitalized, everyoneIn, isTurnOf, isVehicle, spaceOf, vehicleOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { type Badge, Token } from '../map/index.ts';
import { SEAT_SPAN, seatsIn } from '../vehicles/seating.ts';
import { VehicleToken } from '../vehicles/VehicleToken.tsx';
import { healthOf, marksOf } from './appearance.ts';
import { landingOf } from './tools/dives.ts';
import type { Situation, Tool } from './tools/tool.ts';

function promptBadges({ prompt }: Situation, who: Combatant): Badge[] {
  const question = prompt?.questions.find(({ creature }) => creature === who.id);
  if (!prompt || !question) return [];
  return question.answer ? (landingOf(who, prompt, question)?.safe ? ['safe'] : []) : ['waiting'];
}

export function Tokens({ situation, tool }: { situation: Situation; tool: Tool }): ReactNode {
  const { world, scene, actor } = situation;
  const layerOf = ({ now }: Combatant): number =>
    now.status === 'dead' && !now.aboard
      ? Number.MIN_SAFE_INTEGER
      : (now.height ?? 0) + Number(!!(now.riding ?? now.aboard));
  return everyoneIn(world, scene.id)
    .sort((a, b) => layerOf(a) - layerOf(b))
    .map((who) => {
      const { id, name, side, icon, at, status, hidden } = who.now;
      const [selected, targeted] = [who === actor, tool.is === 'aiming' && tool.target === id];
      if (isVehicle(who)) return <VehicleToken key={id} vehicle={who} {...{ selected, targeted }} />;
      const vehicle = vehicleOf(who);
      const seat = vehicle && seatsIn(vehicle).get(who);
      const marks = marksOf(who);
      const more = marks.length > 1 ? ` +${marks.length - 1}` : '';
      return (
        <Token
          key={id}
          {...{ id, name, side, icon, status, hidden, selected, targeted }}
          at={seat ? [seat[0] - SEAT_SPAN / 2, seat[1] - SEAT_SPAN / 2] : at}
          span={seat ? SEAT_SPAN : spaceOf(who).span}
          seated={!!seat}
          health={healthOf(who)}
          badges={[...promptBadges(situation, who), ...marks.map(({ badge }) => badge)]}
          note={status !== 'up' ? capitalized(status) : marks[0] && `${marks[0].name}${more}`}
          active={isTurnOf(who)}
        />
      );
    });
}
