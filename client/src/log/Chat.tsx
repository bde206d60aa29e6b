import { Dices } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { send } from '../connection/index.ts';
import { Button, Checkbox, IconButton, Popover, TextField } from '../ui/index.ts';

const PROMPT = 'Say something, or /roll';

export function Chat({ onSay }: { onSay: () => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const say = (text: string): Promise<boolean> => {
    onSay();
    return send({ do: 'say', text });
  };
  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (!typed.trim()) return;
    // Cleared at once, so that the next line can be typed; a refused line comes back in front of it.
    setTyped('');
    if (!(await say(typed))) setTyped((since) => (since ? `${typed} ${since}` : typed));
  };
  return (
    <div className="chat">
      <form onSubmit={submit}>
        <TextField
          label={PROMPT}
          hideLabel
          placeholder={PROMPT}
          enterKeyHint="send"
          value={typed}
          onChange={setTyped}
        />
      </form>
      <QuickRolls say={say} />
    </div>
  );
}

const QUICK_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100'];

const SLASHES = [
  ['/roll 2d6+3', 'Rolls for all to see'],
  ['/roll 2d20kh1', 'Keeps the highest; kl1, the lowest'],
  ['/gmroll d20', 'Rolls in secret, for the GM'],
  ['/whisper NAME', 'Says the rest to one person'],
];

function QuickRolls({ say }: { say: (text: string) => unknown }): ReactElement {
  const [open, setOpen] = useState(false);
  const [secret, setSecret] = useState(false);
  const roll = (die: string): void => {
    setOpen(false);
    say(`${secret ? '/gmroll' : '/roll'} 1${die}`);
  };
  const trigger = (
    <IconButton label="Dice" size="small">
      <Dices />
    </IconButton>
  );
  return (
    <Popover
      title="Quick rolls"
      width={340}
      side="top"
      align="end"
      open={open}
      onOpenChange={setOpen}
      trigger={trigger}
    >
      <div className="quick-dice">
        {QUICK_DICE.map((die) => (
          <Button key={die} onClick={() => roll(die)}>
            {die}
          </Button>
        ))}
      </div>
      <Checkbox label="In secret" checked={secret} onChange={setSecret} />
      <hr className="divider" />
      <dl className="stack small">
        {SLASHES.map(([slash, meaning]) => (
          <div key={slash} className="row spread">
            <dt>
              <code>{slash}</code>
            </dt>
            <dd className="soft">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Popover>
  );
}
