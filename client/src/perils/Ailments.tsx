import {
  type Ailment,
  ailmentsOf,
  describePeril,
  describeSpan,
  describeSymptoms,
  isOn,
  nextEventAt,
  REMEDIES,
  type Remedy,
  ROUNDS_IN_MINUTE,
  weaponsOf,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import type { EditProps } from '../gm/creature/editing.ts';
import { CommandButton } from '../hud/CommandButton.tsx';
import { Picker, usePicking } from './Picker.tsx';

const REMEDY_NAMES: Record<Remedy, string> = {
  hasten: 'Next stage',
  dose: 'Give a dose',
  care: 'Medical care',
  cure: 'Cure',
};

function outlookOf({ course }: Ailment): string | undefined {
  const rounds = course ? nextEventAt(course) - course.age : Number.POSITIVE_INFINITY;
  if (!Number.isFinite(rounds)) return undefined;
  if (rounds <= 1) return 'Next: its turn';
  return `${course?.endsAt === rounds + (course?.age ?? 0) ? 'Ends' : 'Next'} in ${describeSpan(Math.ceil(rounds / ROUNDS_IN_MINUTE))}`;
}

function AilmentRow({ situation, who, ailment }: EditProps & { ailment: Ailment }): ReactElement {
  const { id, name, symptoms, course } = ailment;
  const commands = REMEDIES.toReversed().map((remedy) => ({
    do: 'treat' as const,
    scene: who.now.scene,
    targets: [who.id],
    peril: id,
    remedy,
  }));
  return (
    <section className="stack compact" aria-label={name}>
      <p className="row spread">
        <b className="heading-s truncate">{name}</b>
        <span className="small soft">{outlookOf(ailment)}</span>
      </p>
      <p className="small soft">
        {symptoms
          ? describeSymptoms(symptoms) || (course && describePeril(course.peril).effect)
          : 'No sign yet. Players know nothing of it.'}
      </p>
      <div className="row">
        {commands
          .filter((command) => command.remedy === 'cure' || !situation.refusal(command))
          .map((command) => (
            <CommandButton key={command.remedy} situation={situation} size="small" command={command}>
              {REMEDY_NAMES[command.remedy]}
            </CommandButton>
          ))}
      </div>
      <hr className="divider" />
    </section>
  );
}

export function Ailments({ situation, who }: EditProps): ReactElement {
  const picking = usePicking(situation.world, 'weak-poison');
  const { id: peril = '', effect } = picking.peril ?? {};
  const exposing = { do: 'expose' as const, scene: who.now.scene, targets: [who.id], peril };
  const coatings = weaponsOf(who)
    .map(({ gear, item }) => ({ item, command: { do: 'coat-weapon', target: who.id, gear: gear.id, peril } as const }))
    .filter(({ command }) => !situation.refusal(command));
  return (
    <>
      {ailmentsOf(who).map((ailment) => (
        <AilmentRow key={ailment.id} {...{ situation, who, ailment }} />
      ))}
      <Picker situation={situation} {...picking} />
      <div className="row wrapping">
        <CommandButton situation={situation} look="go" command={exposing}>
          Expose
        </CommandButton>
        {effect?.save && (
          <CommandButton situation={situation} command={{ ...exposing, unresisted: true }}>
            With no save
          </CommandButton>
        )}
        {coatings.map(({ item, command }) => (
          <CommandButton key={command.gear} situation={situation} command={command}>
            Coat {item.name}
          </CommandButton>
        ))}
        {isOn(situation.world, 'injuries') && (
          <CommandButton situation={situation} command={{ do: 'roll-injury', target: who.id }}>
            Random injury
          </CommandButton>
        )}
      </div>
    </>
  );
}
