import type { VitePWAOptions } from 'vite-plugin-pwa';

/** What makes the built app installable and lets it start offline. Every address is relative, for sub-paths. */
export const pwa: Partial<VitePWAOptions> = {
  // A new version waits until the user accepts it: see src/web/offline/update-prompt.tsx.
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Rollunder',
    short_name: 'Rollunder',
    description: 'A game master’s table for 2d6 roll-under role-playing games.',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#f3e7cf',
    theme_color: '#9c3f17',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,txt,woff2}'],
    // The worker answers for the build's own files and nothing else, so /api always reaches the server.
    // Screens are told apart after the "#", which is why no other address needs index.html.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
};
