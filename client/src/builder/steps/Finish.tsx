import { BUILD_LIMITS, PERSONA, titleOf } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Portrait } from '../../icons/index.ts';
import { PortraitButton, PortraitPicker } from '../../pictures/PortraitButton.tsx';
import { Prose } from '../parts.tsx';
import { iconOf } from '../Summary.tsx';
import { typed, type Work } from '../work.ts';
import { Changes } from './Changes.tsx';
import { Outfit } from './Outfit.tsx';

const PROMPTS: Record<(typeof PERSONA)[number], string> = {
  motivation: 'What gets you out of bed?',
  attachments: 'Whom or what could you not bear to lose?',
  biography: 'How did you get here?',
  beliefs: 'What are you sure of?',
  role: 'What do people count on you for?',
  appearance: 'What does a witness remember?',
  virtues: 'What is the best of you?',
  flaws: 'What gets you into trouble?',
  quirks: 'What do your friends tease you about?',
};

export function FinishStep(work: Work): ReactElement {
  const { build, hero, change, save } = work;
  const face = { name: build.name ?? 'Your hero', side: 'heroes', icon: iconOf(work) } as const;
  const write = (part: keyof typeof PROMPTS, text: string): void => {
    const parts = Object.entries({ ...build.persona, [part]: typed(text) }).filter(([, value]) => value);
    change({ persona: Object.fromEntries(parts) });
  };
  return (
    <>
      <div className="row">
        <Portrait {...face} name={build.name ?? '?'} size={56} />
        {hero ? <PortraitButton who={hero} /> : <PortraitPicker {...face} onPick={(portrait) => save({ portrait })} />}
      </div>
      {hero ? <Changes {...work} /> : <Outfit {...work} />}
      <details className="builder-fold">
        <summary>
          <span className="heading">Persona</span> <span className="soft">Now or later. The table can read it.</span>
        </summary>
        <div>
          {PERSONA.map((part) => (
            <Prose
              key={part}
              label={titleOf(part)}
              placeholder={PROMPTS[part]}
              longest={BUILD_LIMITS.persona}
              value={build.persona?.[part]}
              onChange={(text) => write(part, text)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
