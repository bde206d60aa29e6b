import { type BuildQuestion, type Choice, capitalized, type Feat, isOpen, LIMITS } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { Button, DraftField, Segmented, TextField } from '../ui/index.ts';
import { Group, matches, Option } from './parts.tsx';
import type { Work } from './work.ts';

/** A pick that does not fit takes the place of the earliest. */
function withPick({ picked, choices, count }: BuildQuestion, id: string): string[] {
  const weightOf = (one: string): number => choices.find((choice) => choice.id === one)?.weight ?? 1;
  const all = [...picked, id];
  while (all.reduce((sum, one) => sum + weightOf(one), 0) > count) all.shift();
  return all;
}

const RANKS: { value: Feat['rank']; label: string }[] = [
  { value: 'basic', label: 'Basic' },
  { value: 'minor', label: 'Minor' },
  { value: 'major', label: 'Major' },
  { value: 'multiclass', label: 'Multiclass' },
];

interface QuestionProps {
  work: Work;
  question: BuildQuestion;
  answer(picks: string[]): void;
}

function Feats({ work, question, answer }: QuestionProps): ReactElement {
  const [rank, setRank] = useState<Feat['rank']>('basic');
  const [wanted, setWanted] = useState('');
  const { feats } = work.world.content;
  const shown = question.choices
    .filter(({ id, repeats }) => repeats || !question.picked.includes(id))
    .filter(({ id, label, detail }) => (wanted ? matches(`${label} ${detail}`, wanted) : feats.get(id)?.rank === rank))
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  return (
    <>
      <div className="builder-columns builder-wide">
        <Segmented label="Kind of feat" hideLabel value={rank} options={RANKS} onChange={setRank} />
        <TextField label="Find a feat" hideLabel placeholder="Find a feat" value={wanted} onChange={setWanted} />
      </div>
      {shown.map(({ id, label, detail, refusal, weight }) => (
        <Option
          key={id}
          {...{ label, refusal }}
          detail={`${detail}${feats.get(id)?.unconfirmed ? ' (Figures unconfirmed.)' : ''}`}
          tag={weight === 1 ? 'Minor' : 'Major'}
          onClick={() => answer(withPick(question, id))}
        />
      ))}
      {shown.length === 0 && <p className="soft">No feat matches.</p>}
    </>
  );
}

function Question(props: QuestionProps): ReactElement {
  const { question, answer } = props;
  const { is, source, wanted, choices, picked, left } = question;
  const [isExchanging, setExchanging] = useState(false);
  const cards = is === 'feat' || is === 'feature' || is === 'exchange';
  const option = ({ id, label, detail, refusal }: Choice, place = picked.indexOf(id)): ReactElement => (
    <Option
      key={`${id} ${is === 'feat' ? place : ''}`}
      label={label}
      detail={cards && detail}
      tag={cards ? place >= 0 && 'Picked' : !!detail && 'Twice'}
      picked={place >= 0}
      refusal={place >= 0 ? undefined : refusal}
      onClick={() => answer(place >= 0 ? picked.toSpliced(place, 1) : withPick(question, id))}
    />
  );
  if (is === 'exchange' && !isExchanging && picked.length === 0) {
    return (
      <Button size="small" className="builder-aside" onClick={() => setExchanging(true)}>
        Exchange one that you know
      </Button>
    );
  }
  const note = (
    <>
      {source} {isOpen(question) && <span className="tag tag-act">{left} left</span>}
    </>
  );
  return (
    <Group title={capitalized(wanted)} {...{ note, cards }}>
      {is === 'feat' ? (
        <>
          {picked.flatMap((id, place) => choices.filter((one) => one.id === id).map((one) => option(one, place)))}
          {left > 0 && <Feats {...props} />}
        </>
      ) : (
        choices.map((choice) => option(choice))
      )}
      {is === 'language' && (
        <DraftField
          label="Another language"
          hideLabel
          placeholder="Another language"
          maxLength={LIMITS.nameLength}
          value=""
          onCommit={(language) => language.trim() && answer(withPick(question, language.trim()))}
        />
      )}
    </Group>
  );
}

export function Questions({ work, where }: { work: Work; where(question: BuildQuestion): boolean }): ReactElement[] {
  const { build, review, change } = work;
  return review.questions
    .filter(where)
    .map((question) => (
      <Question
        key={question.id}
        {...{ work, question }}
        answer={(picks) => change({ picks: { ...build.picks, [question.id]: picks } })}
      />
    ));
}
