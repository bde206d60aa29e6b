import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import './banner.css';

interface BannerProps {
  icon: ReactNode;
  title: string;
  detail?: string;
  loud?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

export function Banner({ icon, title, detail, loud, children }: BannerProps): ReactElement {
  return (
    <div className={clsx('panel row banner', loud ? 'banner-loud' : 'panel-urgent')} role="status">
      {icon}
      <p className="grow">
        <b className="heading-s">{title}</b>
        {detail && <span className="soft">{detail}</span>}
      </p>
      {children}
    </div>
  );
}
