import { type ComponentProps, type ReactElement, useRef } from 'react';
import { Button } from './Button.tsx';

interface FileInputProps extends Pick<ComponentProps<'input'>, 'id' | 'ref' | 'accept' | 'multiple'> {
  label: string;
  onChoose(first: File, ...others: File[]): unknown;
}

/** It is hidden, for a button to click. */
export function FileInput({ label, onChoose, ...input }: FileInputProps): ReactElement {
  function take(field: HTMLInputElement): void {
    const [first, ...others] = field.files ?? [];
    // Or choosing the same file again, once it is mended, would be no change.
    field.value = '';
    if (first) onChoose(first, ...others);
  }
  return <input {...input} type="file" aria-label={label} hidden onChange={({ target }) => take(target)} />;
}

type FileButtonProps = Pick<FileInputProps, 'label' | 'accept' | 'onChoose'> & ComponentProps<typeof Button>;

/** `label` names the file. */
export function FileButton({ label, accept, onChoose, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <FileInput ref={input} {...{ label, accept, onChoose }} />
    </>
  );
}
