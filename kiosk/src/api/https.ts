/**
 * A role lives on https, and a browser keeps apart what it stores for http and for https. A cookie is shared between
 * them, so one that holds only a port tells an http page where the role is.
 */
const YEAR = 365 * 24 * 3600;

/** Cookies are shared between ports too, and another hub may be on one. */
const NAME = `role${location.port === '80' ? '' : location.port}`;

export const CERTIFICATE_WARNING =
  'A browser may warn once that it does not know this hub. Tap Show Details or Advanced, and go on.';

export function markRoleHere(hasRole: boolean): void {
  if (location.protocol !== 'https:') return;
  document.cookie = `${NAME}=${location.port || '443'}; path=/; max-age=${hasRole ? YEAR : 0}; samesite=lax`;
}

export const portOfRole = (): string | undefined => new RegExp(`(?:^|; )${NAME}=(\\d+)`).exec(document.cookie)?.[1];

export const httpsPort = (hasOwnPort: boolean): string => location.port || (hasOwnPort ? '443' : '80');

export function moveToHttps(port: string): void {
  location.replace(`https://${location.hostname}:${port}${location.pathname}${location.search}${location.hash}`);
}
