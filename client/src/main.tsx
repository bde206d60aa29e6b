import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Page } from './pages/Page.tsx';
import { SafetyNet } from './pages/SafetyNet.tsx';
import { UiRoot } from './ui/index.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root');

createRoot(root).render(
  <StrictMode>
    <UiRoot>
      <SafetyNet>
        <Page />
      </SafetyNet>
    </UiRoot>
  </StrictMode>,
);
