import {
  type Combatant,
  describeLimits,
  type GroundOption,
  isHero,
  type Modifier,
  previewGround,
  signed,
  termsOf,
  trialsName,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { percent } from '../../hud/aim/odds.ts';
import { Pressable } from '../../ui/index.ts';
import { WayKey, wayShortcut } from './WayKey.tsx';

const figure = ({ bonus, mode }: { bonus: number; mode: string }): string =>
  `${signed(bonus)}${mode === 'normal' ? '' : ` (${mode})`}`;

interface WayProps {
  number: number;
  option: GroundOption;
  /** Without one, the card only tells what the contest is. */
  who?: Combatant;
  target?: Combatant;
  extra: Modifier[];
  /** Why it is closed to them, whoever has the turn. */
  barred?: string;
  chosen: boolean;
  onChoose(): void;
}

export function WayCard({ number, option, who, target, extra, barred, chosen, onChoose }: WayProps): ReactElement {
  const preview = who && previewGround(who, option, target, extra);
  const contest = `${trialsName(option.attempt)} against ${option.against ? trialsName(option.against) : 'the chase DC'}`;
  const terms = preview && termsOf(preview.modifiers).map(({ label, value }) => `${label} ${signed(value)}`);
  const rival = preview?.opponent
    ? `${shortName(preview.opponent)}${preview.against ? `’s ${figure(preview.against)}` : ''}`
    : preview?.dc && `DC ${preview.dc}`;
  return (
    <Pressable
      className="chase-way-card"
      aria-pressed={chosen}
      aria-keyshortcuts={who && wayShortcut(number)}
      refusal={barred}
      tooltip={[option.name, contest, terms?.join(', ')].filter(Boolean).join('. ')}
      onClick={onChoose}
    >
      {who && <WayKey number={number} refusal={barred} act={onChoose} />}
      <b className="chase-way-name">{option.name}</b>
      <span className="small soft truncate">{[...describeLimits(option), preview?.trial ?? contest].join('. ')}</span>
      {preview && !barred && (
        <b className="small truncate chase-way-sum">
          {who && isHero(who) ? 'Your ' : ''}
          {figure(preview)} {rival && `against ${rival}`}
        </b>
      )}
      {preview?.odds && !barred && (
        <span className="row spread small chase-odds">
          <span>
            <b className="heading-l">{percent(preview.odds.gain)}</b> to gain 1
          </span>
          <span className="problem">{percent(preview.odds.botch)} to botch</span>
        </span>
      )}
    </Pressable>
  );
}
