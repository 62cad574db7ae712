import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: [['line'], ['html', { open: 'never' }]],
  projects: [{ name: 'bare', use: { launchOptions: { executablePath: process.env.SKIDPAD_BROWSER } } }],
});
