import { blankBuild, type Draft, originOf, type Proposed, proposalsIn, type World } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { send } from '../connection/index.ts';
import { Button, confirm } from '../ui/index.ts';
import { gainsOf } from './gains.ts';

function ProposalRow({ world, proposed }: { world: World; proposed: Proposed }): ReactElement {
  const { seat, kind, origin } = proposed;
  const owner = world.state.seats[seat]?.name;
  const grants = originOf(world.content, { ...blankBuild(), [kind]: origin }, kind)?.grants ?? [];
  const answer = (label: string, approved: boolean): ReactElement => (
    <Button
      size="small"
      aria-label={`${label} ${owner}’s ${kind}`}
      onClick={() => send({ do: 'settle-origin', ...proposed, approved })}
    >
      {label}
    </Button>
  );
  return (
    <li className="card heroes-proposal">
      <div className="row">
        <span className="grow">
          <span className="act">
            {owner} asks for a {kind}:
          </span>{' '}
          <b>{origin.name}</b>
        </span>
        {answer('Approve', true)}
        {answer('Refuse', false)}
      </div>
      <p className="soft">{gainsOf(grants)}</p>
      {origin.feature && <p>Feature: {origin.feature}</p>}
      {origin.keepsakes && <p>Owns: {origin.keepsakes}</p>}
    </li>
  );
}

/** The players' own backgrounds and professions that wait for the GM. */
export const Proposals = ({ world }: { world: World }): ReactElement[] =>
  proposalsIn(world).map((proposed) => (
    <ProposalRow key={`${proposed.seat} ${proposed.kind}`} {...{ world, proposed }} />
  ));

function DraftRow({ world, draft: { id, build, idle } }: { world: World; draft: Draft }): ReactNode {
  if (idle && !build.dice) return undefined;
  const what = `${world.state.seats[id]?.name}’s ${idle ? 'dice' : 'draft'}`;
  const about = [build.name, world.content.classes.get(build.class ?? '')?.name, build.dice?.scores?.join(' ')];
  const discard = async (): Promise<void> => {
    const text = idle
      ? 'Their next hero rolls afresh. Those already made stay as they are.'
      : 'Its choices and its dice are lost. This cannot be undone.';
    if (await confirm({ title: `Discard ${what}?`, text, yes: 'Discard' }))
      await send({ do: 'discard-draft', seat: id });
  };
  return (
    <li className="card">
      <div className="row">
        <span className="grow">
          <b>{what}</b> <span className="soft">{about.filter(Boolean).join(' · ')}</span>
        </span>
        <Button size="small" aria-label={`Discard ${what}`} onClick={discard}>
          Discard
        </Button>
      </div>
    </li>
  );
}

export const Drafts = ({ world }: { world: World }): ReactElement[] =>
  Object.values(world.state.drafts).map((draft) => <DraftRow key={draft.id} {...{ world, draft }} />);
