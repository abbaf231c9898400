import './app/old-browsers.ts';
import './styles/fonts.css';
import './styles/themes.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { findHomes } from './app/homes.ts';
import { guardTaps } from './app/tap-guard.ts';
import { watchForMissingParts } from './offline/missing-parts.ts';

// Read by zod when it loads. Its probe for `eval` would otherwise be reported by the content security policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

guardTaps();
watchForMissingParts();

// Before the router starts, since this takes the GM's token out of the address.
void findHomes();

const container = document.querySelector('#app');
if (!container) throw new Error('The page has no #app');
createRoot(container).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
