import './styles/fonts.css';
import './styles/themes.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';

// Read by zod when it loads. Its probe for `eval` would otherwise be reported by the content security policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const container = document.querySelector('#app');
if (!container) throw new Error('The page has no #app');
createRoot(container).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
