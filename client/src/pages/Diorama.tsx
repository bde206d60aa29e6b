import type { ReactElement } from 'react';

const WALLS = 'M48 264V48h576v480H48V360M384 48v144h48m96 0h96';
const CRATES = [
  [54, 54],
  [102, 54],
  [54, 438],
  [486, 390],
  [486, 438],
  [246, 150],
];

/** A moment from a fight, as a backdrop. One square is 48 units. */
export function Diorama(): ReactElement {
  return (
    <svg className="diorama" viewBox="-60 -60 760 700" aria-hidden="true">
      <defs>
        <pattern id="squares" width="48" height="48" patternUnits="userSpaceOnUse">
          <path d="M48 0H0v48" fill="none" stroke="#fff" strokeOpacity="0.13" />
        </pattern>
        <pattern id="hatching" width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path d="M0 0h12v12H0z" fill="var(--danger)" fillOpacity="0.18" />
          <path d="M0 0h3v12H0z" fill="var(--danger)" fillOpacity="0.4" />
        </pattern>
        <radialGradient id="lamp">
          <stop stopColor="#ffc477" stopOpacity="0.4" />
          <stop offset="1" stopColor="#ffc477" stopOpacity="0" />
        </radialGradient>
      </defs>
      <path d="M-900-600h2400v1800H-900z" fill="#161d26" />
      <path d="M48 48h576v480H48z" fill="#333b44" />
      <path d="M384 48h240v144H384z" fill="#51463c" />
      <circle cx="300" cy="300" r="290" fill="url(#lamp)" />
      <path d="M-900-600h2400v1800H-900z" fill="url(#squares)" />
      <path d="M48 240h48v-48h144v48h48v144h-48v48H96v-48H48z" fill="#62d0f01f" stroke="var(--hero)" strokeWidth="2" />
      <path d="M408 456 192 432v96z" fill="url(#hatching)" stroke="var(--danger)" strokeWidth="2" />
      {CRATES.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={`M${x} ${y}h36v36h-36zl36 36m0-36-36 36`}
          fill="#7d6444"
          stroke="#2c2114"
          strokeWidth="3"
        />
      ))}
      <g fill="none" strokeLinecap="square">
        <path d={WALLS} stroke="var(--ink)" strokeWidth="14" />
        <path d={WALLS} stroke="#b4bdc5" strokeWidth="9" />
        <path d="M440 192h80" stroke="#a5e4f2" strokeWidth="5" />
        <path d="M40 262-4 246M40 362l-44 16" stroke="#d09a5b" strokeWidth="6" />
      </g>
      <path d="M472 220h15v124h-15z" fill="#a5634a" stroke="var(--act)" strokeWidth="3" />
      <path d="M168 312 520 264" stroke="var(--act)" strokeWidth="3" />
      <g fill="none" stroke="var(--act)" strokeWidth="3">
        <circle cx="168" cy="312" r="25" />
        <circle cx="520" cy="264" r="31" strokeDasharray="35 13.7" />
      </g>
      <g stroke="var(--ink)" strokeWidth="2.5">
        <path d="m520 241 23 23-23 23-23-23zM408 433l23 23-23 23-23-23zM312 97l23 23-23 23-23-23z" fill="var(--foe)" />
        <circle cx="168" cy="312" r="20" fill="var(--hero)" />
        <circle cx="120" cy="168" r="20" fill="var(--hero)" />
        <circle cx="168" cy="456" r="20" fill="var(--hero)" />
      </g>
      <rect x="296" y="268" width="76" height="42" rx="6" fill="var(--ink)" stroke="var(--act)" strokeWidth="1.5" />
      <text x="334" y="300" className="heading-l" textAnchor="middle" fill="var(--act)">
        65%
      </text>
    </svg>
  );
}
