import { Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { Button } from './Button.tsx';

export function saveJson(name: string, value: object): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(value, undefined, 2), '\n'], { type: 'application/json' }));
  link.download = `${name}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

interface OpenJsonProps {
  /** Names the file. */
  label: string;
  tooltip: string;
  size?: 'small';
  onOpen(file: File): Promise<void>;
  children: ReactNode;
}

export function OpenJson({ label, tooltip, size, onOpen, children }: OpenJsonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const [chosen] = input.files ?? [];
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = '';
    if (chosen) void onOpen(chosen);
  }
  return (
    <>
      <Button {...{ size, tooltip }} onClick={() => picker.current?.click()}>
        <Upload /> {children}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label={label}
        hidden
        onChange={({ target }) => take(target)}
      />
    </>
  );
}
