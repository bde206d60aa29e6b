import type { Id } from '@setpiece/shared';
import { CopyPlus, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { CommandIcon } from '../hud/CommandButton.tsx';
import { IconButton, Pressable } from '../ui/index.ts';

interface CatalogueRowProps {
  situation: Situation;
  name: string;
  detail: string;
  picture: ReactNode;
  aside?: ReactNode;
  /** Its id among the campaign's copies, if it is one. */
  copy?: Id;
  onPick(): void;
  onEdit(): void;
}

export function CatalogueRow({
  situation,
  name,
  detail,
  picture,
  aside,
  copy,
  onPick,
  onEdit,
}: CatalogueRowProps): ReactElement {
  return (
    <li className="row">
      <Pressable className="row grow catalogue-entry" aria-label={name} onClick={onPick}>
        {picture}
        <span className="grow">
          <b className="heading-s truncate">{name}</b>
          <span className="small soft">{detail}</span>
        </span>
        {copy && <span className="tag">Yours</span>}
        {aside}
      </Pressable>
      {copy && (
        <CommandIcon situation={situation} label={`Discard ${name}`} command={{ do: 'discard-copy', copy }}>
          <Trash2 />
        </CommandIcon>
      )}
      <IconButton label={copy ? `Edit ${name}` : `Make a copy of ${name}`} size="small" onClick={onEdit}>
        {copy ? <Pencil /> : <CopyPlus />}
      </IconButton>
    </li>
  );
}
