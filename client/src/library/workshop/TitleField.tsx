import { LIMITS } from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '../../ui/index.ts';

/** The name at the head of a form. It looks like a heading until it is pointed at. */
export function TitleField({ className, ...field }: ComponentProps<typeof TextField>): ReactElement {
  return <TextField hideLabel className={clsx('title-field', className)} maxLength={LIMITS.nameLength} {...field} />;
}
