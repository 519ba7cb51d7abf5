import { signal } from '@preact/signals-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { stayAwake } from '../../../src/ui/device/wakeLock.ts';

it('asks again for the lock when the page shows again, after a refusal too', () => {
  const request = vi.fn(() => Promise.reject(new DOMException('', 'NotAllowedError')));
  vi.stubGlobal('navigator', { wakeLock: { request } });
  onTestFinished(() => vi.unstubAllGlobals());
  const isVisible = signal(true);
  stayAwake({ navigation: { activity: { isRunningByItself: true } }, isVisible });
  isVisible.value = false;
  expect(request).toHaveBeenCalledTimes(1);
  isVisible.value = true;
  expect(request).toHaveBeenCalledTimes(2);
});
