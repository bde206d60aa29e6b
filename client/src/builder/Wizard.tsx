import {
  approvalFault,
  BUILD_STEPS,
  type BuildStep,
  buildingRefusal,
  type CommandOf,
  campaignOf,
  completeBuild,
  heroSheetOf,
  ORIGIN_KINDS,
  reviewBuild,
  tidyBuild,
  unspentPoints,
} from '@setpiece/shared';
import { ArrowLeft, ArrowRight, Check, WandSparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send, useSeat } from '../connection/index.ts';
import { Button, Checkbox, IconButton } from '../ui/index.ts';
import { Glance, Missing, Summary } from './Summary.tsx';
import { ClassStep } from './steps/Class.tsx';
import { ConceptStep } from './steps/Concept.tsx';
import { FinishStep } from './steps/Finish.tsx';
import { LevelsStep } from './steps/Levels.tsx';
import { OriginStep } from './steps/Origin.tsx';
import { ScoresStep } from './steps/Scores.tsx';
import { openBuilder } from './store.ts';
import { anyVariety, approvalIn, type Work } from './work.ts';

const PAGES: Record<BuildStep, { name: string; lead: string; draw(work: Work): ReactElement }> = {
  concept: { name: 'Concept', lead: 'Who do you want to be?', draw: (work) => <ConceptStep {...work} /> },
  background: {
    name: 'Background',
    lead: 'Where do you come from?',
    draw: (work) => <OriginStep {...work} kind="background" />,
  },
  profession: {
    name: 'Profession',
    lead: 'What pays the bills?',
    draw: (work) => <OriginStep {...work} kind="profession" />,
  },
  scores: { name: 'Scores', lead: 'What are you good at?', draw: (work) => <ScoresStep {...work} /> },
  class: { name: 'Class', lead: 'How do you meet trouble?', draw: (work) => <ClassStep {...work} /> },
  levels: { name: 'Levels', lead: 'What have you learnt since?', draw: (work) => <LevelsStep {...work} /> },
  finish: { name: 'Finish', lead: 'The finishing touches', draw: (work) => <FinishStep {...work} /> },
};

export function Wizard({ start, ...given }: Omit<Work, 'review'> & { start: BuildStep }): ReactElement {
  const { world, build, hero, change, save } = given;
  const seat = useSeat();
  const [step, setStep] = useState(start);
  const [wantsToRoll, setWantsToRoll] = useState(false);
  const [isSending, setSending] = useState(false);
  const tidy = tidyBuild(world.content, build);
  const review = reviewBuild(world.content, tidy);
  const unapproved = ORIGIN_KINDS.flatMap((kind) => {
    const text = approvalFault(approvalIn(given, seat.id, kind), kind);
    return text ? { step: kind, level: 1, text } : [];
  });
  const faults = [...review.faults, ...unapproved];
  const work: Work = { ...given, review: { ...review, faults } };
  const steps = BUILD_STEPS.filter((one) => one !== 'levels' || build.level > 1 || step === one);
  const [back, next] = [steps[steps.indexOf(step) - 1], steps[steps.indexOf(step) + 1]];
  const isLast = !next || (start === 'levels' && step === 'levels');

  const canRoll =
    !!campaignOf(world.state).options.rolledHitPoints && build.level > (hero ? heroSheetOf(hero).level : 1);
  const finished = { build: tidy, rollHitPoints: canRoll && wantsToRoll };
  const command: CommandOf<'make-hero' | 'rebuild-hero'> = hero
    ? { do: 'rebuild-hero', target: hero.id, ...finished }
    : { do: 'make-hero', ...finished };
  const finish = async (): Promise<void> => {
    setSending(true);
    if ((await save()) && (await send(command))) openBuilder();
    setSending(false);
  };
  const fillIn = (): void => {
    const { pack, bought, ...choices } = completeBuild(world.content, build, anyVariety());
    change(hero ? choices : { ...choices, pack, bought });
    if (!isLast) setStep('finish');
  };

  return (
    <div className="builder">
      <nav className="builder-steps" aria-label="Steps">
        {steps.map((one, index) => {
          const isOpen = one === 'finish' || (one === 'scores' && unspentPoints(build) > 0);
          const isDone = !isOpen && !faults.some((fault) => fault.step === one);
          const isTicked = isDone && (one !== 'levels' || !!work.review.heroClass);
          return (
            <button
              key={one}
              type="button"
              aria-label={PAGES[one].name}
              aria-description={isTicked ? 'Done' : undefined}
              aria-current={one === step ? 'step' : undefined}
              data-done={isTicked || undefined}
              onClick={() => setStep(one)}
            >
              <span className="builder-number">{isTicked ? <Check size={14} strokeWidth={3.5} /> : index + 1}</span>
              <span className="caps">{PAGES[one].name}</span>
            </button>
          );
        })}
      </nav>
      <section key={step} className="builder-page" aria-label={PAGES[step].name}>
        <h3 className="heading-l">{PAGES[step].lead}</h3>
        {isLast && canRoll && (
          <Checkbox
            label="Roll for the new hit points, and keep what comes, in place of the average"
            checked={wantsToRoll}
            onChange={setWantsToRoll}
          />
        )}
        {step === 'finish' && <Missing {...work} goTo={setStep} />}
        {PAGES[step].draw(work)}
        {step === 'finish' && <Summary {...work} />}
      </section>
      <aside className="builder-side" aria-label="Summary">
        <Summary {...work}>
          <Missing {...work} goTo={setStep} />
        </Summary>
      </aside>
      <footer className="builder-foot">
        <Glance {...work} />
        {back && (
          <IconButton label="Back" onClick={() => setStep(back)}>
            <ArrowLeft />
          </IconButton>
        )}
        {review.faults.length > 0 && (
          <Button look="outline" tooltip="Sensible answers to whatever is still open" onClick={fillIn}>
            <WandSparkles /> Fill in the rest
          </Button>
        )}
        {isLast || !next ? (
          <Button
            look="go"
            className="builder-go"
            refusal={isSending ? 'One moment.' : buildingRefusal(world, seat, command)}
            onClick={finish}
          >
            <Check /> {hero ? 'Save' : 'Finish hero'}
          </Button>
        ) : (
          <Button look="go" className="builder-go" onClick={() => setStep(next)}>
            Next <ArrowRight />
          </Button>
        )}
      </footer>
    </div>
  );
}
