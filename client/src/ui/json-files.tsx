import { Upload } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { FileButton } from './FileButton.tsx';

export function saveJson(name: string, value: object): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(value, undefined, 2), '\n'], { type: 'application/json' }));
  link.download = `${name}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function OpenJson({ children, ...button }: ComponentProps<typeof FileButton>): ReactElement {
  return (
    <FileButton accept=".json,application/json" {...button}>
      <Upload /> {children}
    </FileButton>
  );
}
